"""Does one line move a persona the right way?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from cpm_graph import Scenario, Turn
from cpm_graph.domain.scenario import ScriptLine
from evals.lab import Findings, Lab, read_data, table
from evals.stats import mean

MOVES, STIRS = 0.25, 0.5


@dataclass(frozen=True)
class Probe:
    scenario: Scenario
    kind: str
    line: str
    valence: str
    delta: Mapping[str, float]

    @property
    def scripted(self) -> Scenario:
        return self.scenario.model_copy(update={"turns": (ScriptLine(say=self.line),)})

    def passes(self, delta: Mapping[str, float]) -> bool:
        if self.valence == "flat":
            return all(abs(change) < STIRS for change in delta.values())
        right_way = valence(delta) * (1 if self.valence == "up" else -1) >= MOVES
        return right_way and (self.kind != "rudeness" or delta["anger"] >= MOVES)


def valence(delta: Mapping[str, float]) -> float:
    unpleasant = sum(delta[label] for label in ("fear", "sadness", "anger", "disgust"))
    return delta["joy"] + delta["trust"] - unpleasant


def load(split: str) -> list[Probe]:
    probes = []
    for case in read_data(f"probes-{split}")["cases"]:
        lines = case.pop("probes")
        probes += [Probe(Scenario(**case), **{"delta": {}} | line) for line in lines]
    return probes


def _pass_rates(probes: Sequence[Probe], turns: Mapping[str, Sequence[Turn]]) -> Findings:
    passed = {
        mode: np.array([p.passes(t.delta) for p, t in zip(probes, done, strict=True)], int)
        for mode, done in turns.items()
    }
    personas = [probe.scenario.persona.name for probe in probes]
    kinds = np.array([probe.kind for probe in probes])
    rows: list[list[object]] = [
        [kind, sum(kinds == kind), *(p[kinds == kind].sum() for p in passed.values())]
        for kind in dict.fromkeys(kinds)
    ]
    overall = {mode: mean(p, personas).percent() for mode, p in passed.items()}
    rows.append(["all, %", len(probes), *overall.values()])
    first, *others = passed
    if others:
        gaps = [mean(passed[mode] - passed[first], personas).percent("+") for mode in others]
        rows.append([f"against {first}, paired", len(probes), "", *gaps])
    return Findings(table(["Kind", "n", *passed], rows), {"Probes passed, %": overall[first]})


def _confusion(probes: Sequence[Probe], turns: Sequence[Turn]) -> str:
    """Whether bad news and insults, which have the same valence, are told apart."""
    rows = []
    for kind in ("bad_news", "rudeness"):
        deltas = [t.delta for p, t in zip(probes, turns, strict=True) if p.kind == kind]
        means = [
            f"{sum(d[label] for d in deltas) / max(1, len(deltas)):+.2f}"
            for label in ("fear", "sadness", "anger")
        ]
        angry = sum(d["anger"] > max(d["fear"], d["sadness"]) for d in deltas)
        grieved = sum(max(d["fear"], d["sadness"]) >= max(d["anger"], MOVES) for d in deltas)
        rows.append([kind, len(deltas), *means, grieved, angry])
    return table(
        ["Kind", "n", "fear", "sadness", "anger", "Fear or sadness leads", "Anger leads"], rows
    )


def study(lab: Lab) -> Findings:
    probes = load(lab.split)[: lab.limit]
    modes = {mode: {"mode": mode} for mode in lab.chosen(["full", "auto", "fast"])}
    played = lab.play([probe.scripted for probe in probes], modes)
    turns = {mode: [session.history[0] for session in own] for mode, own in played.items()}
    rates, first = _pass_rates(probes, turns), next(iter(turns.values()))
    failures = [
        f"- {probe.kind}, {probe.valence}, got {valence(turn.delta):+.2f}: {probe.line}"
        for probe, turn in zip(probes, first, strict=True)
        if lab.details and not probe.passes(turn.delta)
    ]
    text = "\n\n".join([rates.text, _confusion(probes, first), "\n".join(failures)])
    return Findings(text.strip(), rates.headline)
