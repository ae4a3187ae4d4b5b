"""Whole conversations: every method against the expectations of the bundled scenarios."""

import json
from collections.abc import Mapping, Sequence

import numpy as np

from cpm_graph import Scenario, load_scenario
from cpm_graph.domain.scenario import moved
from cpm_graph.files.library import bundled
from evals.baselines import BASELINES, METHODS, SLOW
from evals.baselines.interface import Step
from evals.baselines.pipeline import pipeline
from evals.lab import Findings, Lab, table
from evals.plots import intervals, lines_by_panel
from evals.stats import mean

# The pipeline was tuned while looking at these, and at no other scenario.
TUNED_ON = (
    *("biopsy-results", "medication-error", "playground-incident"),
    *("copied-essay", "missed-repair", "scam-call"),
)
_SLOW_TRIALS_IN_A_DOMAIN = 2
Played = Mapping[str, Sequence[Step]]


def _met(trials: Mapping[str, Scenario], played: Played) -> dict[tuple[str, int, str], bool]:
    return {
        (name, index, label): moved(step.delta[label], way)
        for name, steps in played.items()
        for index, (line, step) in enumerate(zip(trials[name].turns, steps, strict=True))
        for label, way in line.expect.items()
    }


def _for_slow_methods(trials: Mapping[str, Scenario]) -> list[str]:
    by_domain: dict[str | None, list[str]] = {}
    for name in sorted(trials, key=lambda name: name in TUNED_ON):
        by_domain.setdefault(trials[name].domain, []).append(name)
    return [name for names in by_domain.values() for name in names[:_SLOW_TRIALS_IN_A_DOMAIN]]


def _tables(lab: Lab, trials: Mapping[str, Scenario], runs: Mapping[str, Played]) -> Findings:
    met = {method: _met(trials, played) for method, played in runs.items()}
    first = next(iter(met))
    domains = sorted({str(trial.domain) for trial in trials.values()})
    rows, scores = [], {}
    for method, own in met.items():
        shared = [key for key in own if key in met[first]]
        gaps = np.array([met[first][key] - own[key] for key in shared])
        of = np.array([key[0] for key in shared])
        parts = [
            np.ones(len(shared), bool),
            ~np.isin(of, TUNED_ON),
            *(np.array([trials[name].domain == domain for name in of]) for domain in domains),
        ]
        leads = [mean(gaps[part], list(of[part])).show("+.0f", 100) for part in parts]
        scores[method] = mean(list(own.values()), [key[0] for key in own])
        failed = sum(step.failed for steps in runs[method].values() for step in steps)
        name = f"{method} ({failed} turns unanswered)" if failed else method
        n = f"{len(runs[method])}, {len(own)}"
        rows.append([name, n, scores[method].percent(), *(leads if method != first else [""] * 5)])
    intervals(scores, "Share of expectations met", lab.output("trials.png"))
    header = ["Method", "Trials, n", "Met, %", f"Lead of {first}", "Untuned trials", *domains]
    misses = [
        f"- {name} {index + 1}: {label} {line.expect[label]}, "
        f"got {runs[first][name][index].delta[label]:+.2f}: {line.text}"
        for (name, index, label), passed in met[first].items()
        if lab.details and not passed and (line := trials[name].turns[index])
    ]
    text = "\n".join([table(header, rows), "", *misses]).strip()
    return Findings(text, {"Expectations met, %": scores[first].percent()})


def study(lab: Lab) -> Findings:
    names = list(TUNED_ON if lab.split == "tuning" else bundled("scenario"))[: lab.limit]
    trials = {name: load_scenario(name) for name in names}
    runs: dict[str, Played] = {}
    for method in lab.chosen(METHODS):
        own = _for_slow_methods(trials) if method in SLOW else names
        scenarios = [trials[name] for name in own]
        if method in BASELINES:
            played = lab.each(BASELINES[method](lab), scenarios, method)
        else:
            played = pipeline(lab, method, scenarios)
        runs[method] = dict(zip(own, played, strict=True))
    record = {
        "model": lab.transport.name,
        "trials": {name: trial.model_dump(mode="json") for name, trial in trials.items()},
        "runs": runs,
    }
    lab.output("runs.json").write_text(json.dumps(record), "utf-8")
    panels = {
        name: {label: [step.emotions[label] for step in steps] for label in trials[name].labels}
        for name, steps in next(iter(runs.values())).items()
        if trials[name].taxonomy == "plutchik"
    }
    lines_by_panel(panels, "Turn", "Intensity", lab.output("trajectories.png"))
    return _tables(lab, trials, runs)
