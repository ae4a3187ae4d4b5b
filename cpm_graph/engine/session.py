"""A conversation with one persona: the blocking face of `AsyncSession`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from pydantic import BaseModel

from cpm_graph.concurrency import blocking, blocking_stream
from cpm_graph.domain.events import Event
from cpm_graph.domain.panas import Panas
from cpm_graph.domain.rubric import Rubric
from cpm_graph.domain.turn import USER, Turn
from cpm_graph.engine.async_session import AsyncSession, Choice, Facts, Goals
from cpm_graph.engine.view import SessionView
from cpm_graph.files.library import ScenarioSource
from cpm_graph.store.documents import Shelf

M = TypeVar("M", bound=BaseModel)


class Session(SessionView):
    """Get one from an `Engine`. A method that fails leaves the session as it was.

    Any method may raise `InputError` or `StoreError`. One that adds or changes a turn may raise
    `ConflictError`, and one that asks a model `ModelError` or `BudgetError`.
    """

    @property
    def asynchronous(self) -> AsyncSession:
        """This same session, with methods to `await`."""
        return AsyncSession(self._core, self._writer)

    def say(
        self,
        line: str,
        *,
        speaker: str = USER,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Turn:
        """Say a line, and get the turn: the persona's feelings and reply.

        `speaker` names someone other than the user. `minutes` have passed since the last turn. A
        retry with the same `idempotency_key` gets the stored turn. Raises `SessionEndedError`
        after an ending.
        """
        say = self.asynchronous.say
        return blocking(
            say(line, speaker=speaker, minutes=minutes, idempotency_key=idempotency_key)
        )

    def stream(
        self,
        line: str,
        *,
        speaker: str | None = USER,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
        reply: bool | str = True,
    ) -> Iterator[Event]:
        """`say`, as events. Leaving before the last of them drops the turn.

        With no `speaker` the line is an event. `reply` may be False, or the reply's own words.
        """
        return blocking_stream(
            self.asynchronous.stream(
                line, speaker=speaker, minutes=minutes, idempotency_key=idempotency_key, reply=reply
            )
        )

    def observe(
        self,
        text: str,
        *,
        speaker: str | None = None,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Turn:
        """Have the persona appraise an event, or a `speaker`'s words, with no reply."""
        hear = self.asynchronous.observe
        return blocking(
            hear(text, speaker=speaker, minutes=minutes, idempotency_key=idempotency_key)
        )

    def warm_up(self) -> None:
        """Have the embedded model read the persona and the talk now, while the user is typing.

        It fetches and loads the local models if need be, and sends nothing to any other model.
        """
        blocking(self.asynchronous.warm_up())

    def play(self, *, reply: bool = True) -> Iterator[Event]:
        """Stream the scenario's script from where it stands, until its end or an ending."""
        return blocking_stream(self.asynchronous.play(reply=reply))

    def record_reply(self, text: str | None) -> Turn:
        """Make `text` the reply of the last turn, and count the open facts that it tells.

        None records that nothing of the reply was heard.
        """
        return blocking(self.asynchronous.record_reply(text))

    def go_on(self) -> str:
        """More words from the persona, with no appraisal. They are added to the last reply."""
        return blocking(self.asynchronous.go_on())

    def regenerate(self) -> Turn:
        """Make the last turn's reply again. The feelings stay as they are."""
        return blocking(self.asynchronous.regenerate())

    def stream_reply(self) -> Iterator[Event]:
        """`regenerate`, as events."""
        return blocking_stream(self.asynchronous.stream_reply())

    def set_emotions(self, emotions: Mapping[str, float]) -> Turn:
        """Set these intensities by hand, as a turn of kind `set`. The others stay."""
        return blocking(self.asynchronous.set_emotions(emotions))

    def set_goals(self, goals: Goals) -> Turn:
        """Replace the persona's goals from here on, as a turn of kind `set`."""
        return blocking(self.asynchronous.set_goals(goals))

    def set_facts(self, facts: Facts) -> Turn:
        """Replace the facts from here on, as a turn of kind `set`. A changed one starts untold."""
        return blocking(self.asynchronous.set_facts(facts))

    def fork(self, at: int | None = None) -> "Session":
        """A new session that holds the first `at` turns, or all of them."""
        return Session(self._core, self._core.fork(self._writer, self._count(at)))

    def what_if(
        self,
        turn: int,
        ratings: Mapping[str, float] | None = None,
        *,
        without: Sequence[str] = (),
        replies: bool = False,
    ) -> "Session":
        """A fork in which that turn had these `ratings`, or lacked the appraisers in `without`.

        The later lines are said again. The replies are kept as they were, unless `replies` is set.
        """
        made = blocking(self.asynchronous.what_if(turn, ratings, without=without, replies=replies))
        return Session(self._core, self._core.resume(made.id))

    def follow_up(self, scenario: ScenarioSource | None = None, *, minutes: float) -> "Session":
        """A meeting so many `minutes` later, in a new session that remembers this one."""
        later = blocking(self.asynchronous.follow_up(scenario, minutes=minutes))
        return Session(self._core, self._core.resume(later.id))

    def panas(self, at: int | None = None, *, seed: int = 0) -> Panas:
        """Give the PANAS after the first `at` turns, or all of them. Nothing is stored or felt."""
        return blocking(self.asynchronous.panas(at, seed=seed))

    def weigh(self, options: Sequence[str], facts: Sequence[str] = ()) -> Choice:
        """Ask the model which option the persona would take now, given these sentences."""
        return blocking(self.asynchronous.weigh(options, facts))

    def skills_in(self, line: str, rubric: Rubric) -> dict[str, str]:
        """Ask the model which of the rubric's skills a line shows, and in which words."""
        return blocking(self.asynchronous.skills_in(line, rubric))

    def shelf(self, kind: str, model: type[M]) -> Shelf[M]:
        """See `Engine.shelf`. A record whose owner is this session's id is deleted with it."""
        return Shelf(self._core.log.database, kind, model)

    def export(self, path: str | os.PathLike[str] | None = None) -> str:
        """The whole session as JSON, also written to `path` if one is given."""
        return blocking(self.asynchronous.export(path))
