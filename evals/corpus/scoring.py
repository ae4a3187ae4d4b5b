"""When predicted steps count as right, and how well they follow the labelled ones."""

from collections.abc import Mapping, Sequence

import numpy as np

from cpm_graph.domain.taxonomy import TAXONOMIES

Steps = Mapping[str, float]
VALENCES = {"joy": 1, "trust": 1, "fear": -1, "sadness": -1, "anger": -1, "disgust": -1}
_FLICKER, _NOTICED = 0.25, 0.5


def valence(steps: Steps) -> float:
    return sum(sign * steps[label] for label, sign in VALENCES.items())


def size(steps: Steps) -> float:
    return max(abs(steps[label]) for label in VALENCES)


def is_right(predicted: Steps, labelled: Steps) -> bool:
    """Right in direction and in size, over the six emotions that are pleasant or unpleasant.

    Size: the largest step is within half of the labelled one, or within 0.5 if that is more.
    Direction, unless the labels are mere flickers: an emotion that is labelled as moving most goes
    that way by at least a quarter of its step, and the sum of pleasant less unpleasant steps has
    the labelled sign, where that sum is at least 0.5.
    """
    largest = size(labelled)
    if abs(size(predicted) - largest) >= max(_NOTICED, largest / 2):
        return False
    if largest <= _FLICKER:
        return True
    leading = [label for label in VALENCES if abs(labelled[label]) == largest]
    follows = any(predicted[k] * np.sign(labelled[k]) >= largest / 4 for k in leading)
    felt = valence(labelled)
    return follows and (abs(felt) < _NOTICED or felt * valence(predicted) > 0)


def mean_r(predicted: Sequence[Steps], labelled: Sequence[Steps]) -> float:
    """The correlation of the two for each of Plutchik's eight emotions, averaged."""
    each = []
    for label in TAXONOMIES["plutchik"]:
        ours, theirs = ([steps[label] for steps in side] for side in (predicted, labelled))
        each.append(np.corrcoef(ours, theirs)[0, 1] if np.std(ours) * np.std(theirs) else 0.0)
    return float(np.mean(each))
