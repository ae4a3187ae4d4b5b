"""What a line brings to mind, and which facts a reply tells."""

from collections.abc import Sequence

from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.disclosure import known_facts
from cpm_graph.domain.record import Memory
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.turn import TurnContext
from cpm_graph.domain.wording import sentences
from cpm_graph.errors import ModelError
from cpm_graph.log import get_logger
from cpm_graph.memory.index import MemoryIndex, near_topics
from cpm_graph.models.embedding import Embedder

log = get_logger(__name__)
_TELLS_FROM = 0.6


class Retriever:
    """For one session. If the embeddings fail, it does what it can without them."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._index = embedder, MemoryIndex(embedder)

    async def retrieve(
        self, context: TurnContext, memories: Sequence[Memory], now: float, settings: Settings
    ) -> Retrieval:
        memories = memories if settings.memory else []
        try:
            found = await self._index.search(memories, context.input, now, settings.recall)
            spoken = sentences(context.input) if context.speaker else []
            topics = await near_topics(self._embedder, context.scenario.facts, spoken)
            return Retrieval(memories=found, topics=topics)
        except ModelError as error:
            note = f"{error} Memories are ranked by recency and salience alone."
            log.warning("recall without embeddings", why=note)
            found = await self._index.search(memories, None, now, settings.recall)
            return Retrieval(memories=found, note=note)

    async def facts_told(
        self, scenario: Scenario, unlocked: tuple[str, ...], reply: str
    ) -> tuple[str, ...]:
        """The open facts that the reply, or a statement in it, comes close to in meaning."""
        facts = known_facts(scenario, unlocked)
        said = [sentence for sentence in sentences(reply) if not sentence.endswith("?")]
        if not facts or not said:
            return ()
        try:
            vectors = await self._embedder.embed([f.text for f in facts] + [" ".join(said), *said])
        except ModelError as error:
            log.warning("facts told were not counted", why=str(error))
            return ()
        closeness = (vectors[: len(facts)] @ vectors[len(facts) :].T).max(1)
        return tuple(
            f.topic for f, near in zip(facts, closeness, strict=True) if near >= _TELLS_FROM
        )
