"""Answer a turn's questions from its own trace, with no model."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Sequence
from difflib import unified_diff
from typing import get_args

from cpm_graph.domain.trace import ModelCall, NodeTrace, prompt_as_text
from cpm_graph.domain.turn import EDITION, Turn
from cpm_graph.errors import DivergenceError
from cpm_graph.models.requests import Answer, Request
from cpm_graph.models.transport import Fault, Listener, Transport

_DIFF_LINES = 12
_DIFF_WIDTH = 240


def _counted(turn: Turn) -> list[NodeTrace]:
    return [run for run in turn.trace if run.reason != "discarded"]


class Recorded:
    """Each node's calls come back in their order, as long as the prompts are the same."""

    def __init__(self, turn: Turn, trusted: Collection[str] = ()) -> None:
        """The prompts of the `trusted` nodes are not compared."""
        self._trusted = trusted
        self._calls: dict[str, deque[ModelCall]] = defaultdict(deque)
        for run in _counted(turn):
            self._calls[run.node].extend(run.calls)

    async def call(self, request: Request, listener: Listener | None) -> tuple[Answer, ModelCall]:
        if not self._calls[request.node]:
            raise DivergenceError(request.node, "It makes a model call that the record lacks.")
        call = self._calls[request.node].popleft()
        if call.prompt != request.prompt and request.node not in self._trusted:
            changes = difference(call.prompt_text, prompt_as_text(request.prompt))
            raise DivergenceError(request.node, f"The prompt has changed.\n{changes}")
        if listener and not call.error:
            listener.begin()
            listener.hear(call.raw)
        answer = Answer(call.raw, call.finish, call.reasoning, call.next_words, call.usage)
        return answer, call.model_copy(update={"repairs": ()})


class ByPrompt(Transport):
    """Answers from the calls of many turns, whichever session asks.

    Today's prompts would not find a turn of an earlier edition, or those that follow it. If there
    is one, each node's calls are given out in their order.
    """

    name = "record"
    also_answers = get_args(Request)

    def __init__(self, turns: Sequence[Turn], others: Iterable[ModelCall]) -> None:
        self._calls: dict[str, deque[ModelCall]] = defaultdict(deque)
        self._earlier: dict[str, deque[ModelCall]] = defaultdict(deque)
        for call in others:
            self._calls[call.prompt_text].append(call)
        is_old = any(turn.edition < EDITION for turn in turns)
        for turn in sorted(turns, key=lambda turn: turn.created):
            for node, call in ((run.node, call) for run in _counted(turn) for call in run.calls):
                (self._earlier[node] if is_old else self._calls[call.prompt_text]).append(call)

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        if not (held := self._earlier[request.node] or self._calls[prompt_as_text(request.prompt)]):
            raise DivergenceError(request.node, "it sends a prompt that the record lacks")
        call = held.popleft()
        if call.error:
            raise Fault(call.error.as_error())
        if listener:
            listener.hear(call.raw)
        return Answer(call.raw, call.finish, call.reasoning, call.next_words, call.usage)


def difference(recorded: str, now: str) -> str:
    lines = unified_diff(
        recorded.splitlines(), now.splitlines(), "recorded", "now", lineterm="", n=0
    )
    return "\n".join([line[:_DIFF_WIDTH] for line in lines if line[0] != "@"][:_DIFF_LINES])
