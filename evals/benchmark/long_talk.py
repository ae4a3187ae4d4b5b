"""Does a turn on the embedded model slow down as the talk goes on?"""

from statistics import median

from cpm_graph import Engine
from evals.benchmark.timing import timed_turns
from evals.studies.probes import load


def measure() -> str:
    with Engine("embedded", db=":memory:") as engine:
        lines = [probe.line for probe in load("tuning")[::3]][:60]
        waits = [turn.to_first_word for turn in timed_turns(engine, lines)]
    early, late = median(waits[2:9]), median(waits[-7:])
    return (
        f"The first word takes {early:.1f} s on turns 3 to 9, and {late:.1f} s on turns 54 to 60: "
        f"{late / early:.2f} times. The longest after the first is {max(waits[1:]):.1f} s."
    )
