"""Brings a database up to this release's tables."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, NullPool, create_engine

from demesne.store.database import sqlite_engine

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the migrations inside the package; a checkout keeps them at its top.
MIGRATIONS = next(path for base in (_PACKAGE, _PACKAGE.parents[1]) if (path := base / "migrations").is_dir())


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def migrate(url: URL) -> None:
    is_sqlite = url.get_backend_name() == "sqlite"
    # With foreign keys on, rebuilding a SQLite table silently deletes the rows that cascade from it.
    engine = (
        sqlite_engine(url, begin="BEGIN IMMEDIATE", foreign_keys=False)
        if is_sqlite
        else create_engine(url, poolclass=NullPool)
    )
    try:
        with engine.begin() as connection:
            config = alembic_config()
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    finally:
        engine.dispose()
