"""Play many sessions' scripts side by side, with progress."""

import threading
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.pool import ThreadPool
from typing import TypeVar

from cpm_graph.domain.events import TurnFinished
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.errors import ContextOverflowError, ModelAnswerError, ModelUnavailableError

T = TypeVar("T")
Progress = Callable[[int, int], None]  # told the turns that are done, and how many there are
# After one of these, other sessions may still succeed. A wrong key or a spent budget stops all.
OWN_FAULTS = (ModelAnswerError, ModelUnavailableError, ContextOverflowError)
_ENDPOINT_JOBS = 4


class Player:
    def __init__(self, total: int, progress: Progress | None) -> None:
        self._total, self._progress, self._done = total, progress, 0
        self._lock, self._stopped = threading.Lock(), threading.Event()

    def advance(self, turns: int) -> None:
        with self._lock:
            self._done = min(self._total, self._done + turns)
            if self._progress:
                self._progress(self._done, self._total)

    def play(self, session: Session, replies: bool) -> bool:
        """Carry on from what is stored. False if it was stopped before the script's end."""
        self.advance(session.length)
        for event in session.play(reply=replies):
            if self._stopped.is_set():
                return False
            if isinstance(event, TurnFinished):
                self.advance(1)
        self.advance(len(session.scenario.turns) - session.length)  # cut off by an ending
        return True

    def each(
        self, engine: Engine, work: Callable[[T], T | None], items: Sequence[T], jobs: int | None
    ) -> Iterator[T]:
        """What `work` gives, as it comes. An error in it stops the others too."""
        pool = ThreadPool(jobs or min(engine.concurrency, _ENDPOINT_JOBS))
        try:
            yield from (made for made in pool.imap_unordered(work, items) if made is not None)
        except BaseException:
            self._stopped.set()
            raise
        finally:
            pool.terminate()
