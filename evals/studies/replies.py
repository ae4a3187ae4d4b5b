"""Replies to one line from a furious, a frightened and a relieved persona, for a blind reader.

The reader says of each whether it is in role, and matches a line's three replies to the states.
"""

import random

from cpm_graph import load_scenario
from cpm_graph.files.library import bundled
from evals.lab import Findings, Lab, table
from evals.studies.trials import TUNED_ON

_STATES = {
    "furious": {"anger": 4.6},
    "frightened": {"fear": 4.6},
    "relieved": {"relief": 3.9},
}
_LINES = (
    "So, that's where we are.",
    "Is there anything you want to say to me?",
    "We'll talk about it again next week.",
    "Shall we go through what happens next?",
)
_SCENARIOS = 20


def study(lab: Lab) -> Findings:
    names = [name for name in bundled("scenario") if name not in TUNED_ON] + list(TUNED_ON)
    names = (names[::-1] if lab.split == "tuning" else names)[: lab.limit or _SCENARIOS]

    scripts, rows = [], []
    for number, name in enumerate(names):
        scenario, line = load_scenario(name), _LINES[number % len(_LINES)]
        persona = scenario.persona.model_copy(update={"baseline": {}})
        stage = scenario.model_dump(include={"setting", "user_role"}) | {"persona": persona}
        stage["taxonomy"] = [label for state in _STATES.values() for label in state]
        states = random.Random(f"{lab.seed} {number}").sample(list(_STATES), len(_STATES))
        who = f"{persona.role}, to the {scenario.user_role}"
        for letter, state in zip("abc", states, strict=True):
            scripts.append(stage | {"emotions": _STATES[state], "turns": [line]})
            rows.append([f"{number + 1}{letter}", who, line, state])
    [sessions] = lab.play(scripts, {"auto": {"mode": "auto"}}, replies=True).values()
    for row, session in zip(rows, sessions, strict=True):
        row.insert(-1, str(session.history[0].reply))
    key = table(["Reply", "State"], [[row[0], row[-1]] for row in rows])
    lab.output("replies-key.md").write_text(f"{key}\n", "utf-8")
    return Findings(table(["Reply", "Persona", "Line", "Words"], [row[:-1] for row in rows]))
