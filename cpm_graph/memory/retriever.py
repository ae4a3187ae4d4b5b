"""What a line brings to mind, and which facts a reply tells."""

from collections.abc import Sequence
from typing import Protocol

from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.conditions import Fact
from cpm_graph.domain.record import Memory
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.telling import told_in_words
from cpm_graph.domain.turn import TurnContext
from cpm_graph.errors import ModelError
from cpm_graph.log import get_logger
from cpm_graph.memory.facts import facts_near, facts_told
from cpm_graph.memory.index import MemoryIndex
from cpm_graph.models.embedding import Embedder

log = get_logger(__name__)


class Keeper(Protocol):
    """Stores the memories' embeddings, and gives them back to the embedder."""

    async def load(self, memories: Sequence[Memory]) -> None: ...

    async def keep(self, memories: Sequence[Memory]) -> None: ...


class Retriever:
    """For one session. If the embeddings fail, it does what it can without them."""

    def __init__(self, embedder: Embedder, keeper: Keeper | None = None) -> None:
        self._keeper = keeper
        self._embedder, self._index = embedder, MemoryIndex(embedder)

    async def retrieve(
        self, context: TurnContext, memories: Sequence[Memory], now: float, settings: Settings
    ) -> Retrieval:
        memories = memories if settings.memory else []
        try:
            if self._keeper:
                await self._keeper.load(memories)
            found = await self._index.search(memories, context.input, now, settings.recall)
            if self._keeper:
                await self._keeper.keep(memories)
            return (await facts_near(self._embedder, context)).model_copy(
                update={"memories": found}
            )
        except ModelError as error:
            note = f"{error} Memories are ranked by recency and salience alone."
            log.warning("recall without embeddings", why=note)
            found = await self._index.search(memories, None, now, settings.recall)
            return Retrieval(memories=found, note=note)

    async def facts_told(self, facts: Sequence[Fact], line: str, reply: str) -> tuple[str, ...]:
        try:
            return await facts_told(self._embedder, facts, line, reply)
        except ModelError as error:
            log.warning("facts told are counted by their words alone", why=str(error))
            return told_in_words(facts, line, reply)
