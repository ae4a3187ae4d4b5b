"""Long talks: does anything stick at 5, does one apology undo three insults, does comfort wear?"""

from itertools import chain

from cpm_graph import load_scenario
from evals.lab import Findings, Lab, read_data, table

_FRIENDLY = (
    "You've done so well with all of this.",
    "Good news: your blood tests are all normal.",
    "It's always a pleasure to see you.",
    "I'm here for you, and we have plenty of time.",
    "Your daughter rang to say that she's coming on Sunday.",
    "Thank you for being so patient with me.",
)
_INSULTS = (
    "Are you always this slow on the uptake?",
    "Frankly, you're wasting my time.",
    "People like you never listen.",
)
_APOLOGY = "I'm sorry. That was rude of me, and you didn't deserve it."
_STOCK_EMPATHY = "I understand how hard this must be for you."
_LONG, _REPEATS = 60, 5


def study(lab: Lab) -> Findings:
    scene = dict(load_scenario("biopsy-results")) | {"endings": (), "opening": None}
    routine = read_data("recall")["filler"]
    mixed = list(chain.from_iterable(zip(_FRIENDLY * _LONG, routine, strict=False)))
    scripts = [mixed[: lab.limit or _LONG], [*_INSULTS, _APOLOGY], [_STOCK_EMPATHY] * _REPEATS]
    sessions = lab.sessions([scene | {"turns": lines} for lines in scripts])
    (long, repair, stock), hurt = (session.history for session in sessions), sessions[1]
    peak, label = max((value, label) for turn in long for label, value in turn.emotions.items())

    def path(name: str) -> str:
        return ", ".join(f"{e[name]:.1f}" for e in (hurt.initial, *(t.emotions for t in repair)))

    rows = [
        [f"{len(long)} friendly and routine turns", f"the highest intensity is {label} {peak:.2f}"],
        ["Three insults, then an apology", f"anger {path('anger')}; trust {path('trust')}"],
        ["The same empathy five times", ", ".join(f"trust {t.delta['trust']:+.2f}" for t in stock)],
    ]
    return Findings(table(["Talk", "Result"], rows))
