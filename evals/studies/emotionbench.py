"""Is the size of a change right? PANAS before and after a situation, against EmotionBench."""

import re
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray
from openpyxl import load_workbook

from cpm_graph.domain.taxonomy import PANAS_NEGATIVE, PANAS_POSITIVE
from evals.lab import Findings, Lab, table
from evals.public import ANYONE, in_split, read_json, reading
from evals.stats import Rows, bootstrap, correlation, mean

ITEMS = PANAS_POSITIVE + PANAS_NEGATIVE
_POSITIVE, _NEGATIVE = slice(0, 10), slice(10, 20)
_FIXED_SHIFT = np.repeat([-0.5, 1.0], 10)
_RENAMED = {"Angry": "Anger", "Jealous": "Jealousy"}
_BEFORE, _AFTER = slice(6, 26), slice(26, 46)
_SITUATIONS = 175


def _people(lab: Lab) -> dict[str, NDArray[np.float64]]:
    """For each situation's text: person by (before, after) by item."""
    book = load_workbook(lab.public("emotionbench/crowd.xlsx"), read_only=True, data_only=True)
    _, questions, *columns = zip(*book["Raw"].iter_rows(max_row=46, values_only=True), strict=True)
    book.close()
    asked = [str(question).rpartition(" ")[2].lower() for question in questions[_BEFORE]]
    order = [asked.index(item) for item in ITEMS]
    listed = read_json(lab.public("emotionbench/situations.json"))["emotions"]
    factors = {emotion["name"]: emotion["factors"] for emotion in listed}
    answers = defaultdict(list)
    for person in columns:
        if name := re.fullmatch(r"(\w+)_F(\d+)S(\d+)", str(person[0])):
            texts = factors[_RENAMED.get(name[1], name[1])][int(name[2]) - 1]["scenarios"]
            if int(name[3]) <= len(texts):
                answers[texts[int(name[3]) - 1]].append([person[_BEFORE], person[_AFTER]])
    return {text: np.array(given, float)[:, :, order] for text, given in answers.items()}


def study(lab: Lab) -> Findings:
    with reading(lab.public("emotionbench/crowd.xlsx").parent):
        everyone = _people(lab)
    texts = lab.sample((text for text in everyone if in_split(text, lab.split)), _SITUATIONS)
    usual = np.concatenate(list(everyone.values()))[:, 0].mean(0)
    start = {"taxonomy": "panas", "emotions": dict(zip(ITEMS, usual.round(2), strict=True))}
    sessions = lab.sessions(
        [{"persona": ANYONE, **start, "turns": [{"event": text, "minutes": 0}]} for text in texts]
    )
    ours = np.array([[session.history[0].delta[item] for item in ITEMS] for session in sessions])
    people = [everyone[text] for text in texts]
    before, after = (np.array([p[:, when].mean(0) for p in people]) for when in (0, 1))
    whose = [i for i, group in enumerate(people) for _ in group]
    answers = np.concatenate(people)

    def item_error(shift: NDArray[np.float64]) -> NDArray[np.float64]:
        moved = np.clip(answers[:, 0] + np.broadcast_to(shift, ours.shape)[whose], 1, 5)
        errors: NDArray[np.float64] = np.abs(moved - answers[:, 1]).mean(1)
        return errors

    def centred_r(rows: Rows) -> float:
        return correlation(ours[rows] - ours[rows].mean(0), after[rows] - after[rows].mean(0))

    def totals(part: slice) -> list[str]:
        return [mean(moves[:, part].sum(1)).show("+.1f") for moves in (ours, after - before)]

    errors = [item_error(shift) for shift in (ours, _FIXED_SHIFT, np.zeros(20))]
    shown = [mean(error, whose).show(".3f") for error in errors]
    r = bootstrap(centred_r, range(len(texts))).show()
    rows = [
        ["Change in negative affect", *totals(_NEGATIVE), "+10.0", "0"],
        ["Change in positive affect", *totals(_POSITIVE), "-5.0", "0"],
        ["Item-centred r with people's means", r, "", "0", "0"],
        ["Item error", shown[0], "", *shown[1:]],
    ]
    gap = mean(errors[0] - errors[1], whose).show("+.3f")
    n = f"{len(texts)} situations, {len(whose)} people"
    text = table([n, "cpm-graph", "People", "Fixed shift", "No change"], rows)
    text += f"\n\nItem error against the fixed shift's, paired: {gap}."
    return Findings(text, {"EmotionBench negative change": rows[0][1], "EmotionBench r": r})
