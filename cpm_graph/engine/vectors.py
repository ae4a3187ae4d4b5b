"""Keep the embeddings of a session's memories in the store, so that a resume need not make them."""

from collections.abc import Sequence

import numpy as np
from pydantic import ConfigDict

from cpm_graph.concurrency import in_thread
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.record import Memory
from cpm_graph.models.embedding import Embedder
from cpm_graph.store.database import Database
from cpm_graph.store.documents import Shelf

_BLOCK = 16  # memories to a record, so that most turns write none


class _Block(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    texts: tuple[str, ...]
    vectors: bytes


class StoredVectors:
    """For one session. They only save time: whatever is missing or outdated is embedded again."""

    def __init__(self, database: Database, embedder: Embedder, session: str) -> None:
        self._shelf, self._embedder = Shelf(database, "vectors", _Block), embedder
        self._session = session
        self._kept: int | None = None

    async def load(self, memories: Sequence[Memory]) -> None:
        if self._kept is None and len(memories) >= _BLOCK:
            blocks = (await in_thread(self._shelf.all, self._session)).values()
            known = {
                text: vector
                for block in blocks
                for text, vector in zip(
                    block.texts,
                    np.frombuffer(block.vectors, "<f4").reshape(len(block.texts), -1),
                    strict=True,
                )
            }
            self._kept = len(blocks) if known and await self._embedder.adopt(known) else 0

    async def keep(self, memories: Sequence[Memory]) -> None:
        for number in range(self._kept or 0, len(memories) // _BLOCK):
            texts = [cue for m in memories[number * _BLOCK :][:_BLOCK] for cue in m.cues]
            vectors = (await self._embedder.embed(texts)).astype("<f4").tobytes()
            block, name = _Block(texts=tuple(texts), vectors=vectors), f"{self._session} {number}"
            await in_thread(self._shelf.put, name, block, self._session)
            self._kept = number + 1
