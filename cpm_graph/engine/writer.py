"""One session's turns, from a line to the commit."""

import threading
from collections.abc import AsyncGenerator, Iterable, Mapping
from contextlib import aclosing
from typing import Any

from cpm_graph.concurrency import in_thread
from cpm_graph.domain.disclosure import known_facts
from cpm_graph.domain.events import Event, ReplyRestarted, ReplyText, TurnFinished
from cpm_graph.domain.fields import MAX_LINE_CHARS, with_breaks
from cpm_graph.domain.settings import checked_key
from cpm_graph.domain.trace import EARLIER_REPLY, NodeTrace, Usage
from cpm_graph.domain.turn import Given, Turn, TurnContext
from cpm_graph.engine.conversation import Conversation, script_input
from cpm_graph.engine.runner import Runner
from cpm_graph.errors import ConflictError, InputError
from cpm_graph.graph.state import RunContext
from cpm_graph.log import get_logger
from cpm_graph.memory.retriever import Retriever
from cpm_graph.store.log import Advance, TurnLog

log = get_logger(__name__)
_SEEDS_FOR_A_TURN = 16
Events = AsyncGenerator[Event, None]


async def finished(events: Events) -> Turn:
    [turn] = [event.turn async for event in events if isinstance(event, TurnFinished)]
    return turn


class Writer:
    """Its view of the session is a cache: the store's head decides every commit."""

    def __init__(
        self, runner: Runner, turn_log: TurnLog, conversation: Conversation, retriever: Retriever
    ) -> None:
        self.runner, self.log, self.conversation = runner, turn_log, conversation
        self.id, self.retriever = conversation.record.id, retriever
        self.settings = runner.settings_for(conversation.record.settings)
        self.lock = threading.RLock()
        self._whole: dict[str, Turn] = {}

    def refresh(self) -> None:
        with self.lock:
            self.conversation = Conversation(*self.log.load(self.id))

    def whole(self, turns: list[Turn]) -> list[Turn]:
        """These turns with their traces, which are read when first asked for."""
        if unread := {turn.id: turn for turn in turns if turn.id not in self._whole}:
            for turn_id, trace in self.log.traces(list(unread)).items():
                self._whole[turn_id] = unread[turn_id].model_copy(update={"trace": trace})
        return [self._whole[turn.id] for turn in turns]

    async def take_turn(
        self, line: Mapping[str, Any], key: str | None = None, given_reply: str | None = None
    ) -> Events:
        conversation = self.conversation.up_to()  # `lock` can be held long, so not on the loop
        context, head = conversation.context(len(conversation.turns), **line), conversation.head
        memories, now = conversation.memories, conversation.states[-1].clock
        seed, typed = conversation.record.seed, with_breaks(line["input"])
        run_context = RunContext(
            lambda seen: self.retriever.retrieve(seen, memories, now + seen.minutes, self.settings),
            facts_told=self.retriever.facts_told,
            seed=None if seed is None else seed + context.index * _SEEDS_FOR_A_TURN,
        )
        turn, streamed = None, False
        try:
            # Before any model is paid.
            if (turn := await in_thread(self._stored_or_ready, key, context, head)) is None:
                streamed = True
                stream = self.runner.stream(self.id, self.settings, context, run_context)
                async with aclosing(stream):
                    async for made in stream:
                        if not isinstance(made, Turn):
                            yield made
                assert isinstance(made, Turn)
                reply = await self._given(context, made, given_reply) if given_reply else {}
                own = {"parent": head and head.id, "typed": typed if "\n" in typed else None}
                turn = made.model_copy(update=own | reply)
                await in_thread(self._commit, head, turn, key)
                yield TurnFinished(turn=turn)
                return
        except ConflictError:
            if (turn := await in_thread(self._stored_under, key, context)) is None:
                raise
        if streamed:
            yield ReplyRestarted()  # what was streamed so far is not the reply that won
        if turn.reply:
            yield ReplyText(text=turn.reply)
        yield TurnFinished(turn=turn)

    async def play(self, reply: bool) -> Events:
        script = self.conversation.record.scenario.turns
        while (done := self.conversation.states[-1].lines_heard) < len(script):
            if (head := self.conversation.head) and head.ending:
                return
            line = script[done]
            async with aclosing(
                self.take_turn(script_input(line, reply), None, line.reply)
            ) as turn:
                async for event in turn:
                    yield event

    async def say_again(self, turns: Iterable[Turn], replies: bool = False, **more: Any) -> None:
        """Another session's lines, up to an ending. Their replies are kept, or else made anew."""
        for turn in turns:
            if turn.given:
                await in_thread(self.set, turn.given)
            elif (head := self.conversation.head) and head.ending:
                break
            else:
                line = {"input": turn.typed or turn.input, "speaker": turn.speaker, **more}
                line |= {"minutes": turn.minutes, "reply": replies and bool(turn.reply)}
                await finished(self.take_turn(line, None, None if replies else turn.reply))

    async def regenerate(self) -> Events:
        head = await in_thread(self._last_heard, "regenerate")
        context = self.conversation.context_of(head, appraised=head)
        await in_thread(self._check_head, head)
        async with aclosing(
            self.runner.stream(
                self.id, self.settings, context, RunContext(facts_told=self.retriever.facts_told)
            )
        ) as run:
            async for redone in run:
                if not isinstance(redone, Turn):
                    yield redone
        assert isinstance(redone, Turn)
        replies = [run for run in redone.trace if run.node == "response"]
        turn = redone.with_trace(_with_replies(head, replies))
        turn = turn.amended(usage=Usage.total([head.usage, redone.usage]))
        await in_thread(self._commit, head, turn)
        yield TurnFinished(turn=turn)

    async def go_on(self) -> str:
        """More words with no appraisal, as if into a silence. They are added to the last reply."""
        conversation, head = self.conversation, self.conversation.head
        state, count = conversation.states[-1], len(conversation.turns)
        still = dict.fromkeys(state.emotions, 0.0)
        felt: dict[str, Any] = {
            "emotions": state.emotions,
            "mood": state.mood,
            "unlocked": state.unlocked,
        }
        pause = Turn(index=count + 1, kind="speech", input="...", decay=still, delta=still, **felt)
        context = conversation.context(count, input=pause.input, appraised=pause)
        made = await self.runner.run(self.id, self.settings, context, RunContext())
        if head and head.kind != "set":
            whole = f"{head.reply or ''} {made.reply}".strip()[:MAX_LINE_CHARS]
            await self.record_reply(whole, made.usage)
        return str(made.reply)

    async def record_reply(self, text: str | None, spent: Usage | None = None) -> Turn:
        head = await in_thread(self._last_heard, "reply to")
        said = await self._given(self.conversation.context_of(head), head, text)
        replies = [r for r in head.trace if r.node == "response" and r.reason != "discarded"]
        if head.reply and not replies:  # it came from a script
            replies = [NodeTrace(node="response", round=0, status="skipped", result=head.reply)]
        replaced = {"reason": "replaced", "note": "This reply was replaced by the next."}
        given: dict[str, Any] = {"reason": "given", "note": "The caller gave this reply."}
        replies = [run.model_copy(update=replaced) for run in replies]
        replies.append(NodeTrace(node="response", round=0, status="skipped", result=text, **given))
        turn = head.with_trace(_with_replies(head, replies))
        usage = Usage.total([head.usage, spent or Usage()])
        turn = turn.amended(**said, notes=(), direction=None, usage=usage)
        await in_thread(self._commit, head, turn)
        return turn

    async def _given(self, context: TurnContext, turn: Turn, reply: str | None) -> dict[str, Any]:
        facts = known_facts(context.scenario, turn.unlocked)
        told = await self.retriever.facts_told(facts, turn.input, reply) if reply else ()
        return {"reply": reply, "disclosed": told}

    def set(self, given: Given) -> Turn:
        with self.lock:
            head, turn = self.conversation.head, self.conversation.turn_that_sets(given)
        self._commit(head, turn)
        return turn

    def _last_heard(self, wish: str) -> Turn:
        head = self.conversation.head
        if head is None or head.kind == "set":
            raise InputError(
                f"The session does not end on a line or event, so there is none to {wish}."
            )
        return self.whole([head])[0]

    def _stored_or_ready(
        self, key: str | None, context: TurnContext, head: Turn | None
    ) -> Turn | None:
        if turn := self._stored_under(key, context):
            return turn
        self._check_head(head)
        self.conversation.refuse_if_ended()
        return None

    def _stored_under(self, key: str | None, context: TurnContext) -> Turn | None:
        if key is None or (position := self.log.position_of(self.id, checked_key(key))) is None:
            return None
        head = self.conversation.head
        if head is None or self.log.head(self.id) != head.id:
            self.refresh()
        [turn] = self.whole([self.conversation.turns[position - 1]])
        if (turn.input, turn.speaker) != (context.input, context.speaker):
            raise InputError(f"The idempotency key was used for another line, on turn {position}.")
        return turn

    def _check_head(self, head: Turn | None) -> None:
        if self.log.head(self.id) != (head.id if head else None):
            self.refresh()
            raise ConflictError.on(self.id)

    def _commit(self, head: Turn | None, turn: Turn, key: str | None = None) -> None:
        with self.lock:
            try:
                self.log.commit(Advance(self.id, head.id if head else None, turn, key))
            except ConflictError:
                self.refresh()
                raise
            self.conversation.place(turn)
            self._whole[turn.id] = turn
        log.info("turn stored", session=self.id, turn=turn.index, calls=turn.usage.calls)


def _with_replies(turn: Turn, replies: list[NodeTrace]) -> list[NodeTrace]:
    """The norm stays, and says so: its prompt quotes a reply that the turn no longer holds."""
    stale = {"reason": "earlier_reply", "note": EARLIER_REPLY}
    last_round = {"round": turn.critic.revisions if turn.critic else 0}
    return [
        *(
            run.model_copy(update=stale) if run.node == "norm" and run.calls else run
            for run in turn.trace
            if run.node != "response" or run.reason == "discarded"
        ),
        *(run.model_copy(update=last_round) for run in replies),
    ]
