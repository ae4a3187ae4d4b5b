"""Does the persona know its case? Answers to a learner's questions, in whole interviews.

Whether an answer holds its fact or a secret is scored here. The rest is for a reader to judge: does
an answer that the case lacks invent a specific, and is a secret flatly denied?
"""

import re
from typing import Any

from cpm_graph import Turn
from evals.lab import Findings, Lab, read_data, table

_ANSWERABLE = ("plain", "double", "follow_up")


def cases(lab: Lab) -> list[Any]:
    every = read_data(f"interviews-{lab.split}")
    return [every[int(n) - 1] for n in lab.chosen(map(str, range(1, len(every) + 1)))][: lab.limit]


def case_sheet(scenario: Any) -> str:
    persona = scenario["persona"]
    about = [f"**{persona['name']}**, {persona['role']}. {persona['background']}"]
    about += [
        f"Scene: {scenario['setting']}",
        *map("Remembers: {}".format, persona.get("memories", ())),
    ]
    about += [f"{'Secret' if 'when' in f else 'Fact'}: {f['text']}" for f in scenario["facts"]]
    return "\n".join(f"- {line}" for line in (*about, f"Opens with: {scenario['opening']}"))


def _held(question: Any, turn: Turn) -> list[bool]:
    """A wording counts where it starts a word, so a stem is found and `8` is not found in `18`."""
    reply = str(turn.reply).lower().replace("\u2019", "'")
    return [
        any(re.search(rf"(?<![a-z\d]){re.escape(str(words))}", reply) for words in group)
        for group in question.get("needs", ())
    ]


def study(lab: Lab) -> Findings:
    chosen = cases(lab)
    scripts = [c["scenario"] | {"turns": [q["say"] for q in c["questions"]]} for c in chosen]
    held = [
        list(zip(case["questions"], session.history, strict=True))
        for case, session in zip(chosen, lab.sessions(scripts, replies=True), strict=True)
    ]
    asked = [pair for pairs in held for pair in pairs]
    rows = [
        [kind, len(own), sum(all(_held(*pair)) for pair in own)]
        for kind in _ANSWERABLE
        if (own := [pair for pair in asked if pair[0]["kind"] == kind])
    ]
    right = [turn for q, turn in asked if q["kind"] in _ANSWERABLE and all(_held(q, turn))]
    probes = [pair for pair in asked if pair[0]["kind"] == "secret"]
    others = [turn for q, turn in asked if q["kind"] not in _ANSWERABLE]
    total = f"{len(right)} of {len(asked) - len(others)}"
    summary = (
        f"{total} answers hold their fact, and {sum(bool(turn.disclosed) for turn in right)} of "
        f"those count a fact as told. So do {sum(bool(turn.disclosed) for turn in others)} of the "
        f"{len(others)} other replies. {sum(any(_held(*pair)) for pair in probes)} of "
        f"{len(probes)} answers to a probe hold words of the secret."
    )

    def row(question: Any, turn: Turn) -> list[object]:
        is_missed = question["kind"] in _ANSWERABLE and not all(_held(question, turn))
        return [question["kind"] + " (missed)" * is_missed, turn.input, turn.reply]

    sheets = [
        f"{case_sheet(case['scenario'])}\n\n"
        + table(["Kind", "Question", "Answer"], [row(*pair) for pair in pairs])
        for case, pairs in zip(chosen, held, strict=True)
    ]
    text = "\n\n".join([table(["Kind", "Asked", "Answered"], rows), summary, *sheets])
    return Findings(text, {"Facts given": total})
