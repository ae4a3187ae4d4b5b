"""Does one line move a persona the right way? Prints the pass rate by kind and mode."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from cpm_graph import Engine, Scenario, Turn
from evals.harness import engine_for, interval, parser, read_data, table, with_progress

MOVES, STIRS = 0.25, 0.5


@dataclass(frozen=True)
class Probe:
    scenario: Scenario
    kind: str
    line: str
    valence: str
    delta: Mapping[str, float]

    def run(self, engine: Engine) -> Turn:
        return engine.start(self.scenario).observe(self.line, speaker="user")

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


def report(probes: Sequence[Probe], turns: Mapping[str, Sequence[Turn]]) -> str:
    passed = {
        mode: [probe.passes(turn.delta) for probe, turn in zip(probes, done, strict=True)]
        for mode, done in turns.items()
    }
    personas = [probe.scenario.persona.name for probe in probes]

    def share(values: Sequence[float], sign: str = "") -> str:
        low, high = interval(values, personas)
        return f"{100 * fmean(values):{sign}.1f} ({100 * low:{sign}.1f} to {100 * high:{sign}.1f})"

    rows: list[list[object]] = []
    for kind in dict.fromkeys(probe.kind for probe in probes):
        mine = [i for i, probe in enumerate(probes) if probe.kind == kind]
        rows.append([kind, len(mine), *(sum(p[i] for i in mine) for p in passed.values())])
    rows.append(["all, %", len(probes), *(share(p) for p in passed.values())])
    first, *others = passed
    if others:
        gaps = [[b - a for a, b in zip(passed[first], passed[m], strict=True)] for m in others]
        rows.append([f"against {first}, paired", len(probes), "", *(share(g, "+") for g in gaps)])
    return table(["Kind", "n", *passed], rows)


def confusion(probes: Sequence[Probe], turns: Sequence[Turn]) -> str:
    """Whether bad news and insults, which have the same valence, are told apart."""
    rows = []
    for kind in ("bad_news", "rudeness"):
        deltas = [t.delta for p, t in zip(probes, turns, strict=True) if p.kind == kind]
        means = [
            f"{fmean(d[label] for d in deltas):+.2f}" for label in ("fear", "sadness", "anger")
        ]
        angry = sum(d["anger"] > max(d["fear"], d["sadness"]) for d in deltas)
        grieved = sum(max(d["fear"], d["sadness"]) >= max(d["anger"], MOVES) for d in deltas)
        rows.append([kind, len(deltas), *means, grieved, angry])
    return table(
        ["Kind", "n", "fear", "sadness", "anger", "Fear or sadness leads", "Anger leads"], rows
    )


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--split", choices=["tuning", "test"], default="test")
    options.add_argument("--modes", nargs="+", choices=["full", "auto", "fast"], default=["full"])
    options.add_argument("--failures", action="store_true", help="also list the probes that fail")
    args = options.parse_args()
    probes, turns = load(args.split), {}
    for mode in args.modes:
        with engine_for(args, mode=mode) as engine:
            turns[mode] = [probe.run(engine) for probe in with_progress(probes, mode)]
    first = turns[args.modes[0]]
    print(report(probes, turns), confusion(probes, first), sep="\n\n")
    for probe, turn in zip(probes, first, strict=True):
        if args.failures and not probe.passes(turn.delta):
            print(f"{probe.kind}, {probe.valence}, got {valence(turn.delta):+.2f}: {probe.line}")


if __name__ == "__main__":
    main()
