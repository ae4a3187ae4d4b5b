"""A conversation whose only store is a list of LangChain messages.

What a line did to the persona is kept on that line's message. So a checkpointer's time travel, and
any edit of the list, take the feelings, memories and opened facts along with them.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextvars import Context
from functools import partial
from typing import Any, NamedTuple

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage

from cpm_graph.domain.affect import affect_of
from cpm_graph.domain.events import Event
from cpm_graph.domain.fields import MAX_LINE_CHARS, one_line
from cpm_graph.domain.record import SessionRecord
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import checked
from cpm_graph.domain.turn import USER, Turn
from cpm_graph.engine.conversation import Conversation
from cpm_graph.engine.runner import Runner
from cpm_graph.errors import InputError
from cpm_graph.graph.state import RunContext
from cpm_graph.memory.retriever import Retriever

_KEY = "cpm"
_KEPT: Any = {
    **dict.fromkeys(("kind", "speaker", "minutes", "decay", "delta", "emotions", "affect"), True),
    **dict.fromkeys(
        ("mood", "skills", "unlocked", "disclosed", "ending", "norm", "direction", "notes"), True
    ),
    "trigger": {"span", "event", "actor", "target", "act"},
}


class Heard(NamedTuple):
    """`update` is for the graph's state. `turn` is None if no line was new."""

    turn: Turn | None
    update: dict[str, Any]


def _pairs(messages: Sequence[AnyMessage]) -> list[tuple[HumanMessage, str | None]]:
    """Each of the user's lines, and the last words that answered it.

    A message that was refused as too long stays in the thread, and a summary may be put before
    lines that have been felt. Neither is a line to be heard.
    """
    pairs: list[tuple[HumanMessage, str | None]] = []
    for message in messages:
        text = one_line(message.text)
        if text and isinstance(message, HumanMessage):
            pairs.append((message, None))
        elif text and pairs and isinstance(message, AIMessage):
            pairs[-1] = (pairs[-1][0], text[:MAX_LINE_CHARS])
    felt = {n for n, (message, _) in enumerate(pairs) if _KEY in message.response_metadata}
    last = max(felt, default=-1)
    return [
        (message, reply)
        for n, (message, reply) in enumerate(pairs)
        if n in felt
        or n == len(pairs) - 1
        or (n > last and len(one_line(message.text)) <= MAX_LINE_CHARS)
    ]


def unfelt(message: HumanMessage) -> HumanMessage:
    others = {key: value for key, value in message.response_metadata.items() if key != _KEY}
    return message.model_copy(update={"response_metadata": others})


class MessageLog:
    def __init__(self, runner: Runner, scenario: Scenario) -> None:
        self.runner, self.record = runner, SessionRecord.begin(scenario, runner.setup.settings)

    def conversation(self, messages: Sequence[AnyMessage]) -> Conversation:
        """The turns up to the first line that has not been felt."""
        conversation = Conversation(self.record)
        for index, (message, reply) in enumerate(_pairs(messages), start=1):
            if (kept := message.response_metadata.get(_KEY)) is None:
                break
            said = {"index": index, "input": one_line(message.text), "reply": reply}
            turn = checked(Turn, kept | said if isinstance(kept, dict) else kept)
            if set(turn.emotions) != set(self.record.scenario.labels) or not turn.delta:
                raise InputError("The messages were felt with other emotions. Start a new thread.")
            conversation.place(turn)
        return conversation

    async def hear(
        self, messages: Sequence[AnyMessage], reply: bool, listener: Callable[[Event], None]
    ) -> Heard:
        """Appraise every line that is new. With `reply`, the last is answered, unless it was."""
        conversation, pairs = self.conversation(messages), _pairs(messages)
        retriever, settings = Retriever(self.runner.setup.embedder), self.record.settings
        turn, felt = None, []
        for number, (message, given) in enumerate(pairs, start=1):
            if number <= len(conversation.turns):
                continue
            conversation.refuse_if_ended()
            line: dict[str, Any] = {"input": message.text, "speaker": message.name or USER}
            line["reply"] = reply and number == len(pairs) and not given
            context = conversation.context(number - 1, **line)
            now = conversation.states[-1].clock + context.minutes
            run_context = RunContext(
                partial(
                    retriever.retrieve, memories=conversation.memories, now=now, settings=settings
                ),
                listener=listener,
                facts_told=retriever.facts_told,
            )
            # Apart from the caller's run, whose events would otherwise carry the locked facts.
            run = self.runner.run(self.record.id, settings, context, run_context)
            turn = await asyncio.create_task(run, context=Context())
            conversation.place(turn.model_copy(update={"reply": turn.reply or given}))
            kept = {**message.response_metadata, _KEY: turn.model_dump(mode="json", include=_KEPT)}
            felt.append(message.model_copy(update={"response_metadata": kept}))
        head, emotions = conversation.head, conversation.states[-1].emotions
        update = {
            "messages": felt,
            "emotions": dict(emotions),
            "affect": affect_of(emotions, self.record.scenario.palette).model_dump(),
            "ending": head.ending.model_dump(include={"name", "text"})
            if head and head.ending
            else None,
        }
        return Heard(turn, update)
