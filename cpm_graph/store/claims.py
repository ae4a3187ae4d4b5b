"""A name that one worker holds at a time. A worker that dies lets go, with no timeout."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from cpm_graph.store.database import Database


@contextmanager
def claim(database: Database, name: str) -> Iterator[bool]:
    digest = sha256(ascii(name).encode()).digest()[:8]
    if database.is_memory:  # no other worker can reach it
        yield True
    elif database.is_sqlite:
        lock = FileLock(Path(f"{database.name}-claims") / digest.hex())
        with suppress(Timeout):
            lock.acquire(blocking=False)
        try:
            yield lock.is_locked
        finally:
            lock.release()
    else:
        number = sa.literal(int.from_bytes(digest, signed=True), sa.BigInteger)
        with database.apart() as connection:
            yield bool(connection.scalar(sa.select(sa.func.pg_try_advisory_lock(number))))
