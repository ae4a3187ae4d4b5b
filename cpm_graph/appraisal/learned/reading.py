"""The encoder with our heads: from a passage to ratings, an act, a span and the goals touched."""

import threading
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from cpm_graph.appraisal.learned.weights import Floats, Weights, load_weights
from cpm_graph.concurrency import Places, in_own_thread
from cpm_graph.domain.fields import HIGHEST, LOWEST, Frozen
from cpm_graph.models.local.deberta import gelu, softmax
from cpm_graph.models.local.deberta_files import deberta_files
from cpm_graph.models.local.server import threads
from cpm_graph.models.local.tokens import Passage
from cpm_graph.models.local.weights import cache_folder
from cpm_graph.models.requests import Answer, RatingRequest, Request
from cpm_graph.models.transport import Listener, Transport

if TYPE_CHECKING:
    from cpm_graph.models.local.passages import PassageEncoder

_LOADING = threading.Lock()


class Reading(Frozen):
    """`spreads` are the errors that the encoder expects of its ratings.

    `span` counts words, and `goals` holds the chances that each is blocked and that it is helped.
    """

    ratings: dict[str, float]
    spreads: dict[str, float]
    acts: dict[str, float]
    span: tuple[int, int]
    goals: tuple[tuple[float, float], ...]


@cache
def _bundled_checks() -> tuple[str, ...]:
    return load_weights().contents.checks


def blank_reading(passage: Passage) -> str:
    """An answer of the right shape that says nothing, for cost estimates."""
    checks = _bundled_checks()
    return Reading(
        ratings=dict.fromkeys(checks, 3.0),
        spreads=dict.fromkeys(checks, 0.5),
        acts={"news": 1.0, "inquiry": 0.0},
        span=(0, 1),
        goals=((0.0, 0.0),) * len(passage.goals),
    ).model_dump_json()


class Reader(Transport):
    """Answers a `RatingRequest`. The encoder is fetched and loaded when first asked."""

    provider, is_local = "local", True

    def __init__(self, path: Path) -> None:
        self._path, self._cache = path, cache_folder()
        self._in_use = Places(1)  # one reading already uses every core

    @cached_property
    def weights(self) -> Weights:
        return load_weights(self._path)

    @cached_property
    def name(self) -> str:  # type: ignore[override]
        return f"appraiser-{self.weights.digest}"

    async def warm_up(self) -> None:
        await in_own_thread(self._loaded)

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        assert isinstance(request, RatingRequest)
        async with self._in_use:
            return Answer((await in_own_thread(self._read, request.passage)).model_dump_json())

    def _loaded(self) -> "PassageEncoder":
        with _LOADING:
            return _load(self.weights, self._cache)

    def _read(self, passage: Passage) -> Reading:
        question, (middle, last, _) = self._loaded().read(passage)
        heads, contents = self.weights.under("heads"), self.weights.contents

        def head(name: str, x: Floats) -> Floats:
            return x @ heads[f"{name}.weight"].T + heads[f"{name}.bias"]

        def feature(row: int, states: Floats) -> Floats:
            standard: Floats = (states.mean(0) - heads["centre"][row]) / heads["scale"][row]
            return standard

        parts = (middle[question.line], last[question.line], last[:1], last[question.after_line])
        features = np.concatenate([feature(row, part) for row, part in enumerate(parts)])
        out = head("out", np.concatenate([features, 4 * gelu(head("hidden", features))]))
        checks, acts = contents.checks, contents.acts
        ratings, spreads, kinds, _ = np.split(out, np.cumsum([len(checks), len(checks), len(acts)]))
        words = [float(head("words", feature(0, middle[word]))[0]) for word in question.words]
        goals = [softmax(head("goals", feature(3, last[goal]))) for goal in question.goals]
        return Reading(
            ratings=_named(checks, np.clip(3 + ratings, LOWEST, HIGHEST)),
            spreads=_named(checks, np.exp(np.clip(spreads, -1.5, 1.0))),
            acts=_named(acts, softmax(kinds)),
            span=_likeliest_run(words),
            goals=tuple((round(float(g[0]), 2), round(float(g[2]), 2)) for g in goals),
        )


@lru_cache(maxsize=1)  # every engine of a process shares it
def _load(weights: Weights, folder: Path) -> "PassageEncoder":
    from cpm_graph.models.local.encoder import Encoder
    from cpm_graph.models.local.passages import PassageEncoder

    with deberta_files() as (tokenize, path):
        return PassageEncoder(tokenize, Encoder(path, weights.under("adapters"), max(0, threads())))


def _named(names: tuple[str, ...], values: Floats) -> dict[str, float]:
    return {name: round(float(value), 2) for name, value in zip(names, values, strict=True)}


def _likeliest_run(logits: list[float]) -> tuple[int, int]:
    """The run of words with the highest sum. It is never empty, however unsure."""
    sums = np.concatenate([[0], np.cumsum(np.array(logits) - min(0, max(logits) - 1))])
    gains = np.triu(sums - sums[:, None], 1)
    start, stop = np.unravel_index(gains.argmax(), gains.shape)
    return int(start), int(stop)
