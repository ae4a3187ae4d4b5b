"""Do the debrief's rubric tags agree with model-labelled lines?"""

from functools import partial
from typing import Any

import numpy as np

from cpm_graph.domain.rubrics import RUBRICS
from cpm_graph.reports.skills import tags_of
from evals.lab import Findings, Lab, read_data, table
from evals.public import ANYONE
from evals.stats import Rows, bootstrap, f1


def study(lab: Lab) -> Findings:
    lines = sorted(read_data(f"rubric-lines-{lab.split}"), key=lambda line: line["rubric"])
    lines, session = lines[: lab.limit], lab.engine().start({"persona": ANYONE})

    def tag(line: Any) -> list[str]:
        return list(tags_of(session, RUBRICS[line["rubric"]], line["line"], True) or ())

    tags = lab.each(tag, lines, "lines")
    items = [
        (rubric, item.name)
        for rubric in dict.fromkeys(line["rubric"] for line in lines)
        for item in RUBRICS[rubric].items
    ]
    gold, said = (
        np.array([[line["rubric"] == r and item in own for r, item in items] for line, own in side])
        for side in ([(line, line["items"]) for line in lines], zip(lines, tags, strict=True))
    )

    def macro(columns: list[int], rows: Rows) -> float:
        shown = [c for c in columns if gold[rows, c].any() or said[rows, c].any()]
        return float(np.mean([f1(gold[rows, c], said[rows, c]) for c in shown] or [0]))

    rows = [
        [*item, gold[:, c].sum(), f"{f1(gold[:, c], said[:, c]):.2f}"]
        for c, item in enumerate(items)
    ]
    overall = bootstrap(partial(macro, list(range(len(items)))), range(len(lines))).show()
    rows.append(["all", "macro-F1", len(lines), overall])
    misses = [
        f"- {line['items']}, got {own}: {line['line']}"
        for line, own in zip(lines, tags, strict=True)
        if lab.details and set(own) != set(line["items"])
    ]
    text = "\n".join([table(["Rubric", "Item", "Lines", "F1"], rows), "", *misses]).strip()
    return Findings(text, {"Rubric macro-F1": overall})
