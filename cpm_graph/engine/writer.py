"""One session's turns, from a line to the commit."""

import threading
from collections.abc import Generator, Mapping
from typing import Any

from cpm_graph.agents.speech import sentences
from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.disclosure import ending_reached, unlocked_by
from cpm_graph.domain.events import Event, ReplyRestarted, ReplyText, TurnFinished
from cpm_graph.domain.fields import MAX_NAME_CHARS, Emotions, printable
from cpm_graph.domain.record import Memory
from cpm_graph.domain.trace import NodeTrace, Usage
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.engine.conversation import Conversation, script_input
from cpm_graph.engine.runner import Runner
from cpm_graph.errors import ConflictError, InputError, ModelError, SessionEndedError
from cpm_graph.graph.state import Loan
from cpm_graph.log import get_logger
from cpm_graph.memory.index import MemoryIndex, near_topics
from cpm_graph.store.log import Advance, TurnLog

log = get_logger(__name__)
Events = Generator[Event, None, None]
EARLIER_REPLY = "Formed before the turn's reply was replaced."


class Writer:
    """Its view of the session is a cache: the store's head decides every commit."""

    def __init__(self, runner: Runner, turn_log: TurnLog, conversation: Conversation) -> None:
        self.runner, self.log, self.conversation = runner, turn_log, conversation
        self.id = conversation.record.id
        self.settings = runner.settings_for(conversation.record.settings)
        self.lock = threading.RLock()
        self._index = MemoryIndex(runner.setup.embedder)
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

    def take_turn(
        self,
        line: Mapping[str, Any],
        key: str | None = None,
        cancelled: threading.Event | None = None,
        given_reply: str | None = None,
    ) -> Events:
        with self.lock:
            conversation, head = self.conversation, self.conversation.head
            context = conversation.context(len(conversation.turns), **line)
            memories, now = list(conversation.memories), conversation.states[-1].clock
        turn = self._stored_under(key, context)
        if turn is None:
            loan = Loan(
                retrieve=lambda seen: self.retrieve(seen, memories, now + seen.minutes),
                cancelled=cancelled or threading.Event(),
            )
            try:
                self._check_head(head)  # before any model is paid
                if head and head.ending:
                    raise SessionEndedError(
                        f"The conversation ended on turn {head.index} ({head.ending.name}). "
                        "Fork it at an earlier turn to try again."
                    )
                turn = yield from self.runner.stream(self.id, self.settings, context, loan)
                reply = {"reply": given_reply} if given_reply else {}
                turn = turn.model_copy(update={"parent": head.id if head else None, **reply})
                self._commit(head, turn, key)
            except ConflictError:
                if (turn := self._stored_under(key, context)) is None:
                    raise
                # What was streamed so far is not the reply that won.
                yield ReplyRestarted()
                if turn.reply:
                    yield ReplyText(text=turn.reply)
        elif turn.reply:
            yield ReplyText(text=turn.reply)
        yield TurnFinished(turn=turn)

    def play(self, reply: bool, cancelled: threading.Event | None = None) -> Events:
        script = self.conversation.record.scenario.turns
        while (done := self.conversation.lines_heard) < len(script):
            if (head := self.conversation.head) and head.ending:
                return
            line = script[done]
            yield from self.take_turn(script_input(line, reply), None, cancelled, line.reply)

    def regenerate(self, cancelled: threading.Event | None = None) -> Events:
        with self.lock:
            [head] = self.whole([self._last_heard("regenerate")])
            context = self.conversation.context_of(head, appraised=head)
        self._check_head(head)
        loan = Loan(cancelled=cancelled or threading.Event())
        redone = yield from self.runner.stream(self.id, self.settings, context, loan)
        round_ = head.critic.revisions if head.critic else 0
        trace = _without_reply(head)
        trace += [
            r.model_copy(update={"round": round_}) for r in redone.trace if r.node == "response"
        ]
        turn = redone.with_trace(trace).amended(usage=Usage.total([head.usage, redone.usage]))
        self._commit(head, turn)
        yield TurnFinished(turn=turn)

    def record_reply(self, text: str) -> Turn:
        with self.lock:
            [head] = self.whole([self._last_heard("reply to")])
        trace = tuple(_without_reply(head))
        turn = head.amended(reply=text, direction=None, notes=(), disclosed=(), trace=trace)
        self._commit(head, turn)
        return turn

    def set_emotions(self, emotions: Mapping[str, float]) -> Turn:
        with self.lock:
            conversation, head = self.conversation, self.conversation.head
            state, scenario = conversation.states[-1], conversation.record.scenario
            context = conversation.context(len(conversation.turns), input="set", emotions=emotions)
        new = state.emotions | context.emotions
        turn = Turn(
            parent=head.id if head else None,
            index=context.index,
            kind="set",
            input=", ".join(f"{label} = {value:g}" for label, value in context.emotions.items()),
            decay=dict.fromkeys(new, 0.0),
            delta={label: round(new[label] - state.emotions[label], 3) for label in new},
            emotions=new,
            mood=state.mood,
            unlocked=unlocked_by(scenario, state.unlocked, new),
            ending=ending_reached(scenario, context.index, new),
        )
        self._commit(head, turn)
        return turn

    def _last_heard(self, wish: str) -> Turn:
        head = self.conversation.head
        if head is None or head.kind == "set":
            raise InputError(
                f"The session does not end on a line or event, so there is none to {wish}."
            )
        return head

    def retrieve(self, context: TurnContext, memories: list[Memory], now: float) -> Retrieval:
        memories = memories if self.settings.memory else []
        weights, embedder = self.settings.recall, self.runner.setup.embedder
        try:
            found = self._index.search(memories, context.input, now, weights)
            spoken = sentences(context.input) if context.speaker else []
            return Retrieval(
                memories=found, topics=near_topics(embedder, context.scenario.facts, spoken)
            )
        except ModelError as error:
            note = f"{error} Memories are ranked by recency and salience alone."
            log.warning("recall without embeddings", why=note)
            return Retrieval(memories=self._index.search(memories, None, now, weights), note=note)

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


def _without_reply(turn: Turn) -> list[NodeTrace]:
    """The norm stays, and says so: its prompt quotes a reply that the turn no longer holds."""
    return [
        run.model_copy(update={"note": EARLIER_REPLY}) if run.node == "norm" and run.calls else run
        for run in turn.trace
        if run.node != "response"
    ]


def set_by_hand(turn: Turn) -> Emotions:
    """What a turn of kind `set` was given, even an intensity that stood there already."""
    labels = {part.partition(" = ")[0] for part in turn.input.split(", ")}
    return {label: value for label, value in turn.emotions.items() if label in labels}


def checked_key(key: str) -> str:
    if not isinstance(key, str) or not 0 < len(key) <= MAX_NAME_CHARS or printable(key) != key:
        raise InputError(f"An idempotency key is 1 to {MAX_NAME_CHARS} printable characters.")
    return key
