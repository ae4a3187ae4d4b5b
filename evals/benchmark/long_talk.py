"""Does a turn on the embedded model slow down as the talk goes on?"""

from statistics import fmean

from cpm_graph import Engine
from evals.benchmark.timing import timed_turns
from evals.studies.probes import load


def measure() -> str:
    with Engine("embedded", db=":memory:") as engine:
        lines = [probe.line for probe in load("tuning")[::3]][:60]
        times = [turn.seconds for turn in timed_turns(engine, lines)]
    early, late = fmean(times[5:25]), fmean(times[40:60])
    return f"Turns 6 to 25: {early:.1f} s. Turns 41 to 60: {late:.1f} s, {late / early:.2f} times."
