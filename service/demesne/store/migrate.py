"""Brings a database up to this release's tables."""

from pathlib import Path

from sqlalchemy import URL, Connection, func, select

from demesne.rules.refusal import Unavailable
from demesne.store import backups, revisions

_MIGRATION_LOCK = int.from_bytes(b"demesne")


def migrate(url: URL, data_dir: Path | None = None) -> None:
    """All or nothing, and one process at a time. A database with tables is first backed up.

    The backup goes under `data_dir`, which for SQLite is by default the database's own folder.
    """
    if url.get_backend_name() == "sqlite":
        data_dir = data_dir or Path(url.database or "").parent
    with revisions.altering(url) as connection:
        if connection.dialect.name == "postgresql":  # SQLite's one writer is a lock already.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        current = revisions.current(connection)
        if current == revisions.latest():
            return
        if current is not None and data_dir:
            backups.back_up(url, backups.new_path(data_dir, f"before-{revisions.latest()}"))
        revisions.upgrade(connection, "head")


def require_migrated(connection: Connection) -> None:
    if revisions.current(connection) != revisions.latest():
        raise Unavailable("The database is not set up for this release. Run `demesne serve` first.")
