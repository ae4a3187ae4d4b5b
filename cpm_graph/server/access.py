"""Who is asking, what they may open, and how often."""

import secrets
import threading
import time
from dataclasses import dataclass
from math import ceil
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from cpm_graph.domain.digest import digest
from cpm_graph.engine.session import Session
from cpm_graph.errors import NotFoundError
from cpm_graph.server.refusals import Refusal
from cpm_graph.server.room import Room, TheRoom
from cpm_graph.server.roster import LEARNER_PREFIX, Attempt, Learner, Link

_OWNER_SHARE = 50  # one program may speak for a whole class
_MOST_CALLERS = 50_000
_CLOSED = "Your trainer has closed this link. Your attempts are kept, and come back if it reopens."
_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class RateLimit:
    """A bucket for each caller, which refills in a minute."""

    def __init__(self) -> None:
        self._buckets: dict[str, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def take(self, caller: str, per_minute: int) -> None:
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.pop(caller, (per_minute, now))
            left = min(per_minute, left + (now - then) * per_minute / 60)
            self._buckets[caller] = left - (left >= 1), now
            if len(self._buckets) > _MOST_CALLERS:
                del self._buckets[next(iter(self._buckets))]
        if left < 1:
            wait = ceil((1 - left) * 60 / per_minute)
            said = f"The limit is {per_minute} requests a minute. Try again in {wait} s."
            raise Refusal(429, "rate_limit", said, {"Retry-After": str(wait)})


@dataclass(frozen=True)
class Caller:
    room: Room
    learner: Learner | None = None
    link: Link | None = None  # a learner's

    @property
    def is_owner(self) -> bool:
        return self.learner is None

    def session(self, session_id: str) -> Session:
        """To a learner, someone else's session does not exist."""
        if self.learner:
            attempt = self.room.roster.attempts.get(session_id)
            if attempt is None or attempt.learner != self.learner:
                raise NotFoundError("You have no attempt with that id.")
        return self.room.engine.resume(session_id)

    def own_session(self, session_id: str) -> Session:
        """One to add to. A learner's attempt stays theirs alone, whoever may read it."""
        session = self.session(session_id)
        if self.is_owner and (attempt := self.room.roster.attempts.get(session.id)):
            said = f"This is {attempt.learner.name}'s attempt. Fork it to try a line of your own."
            raise Refusal(403, "read_only", said)
        return session

    def claim(self, session: Session) -> Session:
        if self.learner and not self.room.roster.attempts.get(session.id):
            self.room.roster.attempts.put(
                session.id, Attempt(learner=self.learner), owner=session.id
            )
        return session

    def scoped(self, key: str | None) -> str | None:
        """One caller's idempotency key must not open another's session."""
        return key and digest(self.learner and self.learner.id, key)


def by_address(request: Request, room: TheRoom) -> None:
    address = request.client.host if request.client else ""
    request.app.state.rate_limit.take(f"address {address}", room.config.rate_limit)


def _caller(request: Request, room: TheRoom, credentials: _Credentials) -> Caller:
    token, wanted = credentials.credentials if credentials else "", room.config.token
    is_token = wanted is not None and secrets.compare_digest(digest(token), digest(wanted))
    learner = link = None
    if token.startswith(LEARNER_PREFIX) and not is_token:
        learner = room.roster.holder_of(token)
        link = room.roster.open_link(learner.link) if learner else None
        allowed = link is not None
        said = _CLOSED if learner else "That code is not known. Your trainer can issue a new one."
    else:
        allowed = is_token or wanted is None
        said = "This needs the server's token, or a learner's link that is still open."
    if not allowed:
        by_address(request, room)
        raise Refusal(401, "unauthorised", said, {"WWW-Authenticate": "Bearer"})
    request.state.is_owner = learner is None
    if request.method != "GET":
        limit = room.config.rate_limit * (1 if learner else _OWNER_SHARE)
        request.app.state.rate_limit.take(learner.id if learner else "owner", limit)
    return Caller(room, learner, link)


Anyone = Annotated[Caller, Depends(_caller)]


async def _owner(caller: Anyone) -> Caller:
    if not caller.is_owner:
        raise Refusal(403, "forbidden", "Only the server's owner may do that.")
    return caller


Owner = Annotated[Caller, Depends(_owner)]
