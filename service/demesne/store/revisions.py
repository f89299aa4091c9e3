"""The revisions of the database's tables, through Alembic."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine

from demesne.rules.refusal import Unavailable
from demesne.store.database import sqlite_engine

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the migrations inside the package; a checkout keeps them at its top.
MIGRATIONS = next(path for base in (_PACKAGE, _PACKAGE.parents[1]) if (path := base / "migrations").is_dir())


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


@cache
def known() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


def latest() -> str:
    return known()[0]


def current(connection: Connection) -> str | None:
    """None for an empty database."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in known():
        raise Unavailable(
            f"A newer release of Demesne wrote this database: its tables are at revision {revision}, "
            f"and this release knows up to {latest()}. Upgrade Demesne to open it."
        )
    return revision


def upgrade(connection: Connection, revision: str) -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


@contextmanager
def altering(url: URL) -> Iterator[Connection]:
    """One transaction in which tables may change."""
    # With foreign keys on, rebuilding a SQLite table silently deletes the rows that cascade from it.
    engine = (
        sqlite_engine(url, begin="BEGIN IMMEDIATE", foreign_keys=False)
        if url.get_backend_name() == "sqlite"
        else create_engine(url, connect_args={"connect_timeout": 5})
    )
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()
