"""Run a session's graph again from its recorded answers, and find where it first differs."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.record import Memory
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import ModelCall, NodeTrace
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.engine.conversation import Conversation
from cpm_graph.engine.runner import Runner
from cpm_graph.errors import DivergenceError
from cpm_graph.graph.state import RunContext
from cpm_graph.memory.retriever import Retriever
from cpm_graph.models.embedding import Embedder
from cpm_graph.models.recorded import Recorded, difference
from cpm_graph.models.requests import Answer, ChatRequest, Request
from cpm_graph.models.transport import Listener

_NOT_COMPARED = {"id", "parent", "created", "trace", "usage", "affect"}


class Divergence(Frozen):
    turn: int
    node: str
    reason: str


class Replay(Frozen):
    """`turns` stops before the first divergence, if there is one."""

    session: str
    turns: tuple[Turn, ...]
    divergence: Divergence | None = None


class _Record(Recorded):
    """Takes a norm's prompt on trust if it quotes a reply that was replaced since."""

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        runs = [run for run in turn.trace if run.reason == "earlier_reply"]
        self._trusted = (
            c.prompt for run in runs for c in run.calls if not isinstance(c.prompt, str)
        )

    async def call(self, request: Request, listener: Listener | None) -> tuple[Answer, ModelCall]:
        if request.node == "norm" and isinstance(request, ChatRequest):
            request = replace(request, prompt=next(self._trusted, request.prompt))
        return await super().call(request, listener)


def _recalled(turn: Turn) -> Retrieval:
    return Retrieval.model_validate(turn.trace[0].result or {} if turn.trace else {})


class RecordedRetriever(Retriever):
    """Recalls what these turns recalled. They are listed by their persona's name."""

    def __init__(self, embedder: Embedder, turns: Mapping[str, Sequence[Turn]]) -> None:
        super().__init__(embedder)
        self._turns = turns

    async def retrieve(
        self, context: TurnContext, memories: Sequence[Memory], now: float, settings: Settings
    ) -> Retrieval:
        turns = self._turns[context.scenario.persona.name][context.index - 1 :]
        return _recalled(turns[0]) if turns else Retrieval()


def _ran(turn: Turn) -> list[NodeTrace]:
    """The trace, less any reply that the caller gave or replaced."""
    return [run for run in turn.trace if run.reason not in ("given", "replaced")]


async def _again(
    runner: Runner, conversation: Conversation, turn: Turn, settings: Settings
) -> Turn:
    async def retrieve(context: TurnContext) -> Retrieval:
        return _recalled(turn)

    used: dict[str, Any] = {"method": turn.method or settings.method}
    if replies := [call for run in _ran(turn) if run.node == "response" for call in run.calls]:
        used["speaker"] = "screenplay" if isinstance(replies[-1].prompt, str) else "chat"
    context = conversation.context_of(turn, reply=bool(replies))
    run_context = RunContext(retrieve, _Record(turn))
    new = await runner.run(
        conversation.record.id, settings.model_copy(update=used), context, run_context
    )
    given = {"reply": turn.reply, "disclosed": turn.disclosed}
    return new if replies else new.model_copy(update=given)


async def replay(
    runner: Runner, conversation: Conversation, turns: Sequence[Turn], settings: Settings
) -> Replay:
    session, again = conversation.record.id, []
    for turn in turns:
        if turn.kind == "set":
            again.append(turn)
            continue
        found: tuple[str, str] | None
        try:
            new = await _again(runner, conversation, turn, settings)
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
