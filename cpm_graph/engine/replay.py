"""Run a session's graph again from its recorded answers, and find where it first differs."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.record import Memory
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import EDITION, Turn, TurnContext
from cpm_graph.engine.conversation import Conversation
from cpm_graph.engine.runner import Runner
from cpm_graph.errors import DivergenceError
from cpm_graph.graph.state import RunContext
from cpm_graph.memory.retriever import Retriever
from cpm_graph.models.embedding import Embedder
from cpm_graph.models.recorded import Recorded, difference

_NOT_COMPARED = {"id", "parent", "created", "trace", "usage", "affect", "edition", "typed"}


class Divergence(Frozen):
    turn: int
    node: str
    reason: str


class Replay(Frozen):
    """`turns` stops before the first divergence, if there is one."""

    session: str
    turns: tuple[Turn, ...]
    divergence: Divergence | None = None


class RecordedRetriever(Retriever):
    """Recalls what these turns recalled. They are listed by their persona's name."""

    def __init__(self, embedder: Embedder, turns: Mapping[str, Sequence[Turn]]) -> None:
        super().__init__(embedder)
        self._turns = turns

    async def retrieve(
        self, context: TurnContext, memories: Sequence[Memory], now: float, settings: Settings
    ) -> Retrieval:
        turns = self._turns[context.scenario.persona.name][context.index - 1 :]
        return turns[0].retrieval if turns else Retrieval()


def _ran(turn: Turn) -> list[NodeTrace]:
    """The trace, less any reply that the caller gave or replaced, or an earlier edition's."""
    return [
        run
        for run in turn.trace
        if run.reason not in ("given", "replaced", "discarded")
        and (run.node != "response" or turn.edition == EDITION)
    ]


async def _again(
    runner: Runner, conversation: Conversation, turn: Turn, settings: Settings, strict: bool
) -> Turn:
    async def retrieve(context: TurnContext) -> Retrieval:
        return turn.retrieval

    async def told(*_: object) -> tuple[str, ...]:
        return turn.disclosed

    used: dict[str, Any] = {"method": turn.method or settings.method}
    if replies := [call for run in _ran(turn) if run.node == "response" for call in run.calls]:
        used["speaker"] = "screenplay" if isinstance(replies[-1].prompt, str) else "chat"
    # A norm's prompt may quote a reply that was replaced since, or that is not made again.
    is_old = turn.edition < EDITION
    trusted = {
        run.node
        for run in turn.trace
        if run.reason == "earlier_reply" or (is_old and (run.node == "norm" or not strict))
    }
    # A what-if can switch an appraiser off from the middle of a session.
    asked = {run.node for run in turn.trace if run.reason != "switched_off"}
    used["without"] = tuple(n for n in settings.without if n not in asked & set(turn.appraisals))
    supposed = {"supposed": turn, "skills": turn.skills} if turn.what_if else {}
    context = conversation.context_of(turn, reply=bool(replies), **supposed)
    run_context = RunContext(retrieve, Recorded(turn, trusted), facts_told=told)
    new = await runner.run(
        conversation.record.id, settings.model_copy(update=used), context, run_context
    )
    given = {name: getattr(turn, name) for name in ("reply", "disclosed", "direction", "notes")}
    return new if replies else new.model_copy(update=given)


async def replay(
    runner: Runner,
    conversation: Conversation,
    turns: Sequence[Turn],
    settings: Settings,
    strict: bool,
) -> Replay:
    """Prompts of an earlier edition are known to differ, so they are compared only if `strict`."""
    session, again = conversation.record.id, []
    for turn in turns:
        if turn.kind == "set":
            again.append(turn)
            continue
        found: tuple[str, str] | None
        try:
            new = await _again(runner, conversation, turn, settings, strict)
        except DivergenceError as error:
            found = error.node, str(error)
        else:
            if (found := next(_differences(turn, new), None)) is None:
                again.append(new)
                continue
        divergence = Divergence(turn=turn.index, node=found[0], reason=found[1])
        return Replay(session=session, turns=tuple(again), divergence=divergence)
    return Replay(session=session, turns=tuple(again))


def _differences(old: Turn, new: Turn) -> Iterator[tuple[str, str]]:
    for was, now in zip_longest(_ran(old), new.trace):
        if (
            not was
            or not now
            or (was.node, was.round, was.status) != (now.node, now.round, now.status)
        ):
            yield (was or now).node, "The turn takes another path through the graph."
        elif was.result != now.result:
            yield was.node, f"The result has changed.\n{_changes(was.result, now.result)}"
    before, after = (t.model_dump(mode="json", exclude=_NOT_COMPARED) for t in (old, new))
    for field in before:
        if before[field] != after[field]:
            yield (
                "critic",
                f"The turn's {field} has changed.\n{_changes(before[field], after[field])}",
            )


def _changes(old: Any, new: Any) -> str:
    return difference(json.dumps(old, indent=0), json.dumps(new, indent=0))
