"""The two regressions: from words to a rating, and from cues or ratings to a chance."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from cpm_graph.appraisal.readout.calibration import Head
from cpm_graph.appraisal.readout.stems import SELF, VALENCE_CHECKS

Features = Mapping[str, float]
Examples = Sequence[tuple[Features, float]]
# How many words, and the ridge. Every case is labelled for valence, so it bears a closer fit.
_FOR_VALENCE, _FOR_THE_REST = (120, 100.0), (60, 200.0)
_LEAST_SPREAD = 0.15
# The lean and the cues are there by design, so the ridge holds them back less than a mere word.
_EMPHASIS = {
    "lean": 8.0,
    "strain": 20.0,
    "spoken": 20.0,
    "rude": 5.0,
    "kind": 5.0,
    "met": 8.0,
    "dashed": 8.0,
}
_MOST_STRETCH = 1.3

# The theory gives each weight its sign, and the data only its size. So opposite appraisals cannot
# give the same feeling, whatever the sample's accidents.
_STANDARDS = {"external_standards": 1, "internal_standards": 1}
_SIGNS: Mapping[str, Mapping[str, int]] = {
    "matters": {"plain": -1, "telling": 1, "hostile": 1, "warm": 1},
    "rude": {"plain": -1, "telling": -1, "hostile": 1, "warm": -1},
    "kind": {"plain": -1, "telling": -1, "hostile": -1, "warm": 1},
    "favourable": dict.fromkeys(VALENCE_CHECKS, 1) | _STANDARDS | {"power": 1, "adjustment": 1},
    "offence": {"external_standards": -1, "internal_standards": -1, "cause_other": 1},
    "care": _STANDARDS | {"cause_other": 1},
    "threat": {"felt_threat": 1, "urgency": 1, "novelty": 1, "power": -1, "far_consequences": -1},
    "loss": {"felt_loss": 1, "control": -1, "adjustment": -1, "urgency": -1, **_STANDARDS},
    "obstruction": {"felt_obstruction": 1, "cause_other": 1, "external_standards": -1, "power": 1},
    "fault": {"felt_fault": 1, "cause_self": 1, "cause_other": -1, "control": 1},
}


def _head(bias: float, names: Sequence[str], weights: NDArray[np.float64]) -> Head:
    rounded = zip(names, weights.round(4).tolist(), strict=True)
    return Head(bias=round(bias, 4), weights={name: w for name, w in rounded if w})


def fit_rating(check: str, examples: Examples) -> Head:
    """Ridge regression on the commonest words, stretched to undo some of its shrinking."""
    most_words, ridge = _FOR_VALENCE if check in VALENCE_CHECKS else _FOR_THE_REST
    usual: Counter[str] = Counter()
    for features, _ in examples:
        usual.update({k: v for k, v in features.items() if k.split()[-1].isalpha() or SELF in k})
    words = [name for name, _ in usual.most_common() if name not in _EMPHASIS][:most_words]
    names = [*_EMPHASIS, *words]
    x = np.array([[features.get(name, 0.0) for name in names] for features, _ in examples])
    y = np.array([target for _, target in examples])
    scale = np.array([_EMPHASIS.get(name, 1.0) for name in names]) / (x.std(0) + _LEAST_SPREAD)
    z = (x - x.mean(0)) * scale
    weights = np.linalg.solve(z.T @ z + ridge * np.eye(len(names)), z.T @ (y - y.mean()))
    weights *= min(_MOST_STRETCH, y.std() / max(1e-9, (z @ weights).std())) * scale
    return _head(float(y.mean() - x.mean(0) @ weights), names, weights)


def fit_chance(name: str, examples: Examples, ridge: float) -> Head:
    """Ridge logistic regression with signed weights. Good and bad news weigh the same."""
    signs = {key: sign for key, sign in _SIGNS[name].items() if key in examples[0][0]}
    x = np.array([[1.0, *(features.get(key, 0) for key in signs)] for features, _ in examples])
    y = np.array([target for _, target in examples])
    weight = np.ones(len(y))
    if name == "favourable":
        weight = np.where(y > 0, 0.5 / y.mean(), 0.5 / (1 - y.mean()))

    def loss(w: NDArray[np.float64]) -> float:
        z = x @ w
        return float(weight @ (np.logaddexp(0, z) - y * z) + ridge / 2 * w[1:] @ w[1:])

    bounds = [(None, None), *((0, None) if sign > 0 else (None, 0) for sign in signs.values())]
    found = minimize(loss, np.zeros(x.shape[1]), bounds=bounds).x
    return _head(float(found[0]), list(signs), found[1:])
