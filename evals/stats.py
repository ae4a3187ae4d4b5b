"""Figures with their 95% bootstrap intervals, resampling whole clusters."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Rows = NDArray[np.intp]
_RESAMPLES = 2_000


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def show(self, form: str = ".2f", scale: float = 1.0) -> str:
        return "{} ({} to {})".format(*(format(scale * number, form) for number in self))

    def percent(self, sign: str = "") -> str:
        return self.show(f"{sign}.1f", 100)


def bootstrap(statistic: Callable[[Rows], Any], clusters: Sequence[Hashable]) -> Estimate:
    """`statistic` takes row numbers. A difference of two figures over the same rows is paired."""
    groups: dict[Hashable, list[int]] = {}
    for row, cluster in enumerate(clusters):
        groups.setdefault(cluster, []).append(row)
    if not groups:
        return Estimate(np.nan, np.nan, np.nan)
    members = [np.array(rows) for rows in groups.values()]
    draws = np.random.default_rng(0).integers(len(members), size=(_RESAMPLES, len(members)))
    values = [statistic(np.concatenate([members[i] for i in draw])) for draw in draws]
    low, high = np.percentile(values, [2.5, 97.5])
    return Estimate(float(statistic(np.arange(len(clusters)))), float(low), float(high))


def mean(values: ArrayLike, clusters: Sequence[Hashable] | None = None) -> Estimate:
    numbers = np.asarray(values, float)
    return bootstrap(lambda rows: numbers[rows].mean(), clusters or range(len(numbers)))


def correlation(a: ArrayLike, b: ArrayLike) -> float:
    """Pearson's r, and 0 where one side never varies."""
    x, y = (np.ravel(np.asarray(side, float)) for side in (a, b))
    x, y = x - x.mean(), y - y.mean()
    spread = float(np.sqrt((x @ x) * (y @ y)))
    return float(x @ y) / spread if spread > 1e-12 else 0.0


def f1(gold: NDArray[np.bool_], said: NDArray[np.bool_]) -> float:
    return float(2 * (gold & said).sum() / max(1, gold.sum() + said.sum()))


def fleiss_kappa(votes: Sequence[Sequence[Hashable]]) -> float:
    """Agreement beyond chance, over the items that at least two raters judged."""
    shared = [Counter(item) for item in votes if len(item) > 1]
    pooled = sum(shared, Counter[Hashable]())
    by_chance = sum((count / pooled.total()) ** 2 for count in pooled.values())
    if not shared or by_chance == 1:
        return np.nan
    agreed = [sum(n * (n - 1) for n in c.values()) / (c.total() * (c.total() - 1)) for c in shared]
    return float((np.mean(agreed) - by_chance) / (1 - by_chance))
