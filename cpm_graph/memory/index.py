"""One session's memories, ranked by relevance, recency and salience."""

import threading
from collections.abc import Sequence

import numpy as np

from cpm_graph.domain.appraisal import Recollection
from cpm_graph.domain.record import Memory
from cpm_graph.domain.settings import Recall
from cpm_graph.models.embedding import Embedder, Vectors

_HALF_RECENT_MINUTES = 20.0


class MemoryIndex:
    """Holds vectors for a list of memories, and embeds only what has changed at its end."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._lock = threading.RLock()
        self._memories: list[Memory] = []
        self._starts: list[int] = [0]  # each memory's first row, and then the number of rows
        self._rows: Vectors | None = None

    async def search(
        self, memories: Sequence[Memory], line: str | None, now: float, weights: Recall
    ) -> tuple[Recollection, ...]:
        """The best memories, oldest first. Without a line, relevance plays no part."""
        if not memories:
            return ()
        relevance = await self._relevance(memories, line) if line else np.zeros(len(memories))
        ages = np.array([np.inf if m.at is None else now - m.at for m in memories])
        scores = (
            weights.relevance * relevance
            + weights.recency / (1 + np.maximum(ages, 0) / _HALF_RECENT_MINUTES)
            + weights.salience * np.array([memory.salience for memory in memories])
        )
        return tuple(
            Recollection(
                score=round(float(scores[i]), 3),
                relevance=round(float(relevance[i]), 3),
                **memories[i].model_dump(include={"id", "text", "turn", "valence", "act"}),
            )
            for i in sorted(np.argsort(-scores, kind="stable")[: weights.limit])
        )

    async def _relevance(self, memories: Sequence[Memory], line: str) -> Vectors:
        while True:
            kept = self._held_of(memories)
            vectors = await self._embedder.embed(
                [line, *(c for m in memories[kept:] for c in m.cues)]
            )
            with self._lock:
                if self._held_of(memories) >= kept:  # or another search has changed what is held
                    self._catch_up(memories, kept, vectors[1:])
                    assert self._rows is not None
                    closeness = self._rows[: self._starts[-1]] @ vectors[0]
                    best: Vectors = np.maximum.reduceat(closeness, self._starts[:-1])
                    return best

    def _held_of(self, memories: Sequence[Memory]) -> int:
        with self._lock:
            kept = min(len(memories), len(self._memories))
            while kept and memories[kept - 1] is not self._memories[kept - 1]:
                kept -= 1
            return kept

    def _catch_up(self, memories: Sequence[Memory], kept: int, vectors: Vectors) -> None:
        first, end = self._starts[kept], self._starts[kept] + len(vectors)
        if self._rows is None or end > len(self._rows):
            grown = np.empty((2 * end, vectors.shape[1]), np.float32)
            if self._rows is not None:
                grown[:first] = self._rows[:first]
            self._rows = grown
        self._rows[first:end] = vectors
        del self._memories[kept:], self._starts[kept + 1 :]
        for memory in memories[kept:]:
            self._memories.append(memory)
            self._starts.append(self._starts[-1] + len(memory.cues))
