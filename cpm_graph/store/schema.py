"""The tables, the format version, and the steps from each version to the next."""

from collections.abc import Callable

import sqlalchemy as sa

from cpm_graph.errors import StoreError

metadata = sa.MetaData()
format_version = sa.Table("cpm_format", metadata, sa.Column("version", sa.Integer, nullable=False))

# Turns form a tree for each family: a session and its forks. A turn outlives the session that
# made it for as long as a fork descends from it, so `session` is no foreign key.
turns = sa.Table(
    "cpm_turns",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("parent", sa.Text, sa.ForeignKey("cpm_turns.id"), index=True),
    sa.Column("family", sa.Text, nullable=False, index=True),
    sa.Column("session", sa.Text, nullable=False),
    sa.Column("key", sa.Text),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
    sa.Column("trace", sa.LargeBinary, nullable=False),
    sa.UniqueConstraint("session", "key"),
)
sessions = sa.Table(
    "cpm_sessions",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("family", sa.Text, nullable=False, index=True),
    sa.Column("key", sa.Text, unique=True),
    sa.Column("head", sa.Text, sa.ForeignKey("cpm_turns.id"), index=True),
    sa.Column("length", sa.Integer, nullable=False),
    sa.Column("created", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("persona", sa.Text, nullable=False),
    sa.Column("forked_from", sa.Text),
    sa.Column("body", sa.LargeBinary, nullable=False),
)
# What the layers above sessions keep: group scenes, towns, cases, links and attempts.
documents = sa.Table(
    "cpm_documents",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("created", sa.Text, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
)

# MIGRATIONS[n] takes a database from version n + 1 to n + 2.
MIGRATIONS: list[Callable[[sa.Connection], None]] = []
_ADVISORY_LOCK = 0x63706D67


def current_version() -> int:
    return len(MIGRATIONS) + 1


def stored_version(connection: sa.Connection) -> int | None:
    if not sa.inspect(connection).has_table(format_version.name):
        return None
    version = connection.scalar(sa.select(format_version.c.version))
    if not isinstance(version, int) or version < 1:
        raise StoreError("is damaged: it has lost its format version. Restore a backup.")
    if version > current_version():
        raise StoreError(
            f"has format version {version}, and this cpm-graph reads up to {current_version()}. "
            "It was written by a newer release: upgrade cpm-graph."
        )
    return version


def upgrade(connection: sa.Connection) -> None:
    """Create or migrate, inside the caller's transaction, so a failure leaves the old format."""
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    version = stored_version(connection)
    if version is None:
        metadata.create_all(connection)
        connection.execute(format_version.insert().values(version=current_version()))
        return
    for migrate in MIGRATIONS[version - 1 :]:
        migrate(connection)
    connection.execute(format_version.update().values(version=current_version()))
