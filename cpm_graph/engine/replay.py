"""Run a session's graph again from its recorded answers, and find where it first differs."""

import json
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import ModelCall
from cpm_graph.domain.turn import Turn
from cpm_graph.engine.conversation import Conversation
from cpm_graph.engine.runner import Runner
from cpm_graph.engine.writer import EARLIER_REPLY
from cpm_graph.errors import DivergenceError
from cpm_graph.graph.state import Loan
from cpm_graph.models.recorded import Recorded, difference
from cpm_graph.models.transport import Answer, Listener, Request

_NOT_COMPARED = {"id", "parent", "created", "trace", "usage"}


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
        runs = [run for run in turn.trace if run.note == EARLIER_REPLY]
        self._trusted = (call.prompt for run in runs for call in run.calls)

    def call(
        self, request: Request, listener: Listener | None, cancelled: threading.Event
    ) -> tuple[Answer, ModelCall]:
        if request.node == "norm":
            request = replace(request, prompt=next(self._trusted, request.prompt))
        return super().call(request, listener, cancelled)


def replay(
    runner: Runner, conversation: Conversation, turns: Sequence[Turn], settings: Settings
) -> Replay:
    session, again = conversation.record.id, []
    for turn in turns:
        if turn.kind == "set":
            again.append(turn)
            continue
        recalled = Retrieval.model_validate(turn.trace[0].result or {} if turn.trace else {})
        spoke = any(run.node == "response" for run in turn.trace)
        loan = Loan(retrieve=lambda _, found=recalled: found, caller=_Record(turn))  # type: ignore[misc]
        used = settings.model_copy(update={"method": turn.method or settings.method})
        found: tuple[str, str] | None
        try:
            new = runner.run(session, used, conversation.context_of(turn, reply=spoke), loan)
        except DivergenceError as error:
            found = error.node, str(error)
        else:
            new = new if spoke else new.model_copy(update={"reply": turn.reply})
            if (found := next(_differences(turn, new), None)) is None:
                again.append(new)
                continue
        divergence = Divergence(turn=turn.index, node=found[0], reason=found[1])
        return Replay(session=session, turns=tuple(again), divergence=divergence)
    return Replay(session=session, turns=tuple(again))


def _differences(old: Turn, new: Turn) -> Iterator[tuple[str, str]]:
    for was, now in zip_longest(old.trace, new.trace):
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
