"""The user with several personas. Each hears for itself, and speaks when addressed or moved."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Self

from cpm_graph.domain.events import Event, TurnFinished
from cpm_graph.domain.fields import IF_USED, Frozen, Typed, one_line
from cpm_graph.domain.settings import checked, checked_key
from cpm_graph.domain.turn import USER, Turn
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.errors import ConflictError, InputError, SessionEndedError
from cpm_graph.world.cast import Cast, Company, Records
from cpm_graph.world.files import Source, load_group
from cpm_graph.world.impressions import impressions
from cpm_graph.world.scene import GroupScene

Listener = Callable[[str, Event], None]
_MOVED_TO_SPEAK = 0.75
_MOST_SPEAKERS = 3
_TITLE = r"(?:mr|mrs|ms|miss|mx|dr|prof)\.?"
_PAUSE = r"(?:[,.!?;:\u2013\u2014\u2026\u060c\u3001\u3002]| - )"
_LEAD_IN = r"\b(?:and|so|hi|hello|hey|morning|afternoon|evening|thanks|thank you|sorry|please)"


class Utterance(Frozen):
    """`heard` gives each hearer's turn, by its index in that member's session."""

    speaker: str
    text: Typed
    heard: dict[str, int]


class Round(Frozen):
    """One line of the user's, and then all that the members said."""

    index: int
    utterances: tuple[Utterance, ...]
    key: str | None = None
    heard_by: Annotated[tuple[str, ...], IF_USED] = ()  # if it was an aside


class _Record(Company):
    scene: GroupScene


def _records(engine: Engine) -> Records[_Record]:
    return Records(engine, "group", _Record)


class Group:
    """A round is stored whole, for every member, or not at all."""

    def __init__(self, engine: Engine, record: _Record) -> None:
        self._engine, self.id, self.scene = engine, record.id, record.scene
        self._cast = Cast(engine, "group", record, Round)

    @classmethod
    def start(cls, engine: Engine, scene: Source | GroupScene) -> Self:
        loaded = load_group(scene)
        return cls._of(
            engine, loaded, [engine.start(loaded.scenario_of(m)) for m in loaded.members]
        )

    @classmethod
    def _of(
        cls,
        engine: Engine,
        scene: GroupScene,
        sessions: Sequence[Session],
        rounds: Sequence[Round] = (),
    ) -> Self:
        ids = {name: session.id for name, session in zip(scene.names, sessions, strict=True)}
        record = _Record(scene=scene, sessions=ids)
        _records(engine).shelf.put(record.id, record)
        if rounds:
            cast = Cast(engine, "group", record, Round)
            for done in rounds:
                cast.store(done.model_copy(update={"key": None}))
        return cls(engine, record)

    @classmethod
    def resume(cls, engine: Engine, group_id: str) -> Self:
        return cls(engine, _records(engine).find(group_id))

    @staticmethod
    def stored(engine: Engine) -> dict[str, GroupScene]:
        return {name: record.scene for name, record in _records(engine).shelf.all().items()}

    @staticmethod
    def members(engine: Engine) -> dict[str, dict[str, str]]:
        """Each stored group's sessions, by the member's name."""
        return {name: record.sessions for name, record in _records(engine).shelf.all().items()}

    @property
    def rounds(self) -> list[Round]:
        return list(self._cast.steps)

    def session(self, member: str) -> Session:
        """A member's own session, for its emotions, turns, traces and debrief."""
        return self._cast.stored_session(member)

    def impressions(self, member: str) -> dict[str, float]:
        """How this member sees each speaker, from -1 to 1."""
        own = self._cast.members[self._cast.named(member)]
        return impressions(own.scenario, own.history)

    def say(
        self,
        line: str,
        *,
        heard_by: Sequence[str] = (),
        idempotency_key: str | None = None,
        listener: Listener | None = None,
    ) -> Round:
        """`heard_by` makes it an aside: the others hear neither the line nor its answers."""
        text = checked(Utterance, {"speaker": USER, "text": line, "heard": {}}).text
        key = None if idempotency_key is None else checked_key(idempotency_key)
        names = [heard_by] if isinstance(heard_by, str) else heard_by
        within = list(dict.fromkeys(map(self._cast.named, names))) or self.scene.names
        try:
            with self._cast.together():
                if earlier := self._stored_under(key, text):
                    return earlier
                said = tuple(self._talk(text, within, listener or (lambda name, event: None)))
                aside = within if len(within) < len(self.scene.names) else ()
                index = len(self.rounds) + 1
                done = Round(index=index, utterances=said, key=key, heard_by=tuple(aside))
                self._cast.store(done)
                return done
        except ConflictError:  # a retry can overlap the round that it repeats
            if earlier := self._stored_under(key, text):
                return earlier
            raise

    def fork(self, at: int | None = None) -> Self:
        """A new group that holds the first `at` rounds, or all of them."""
        if at is not None and not 0 <= at <= len(self.rounds):
            raise InputError(f"'at' must be from 0 to {len(self.rounds)}.")
        kept = self.rounds[:at]
        lengths = {n: i for done in kept for said in done.utterances for n, i in said.heard.items()}
        forks = [self.session(name).fork(lengths.get(name, 0)) for name in self.scene.names]
        return self._of(self._engine, self.scene, forks, kept)

    @staticmethod
    def delete_stored(engine: Engine, group_id: str) -> str:
        """Delete a group with its sessions, and return its whole id."""
        return _records(engine).delete(group_id)

    def _stored_under(self, key: str | None, text: str) -> Round | None:
        earlier = next((done for done in self.rounds if key and done.key == key), None)
        if earlier and earlier.utterances[0].text != text:
            raise InputError("The idempotency key was used for another line.")
        return earlier

    def _talk(self, text: str, within: Sequence[str], listener: Listener) -> Iterator[Utterance]:
        members, speaker, spoken = self._cast.members, USER, list[str]()
        waiting: list[str] = []
        if all(members[name].ending for name in within):
            raise SessionEndedError("Everyone who could hear this has left. Fork an earlier round.")

        def through(name: str, events: Iterator[Event]) -> Turn:
            for event in events:
                listener(name, event)
            assert isinstance(event, TurnFinished)
            return event.turn

        while True:
            minutes = int(speaker == USER)
            heard = {
                name: through(
                    name, members[name].stream(text, speaker=speaker, minutes=minutes, reply=False)
                )
                for name in within
                if name != speaker and not members[name].ending
            }
            yield Utterance(
                speaker=speaker, text=text, heard={n: t.index for n, t in heard.items()}
            )
            waiting = [*self._wanting(text, heard, someone=speaker == USER), *waiting]
            waiting = [name for name in waiting if name not in spoken]
            if not waiting or len(spoken) >= _MOST_SPEAKERS:
                return
            spoken.append(speaker := waiting[0])
            text = str(through(speaker, members[speaker].stream_reply()).reply)

    def _wanting(self, text: str, heard: dict[str, Turn], someone: bool) -> list[str]:
        """Those addressed, then those moved. The user's line is never left unanswered."""
        stirred = {name: max(map(abs, turn.delta.values())) for name, turn in heard.items()}
        by_feeling = sorted(heard, key=lambda name: -stirred[name])
        called = [
            n
            for n in heard
            if self._addresses(one_line(text), self._cast.members[n].scenario.persona.name)
        ]
        moved = [n for n in by_feeling if stirred[n] >= _MOVED_TO_SPEAK or heard[n].ending]
        return [*called, *moved] or by_feeling[:someone]

    def _addresses(self, text: str, full_name: str) -> bool:
        """A name set off by punctuation is a call. Inside a sentence it is only a mention."""
        parts = [part for member in self.scene.members for part in member.persona.name.split()]
        own = [
            p
            for p in full_name.split()
            if parts.count(p) == 1 and not re.fullmatch(_TITLE, p.lower())
        ]
        name = "|".join(re.escape(_plain(form)) for form in (full_name, *own))
        before, after = rf"(?:^|{_PAUSE} ?|{_LEAD_IN} )", rf"(?: and \w+)?(?: ?{_PAUSE}|$)"
        return bool(re.search(rf"{before}(?:{_TITLE} )?(?:{name}){after}", _plain(text)))


def _plain(text: str) -> str:
    """Full-width punctuation as ASCII, and `Mr. Tan` as `mr tan`."""
    return re.sub(rf"\b({_TITLE})\.", r"\1", unicodedata.normalize("NFKC", text).casefold())
