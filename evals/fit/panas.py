"""How far each theme moves each item of the PANAS."""

from collections.abc import Mapping, Sequence

import numpy as np

from cpm_graph import Scenario
from cpm_graph.appraisal.readout.calibration import Head
from cpm_graph.domain.lexicon import THEMES
from evals.public import ANYONE

_RIDGE = 1.0


def fit_items(
    examples: Sequence[tuple[Mapping[str, float], Mapping[str, float]]],
) -> dict[str, Head]:
    """From pairs of themes and changes. Where they say little, the lexicon's weights stay."""
    x = np.array([[themes[theme] for theme in THEMES] for themes, _ in examples])
    heads = {}
    for item in Scenario.model_validate({"persona": ANYONE, "taxonomy": "panas"}).palette:
        assert item.known
        prior = np.array([item.known.weights[theme] for theme in THEMES])
        missed = np.array([changes[item.name] for _, changes in examples]) - x @ prior
        weights = prior + np.linalg.solve(x.T @ x + _RIDGE * np.eye(len(THEMES)), x.T @ missed)
        heads[item.name] = Head(weights=dict(zip(THEMES, weights.round(4).tolist(), strict=True)))
    return heads
