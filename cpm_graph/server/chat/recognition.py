"""Find the session that a history belongs to, by the words that were exchanged.

A history that is whole is known by a digest of all that led to each line. One that was trimmed or
summarised is looked up by its last lines and replies, and then compared with the session's turns.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from cpm_graph.domain.digest import digest
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.turn import Turn
from cpm_graph.engine.session import Session
from cpm_graph.errors import NotFoundError
from cpm_graph.server.access import Caller
from cpm_graph.server.chat.history import Pair, is_whole, was_cut_short

MAX_NEW_LINES = 50
_LAST_LOOKED_UP, _MOST_CANDIDATES = 4, 20
_STOCK_CHARS = 20  # a line or reply as short as this could be from any talk
_SUMMARIES = 2  # exchanges that a client may put in place of what it has trimmed


class Place(NamedTuple):
    """The first `felt` pairs are known, and the last of them is the session's turn `turn`."""

    session: Session
    felt: int
    turn: int
    is_whole: bool = False
    is_shared: bool = False  # whether another caller may hold this session, so it must not change


class _Felt(Frozen):
    session: str


class _Said(Frozen):
    session: str
    turn: int


def _agrees(pair: Pair, turn: Turn) -> bool:
    """A client may wrap its latest line in notes, and send it bare the next time."""
    if is_whole(pair.reply, turn.reply) and turn.reply:
        return pair.line in turn.input or turn.input in pair.line
    return pair.line == turn.input and was_cut_short(pair.reply, turn.reply)


def _run(pairs: Sequence[Pair], turns: Sequence[Turn]) -> Iterator[tuple[int, Turn]]:
    """The pairs that agree with the turns, from the end. One with no reply may be an added note."""
    left = len(turns)
    for number in reversed(range(len(pairs))):
        if left and _agrees(pairs[number], turns[left - 1]):
            left -= 1
            yield number, turns[left]
        elif left > 1 and not turns[left - 1].reply and _agrees(pairs[number], turns[left - 2]):
            left -= 2
            yield number, turns[left]
        elif pairs[number].reply or left == len(turns):
            return


class Recogniser:
    def __init__(
        self, caller: Caller, scenario: Scenario, who: str, name: str | None, sends_all: bool
    ) -> None:
        """`sends_all` says that a client which names its session sends its history too."""
        self._caller, self._name, self._sends_all = caller, name, sends_all
        # Threads of format 1 are stored under a scenario whose texts had lost their line breaks.
        unbroken = re.sub(r"(?<!\\)(?:\\n)+ *", " ", scenario.model_dump_json())
        engine, scope = caller.room.engine, digest(caller.learner, who, unbroken)
        self.scope = digest(scope, name) if name else scope
        self._threads, self._said = engine.shelf("thread", _Felt), engine.shelf("said", _Said)

    def names(self, pairs: Sequence[Pair]) -> list[str]:
        names, so_far = [], self.scope
        for line, reply in pairs:
            names.append(name := digest(so_far, line))
            so_far = digest(name, reply)
        return names

    def named(self) -> Session | None:
        """The session that the client calls by this name, or whose id it is."""
        if not self._name:
            return None
        kept = self._threads.get(self.scope)
        with suppress(NotFoundError):
            session = self._caller.session(kept.session if kept else self._name)
            return session if kept or session.id == self._name else None
        return None

    def place(self, pairs: Sequence[Pair]) -> Place | None:
        if session := self.named():
            return self._in_named(session, pairs)
        whole = self._whole(pairs)
        if whole and whole.felt >= len(pairs) - 1:
            return whole
        return self._trimmed(pairs, beyond=whole.felt if whole else 0) or whole

    def _in_named(self, session: Session, pairs: Sequence[Pair]) -> Place:
        """With nothing in common, only the last line is taken to be new."""
        turns = session.history
        for felt in range(len(pairs), max(0, len(pairs) - MAX_NEW_LINES), -1):
            is_new = felt == len(pairs) and not pairs[-1].reply
            ends = range(len(turns), 0, -1)[: 1 if is_new else None]
            for end in ends:
                # Its last reply may have been edited.
                last = pairs[felt - 1]._replace(reply=None)
                is_next = felt == len(pairs) - 1 and last.line == turns[end - 1].input
                run = list(
                    _run([*pairs[: felt - 1], last] if is_next else pairs[:felt], turns[:end])
                )
                # The same line twice running is a retry only if what came before it agrees too.
                if len(run) > (is_new and not (self._sends_all and len(turns) == 1)):
                    return Place(session, felt, end)
        return Place(session, len(pairs) - 1, 0)

    def _whole(self, pairs: Sequence[Pair]) -> Place | None:
        names = self.names(pairs)
        known = self._threads.among(names[-MAX_NEW_LINES - 1 :])
        if not (felt := max((n for n, name in enumerate(names, 1) if name in known), default=0)):
            return None
        name = names[felt - 1]
        by_reply = self._threads.get(digest(name, pairs[felt - 1].reply))
        session = self._caller.session((by_reply or known[name]).session)
        is_whole_reply = is_whole(pairs[felt - 1].reply, session.history[felt - 1].reply)
        is_shared = not is_whole_reply and bool(self._threads.get(digest(name, 0)))
        return Place(session, felt, felt, True, is_shared)

    def _trimmed(self, pairs: Sequence[Pair], beyond: int) -> Place | None:
        for felt in range(len(pairs), max(beyond, len(pairs) - _LAST_LOOKED_UP), -1):
            keys = [digest(self.scope, words) for words in pairs[felt - 1] if words]
            marks = {
                (said.session, said.turn)
                for key in keys
                for said in self._said.between(f"{key}0", f"{key}z", _MOST_CANDIDATES).values()
            }
            places = [Place(self._caller.session(name), felt, turn) for name, turn in sorted(marks)]
            fitting = [place for place in places if self._is_convincing(pairs, place)]
            # A talk is carried on from its end far more often than from its middle.
            fitting = [p for p in fitting if p.turn == p.session.length] or fitting
            starts = {place.session.history[0].id for place in fitting}
            if len(starts) == 1:  # forks share their first turn, and two callers' talks do not
                return max(fitting, key=lambda place: place.session.history[-1].created)
        return None

    @staticmethod
    def _is_convincing(pairs: Sequence[Pair], place: Place) -> bool:
        turns = place.session.history[: place.turn]
        if not (run := list(_run(pairs[: place.felt], turns))):
            return False
        first, its_turn = run[-1]
        before = [pair for pair in pairs[:first] if pair.reply]
        pinned = list(takewhile(lambda both: _agrees(*both), zip(before, turns, strict=False)))
        strange = len(before) - len(pinned)
        # An earlier line that differs, with nothing left out, is an edit or another talk.
        if strange and (
            len(before) >= its_turn.index - 1 or (strange > _SUMMARIES and len(run) < 3)
        ):
            return False
        heard = [pairs[number] for number, _ in run if pairs[number].reply]
        is_telling = any(min(len(p.line), len(p.reply or "")) > _STOCK_CHARS for p in heard)
        return bool(heard) and (len(run) + len(pinned) > 1 or (is_telling and not strange))

    def mark(self, session: Session, turn: Turn, names: Sequence[str]) -> None:
        """`names` are of the whole history that led to this turn, if the client sent it whole."""
        keys = {digest(self.scope, words) for words in (turn.input, turn.reply) if words}
        said = _Said(session=session.id, turn=turn.index)
        self._said.put_all([f"{key}{session.id}{turn.index}" for key in keys], said, session.id)
        if names := [self.scope] if self._name else names:
            self._threads.put_all(names, _Felt(session=session.id), session.id)
