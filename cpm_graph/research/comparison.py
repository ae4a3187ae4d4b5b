"""Conditions against a baseline: paired differences, trajectories, and thresholds."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median_low

from cpm_graph.domain.expectations import tally
from cpm_graph.domain.fields import suggest
from cpm_graph.domain.trace import seconds_spent
from cpm_graph.engine.session import Session
from cpm_graph.errors import InputError
from cpm_graph.files.text import make_folder
from cpm_graph.research.experiment import COSTS, OUTCOMES, Threshold
from cpm_graph.research.extras import require
from cpm_graph.research.records import Results
from cpm_graph.research.table import Row, Table, write_tables

FALSE_DISCOVERIES = 0.05
_INTERVAL = dict.fromkeys(("low", "high"), float)
_DIFFERENCES = {
    "condition": str,
    "measure": str,
    "n": int,
    "baseline": float,
    "mean": float,
    "difference": float,
    **_INTERVAL,
    "p": float,
    "differs": bool,
}
_MEANS = {"condition": str, "measure": str, "n": int, "mean": float, **_INTERVAL}
_TRAJECTORIES = {"condition": str, "emotion": str, "turn": int, "n": int, "mean": float} | _INTERVAL
# What was measured, by condition, then by unit, with a value for each of the unit's trials.
Samples = dict[str, dict[str, list[float]]]


@dataclass(frozen=True)
class Comparison:
    """`unit` is what the intervals are over. `failures` says which thresholds are broken."""

    baseline: str
    unit: str
    means: Table
    differences: Table
    trajectories: Table
    failures: list[str]

    def write(self, folder: str | os.PathLike[str], ending: str = "csv") -> None:
        """The three tables, and the plots `trajectories.png` and `differences.png`."""
        from cpm_graph.research import plots

        made = make_folder(folder)
        names = ("means", "differences", "trajectories")
        write_tables({name: getattr(self, name) for name in names}, made, ending)
        plots.trajectories(self.trajectories, self.unit, made / "trajectories.png")
        if self.differences.rows:
            plots.differences(self.differences, self.baseline, made / "differences.png")


def compare(results: Results, baseline: str | None = None) -> Comparison:
    """Set each condition against `baseline`, or against the first, over the finished trials."""
    require("A comparison", "scipy", "matplotlib")
    names = results.conditions
    if (baseline := baseline or names[0]) not in names:
        raise InputError(f"'{baseline}' is no condition. {suggest(baseline, names)}")
    if not results.trials:
        raise InputError(f"No trial of '{results.name}' is finished. Run the experiment again.")
    # One scenario can be compared only over its repeats.
    unit = "scenario" if len({trial.scenario for trial in results.plan.trials}) > 1 else "repeat"
    measures: dict[str, Samples] = defaultdict(_samples)
    levels: dict[tuple[str, int], Samples] = defaultdict(_samples)
    lengths = []
    for trial, session in zip(results.trials, results, strict=True):
        own = str(getattr(trial, unit))
        for name, value in _measures(session).items():
            measures[name][trial.condition][own].append(value)
        for turn, state in enumerate([session.initial, *(t.emotions for t in session.history)]):
            for label, value in state.items():
                levels[label, turn][trial.condition][own].append(value)
        lengths.append(session.length)
    order = [name for name in (*OUTCOMES, *measures) if name not in COSTS] + list(COSTS)
    measures = {name: measures[name] for name in dict.fromkeys(order) if name in measures}
    means, trajectories = Table(_MEANS), Table(_TRAJECTORIES)
    for name, samples in measures.items():
        for row in _summaries(samples):
            means.add({"measure": name} | row)
    for (label, turn), samples in levels.items():
        # Later on, the mean would move just because the shorter talks have dropped out.
        for row in _summaries(samples) if turn <= median_low(lengths) else ():
            trajectories.add({"emotion": label, "turn": turn} | row)
    differences = _differences(measures, baseline, names)
    failures = [
        failure
        for limit in results.plan.thresholds
        for name in ([limit.condition] if limit.condition else names)
        for failure in _broken(limit, name, baseline, means, differences)
    ]
    if results.unfinished:
        failures.append(f"{results.unfinished:,} of the trials are not finished.")
    return Comparison(baseline, unit, means, differences, trajectories, failures)


def _samples() -> Samples:
    return defaultdict(lambda: defaultdict(list))


def _measures(session: Session) -> dict[str, float]:
    turns, usage = session.turns, session.usage
    met, expected = tally(session.scenario, turns)
    found = {
        "expectations_met": met / expected if expected else None,
        **{name: fmean(getattr(t.affect, name) for t in turns) for name in OUTCOMES[1:]},
        **{label: fmean(t.emotions[label] for t in turns) for label in session.initial},
        "calls": usage.calls,
        "tokens": usage.input_tokens + usage.output_tokens,
        "cost": usage.cost,
        "seconds": sum(seconds_spent(turn.trace) for turn in turns),
    }
    return {name: value for name, value in found.items() if value is not None}


def _estimate(values: Sequence[float]) -> Row:
    """The mean with its 95% t interval, and the p of its being zero."""
    from scipy.stats import ttest_1samp

    found: Row = {"n": len(values), "mean": fmean(values)}
    if len(values) > 1 and max(values) - min(values) < 1e-9:  # SciPy would divide by zero
        found |= dict.fromkeys(_INTERVAL, found["mean"]) | {"p": float(abs(values[0]) < 1e-9)}
    elif len(values) > 1:
        test = ttest_1samp(values, 0)
        found |= dict(zip(_INTERVAL, test.confidence_interval(), strict=True)) | {"p": test.pvalue}
    return {name: value if name == "n" else round(float(value), 6) for name, value in found.items()}


def _summaries(samples: Samples) -> Iterator[Row]:
    for condition, units in samples.items():
        yield {"condition": condition} | _estimate([fmean(own) for own in units.values()])


def _differences(measures: dict[str, Samples], baseline: str, names: Sequence[str]) -> Table:
    from scipy.stats import false_discovery_control

    table = Table(_DIFFERENCES)
    for condition in (name for name in names if name != baseline):
        for measure, samples in measures.items():
            pairs = [
                (fmean(samples[baseline][unit]), fmean(own))
                for unit, own in samples[condition].items()
                if unit in samples[baseline]
            ]
            if pairs:
                gap = _estimate([after - before for before, after in pairs])
                before, after = (round(fmean(side), 6) for side in zip(*pairs, strict=True))
                sides = {"baseline": before, "mean": after, "difference": gap["mean"]}
                table.add(gap | {"condition": condition, "measure": measure} | sides)
    # Conditions run one after another, so their times differ for reasons that are not theirs.
    judged = [row for row in table.rows if row["p"] is not None and row["measure"] != "seconds"]
    for row, p in zip(judged, false_discovery_control([r["p"] for r in judged]), strict=True):
        row["differs"] = bool(p < FALSE_DISCOVERIES)
    return table


def _broken(
    limit: Threshold, condition: str, baseline: str, means: Table, differences: Table
) -> Iterator[str]:
    lowest_gap = None if limit.max_drop is None else -limit.max_drop
    checks = [(means, "mean", "is", limit.at_least, limit.at_most)]
    if condition != baseline:
        words = f"differs from {baseline} by"
        checks.append((differences, "difference", words, lowest_gap, limit.max_rise))
    about = f"Under {condition}, {limit.measure}"
    for table, column, verb, lowest, highest in checks:
        wanted = (condition, limit.measure)
        own = [row[column] for row in table.rows if (row["condition"], row["measure"]) == wanted]
        if not own and (lowest, highest) != (None, None):
            yield f"{about} has a threshold, and was not measured."
        elif lowest is not None and own[0] < lowest:
            yield f"{about} {verb} {own[0]:.3g}, which is below {lowest:g}."
        elif highest is not None and own[0] > highest:
            yield f"{about} {verb} {own[0]:.3g}, which is above {highest:g}."
