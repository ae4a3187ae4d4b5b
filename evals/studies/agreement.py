"""How well do two independent labellings by the guide agree? It asks no model."""

import numpy as np
from pydantic import RootModel

from cpm_graph.domain.fields import Frozen
from cpm_graph.files.document import read_document
from evals.corpus.examples import CORPUS, Example, place_of, read_talks, split_of
from evals.corpus.format import SHORT_NAMES, Ratings, Steps
from evals.corpus.scoring import is_right, mean_r
from evals.lab import DATA, Findings, Lab, table
from evals.stats import correlation


class _Labels(Frozen):
    n: int
    act: str
    rate: Ratings
    steps: Steps


def _row(name: str, talks: list[list[Example]]) -> list[object]:
    first = [example for talk in talks for example in talk]
    listed = read_document(CORPUS.parent / "second" / f"{name}.yaml").value
    pairs = list(zip(first, RootModel[list[_Labels]].model_validate(listed).root, strict=True))
    steps = [dict.fromkeys(a.steps, 0.0) | b.steps for a, b in pairs]
    ratings = [
        correlation([a.ratings[check] for a, _ in pairs], [b.rate[check] for _, b in pairs])
        for check in SHORT_NAMES.values()
    ]
    right = np.mean([is_right(own, a.steps) for own, a in zip(steps, first, strict=True)])
    return [
        name,
        len(pairs),
        f"{np.mean(ratings):.2f} ({min(ratings):.2f} to {max(ratings):.2f})",
        f"{mean_r(steps, [a.steps for a in first]):.2f}",
        f"{right:.1%}",
        f"{np.mean([a.line.act == b.act for a, b in pairs]):.0%}",
    ]


def study(lab: Lab) -> Findings:
    half = read_talks([CORPUS / "1", CORPUS / "2"])
    held_out = [talk for talk in half if split_of(talk[0].persona) == "test"]
    rows = [
        _row("corpus", sorted(held_out, key=lambda talk: place_of(talk[0].persona))),
        _row("lines", read_talks(sorted(DATA.glob("lines-test*.yaml")))),
    ]
    header = ["Set", "Lines", "Checks' r (range)", "Steps' r", "Right by the first", "Same act"]
    return Findings(table(header, rows))
