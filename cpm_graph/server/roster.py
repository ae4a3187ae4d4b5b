"""A trainer's links, the learners who joined through them, and their attempts."""

import secrets
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime

from pydantic import Field

from cpm_graph.domain.digest import digest
from cpm_graph.domain.fields import Frozen, Name
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.turn import new_id
from cpm_graph.engine.engine import Engine
from cpm_graph.errors import NotFoundError

LEARNER_PREFIX = "learner-"
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


class Link(Frozen):
    """It holds its own copy of the case, so an edit cannot change a class's exercise unasked."""

    id: str
    scenario: Scenario
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))
    name: Name | None = None
    case: str | None = None  # format 1 did not keep the case's name
    open: bool = True


class Learner(Frozen):
    id: str
    name: Name
    link: str


class Attempt(Frozen):
    learner: Learner
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


class Roster:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._links = engine.shelf("link", Link)
        self._learners = engine.shelf("learner", Learner)  # by the digest of the token
        self.attempts = engine.shelf("attempt", Attempt)  # by session

    def save(self, link: Link) -> Link:
        self._links.put(link.id, link)
        return link

    def links(self) -> dict[str, Link]:
        """Oldest first. Format 1 deleted a link to close it, so that one is made up again."""
        links = self._links.all()
        for session, attempt in self.attempts.all().items():
            if (name := attempt.learner.link) not in links:
                scenario = self._engine.resume(session).scenario
                links[name] = Link(id=name, scenario=scenario, created=attempt.created, open=False)
        return dict(sorted(links.items(), key=lambda pair: pair[1].created))

    def link(self, link_id: str) -> Link:
        if found := self._links.get(link_id) or self.links().get(link_id):
            return found
        raise NotFoundError("There is no such link.")

    def open_link(self, link_id: str) -> Link | None:
        return link if (link := self._links.get(link_id)) and link.open else None

    def learners(self, link_id: str) -> dict[str, Learner]:
        return {who.id: who for who in self._learners.all().values() if who.link == link_id}

    def learner(self, link_id: str, learner_id: str) -> Learner:
        if found := self.learners(link_id).get(learner_id):
            return found
        raise NotFoundError("That link has no such learner.")

    def is_taken(self, link_id: str, name: str) -> bool:
        return any(_plain(who.name) == _plain(name) for who in self.learners(link_id).values())

    def holder_of(self, token: str) -> Learner | None:
        return self._learners.get(digest(token))

    def join(self, link: Link, name: str) -> str:
        return self._new_token(Learner(id=new_id(), name=name, link=link.id))

    def _new_token(self, learner: Learner) -> str:
        """79 random bits, in a form that a person can copy by hand. Only its digest is stored."""
        groups = ("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(4))
        token = LEARNER_PREFIX + "-".join(groups)
        self._learners.put(digest(token), learner)
        return token

    def reissue(self, learner: Learner) -> str:
        """The old token stops working, since it may be in other hands."""
        token = self._new_token(learner)
        self._revoke(learner, but=digest(token))
        return token

    def _revoke(self, learner: Learner, but: str = "") -> None:
        for name, holder in self._learners.all().items():
            if holder == learner and name != but:
                self._learners.remove(name)

    def erase(self, learner: Learner) -> None:
        """Their attempts, any copy that the owner forked from one, and their name."""
        own = {name for name, made in self.attempts.all().items() if made.learner == learner}
        for info in reversed(self._engine.sessions()):  # a fork comes after its parent
            if info.forked_from in own:
                own.add(info.id)
        for session in own:
            with suppress(NotFoundError):
                self._engine.delete(session)
        self._revoke(learner)
