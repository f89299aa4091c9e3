"""Connections and transactions, on SQLite or PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import orjson
import structlog
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url, select

from demesne.rules.refusal import Unavailable

log = structlog.get_logger()

WAIT_SECONDS = 30
"""How long a request waits for a lock or a connection before it is refused."""

POSTGRES_TIMEOUTS: dict[str, Any] = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": WAIT_SECONDS * 1000,
}
"""Without these, a connection to a host that has vanished waits for hours."""

_READ_ONLY_TRANSACTION = "25006"


def parse_url(text: str) -> URL:
    with suppress(exc.ArgumentError, ValueError):
        url = make_url(text)
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and not url.host and url.database not in (None, "", ":memory:"):
            return url
    raise ValueError("It should read postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///FILE")


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            self._readers = sqlite_engine(url, begin="BEGIN", pool_size=8, max_overflow=-1)
            self._writer = sqlite_engine(url, begin="BEGIN IMMEDIATE", pool_size=1, max_overflow=0)
            self._glancers = self._readers
        else:
            self._writer = _postgres_engine(url)
            self._readers = self._writer.execution_options(isolation_level="REPEATABLE READ")
            self._glancers = self._writer.execution_options(isolation_level="AUTOCOMMIT")
        self._watcher: Any = None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Every query inside sees the same moment."""
        with _refusing_when_down(), self._readers.connect() as connection:
            yield connection

    @contextmanager
    def glancing(self) -> Iterator[Connection]:
        """For a single query, which needs no round trips to begin and end a transaction."""
        with _refusing_when_down(), self._glancers.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Commits on leaving, and rolls back on any error."""
        with _refusing_when_down(), self._writer.begin() as connection:
            yield connection

    def stamp(self) -> int:
        """For SQLite: a number that moves with every commit by anyone."""
        version: int = self.peek("PRAGMA data_version")[0]
        return version

    def peek(self, sql: str, *parameters: object) -> Any:
        """For SQLite, on the event loop's thread: the first row of a query, straight from the driver."""
        try:
            if self._watcher is None:
                with _refusing_when_down():
                    self._watcher = self._readers.raw_connection()
            # Read to the end, or the connection would go on seeing this moment.
            rows = self._watcher.driver_connection.execute(sql, parameters).fetchall()
        except sqlite3.OperationalError as error:
            raise _unavailable(error) from error
        return rows[0] if rows else None

    def ping(self) -> None:
        with self.glancing() as connection:
            connection.execute(select(1))

    def close(self) -> None:
        if self._watcher is not None:
            self._watcher.close()
        self._readers.dispose()
        self._writer.dispose()


def sqlite_engine(url: URL, begin: str, foreign_keys: bool = True, **options: Any) -> Engine:
    engine = _engine(url, connect_args={"timeout": WAIT_SECONDS}, **options)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        # Left to itself the driver opens no transaction for a SELECT or for DDL.
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", f"foreign_keys={int(foreign_keys)}"):
            connection.execute(f"PRAGMA {pragma}")

    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def _postgres_engine(url: URL) -> Engine:
    engine = _engine(url, pool_size=12, max_overflow=32, pool_pre_ping=True, connect_args=POSTGRES_TIMEOUTS)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
        connection.commit()

    return engine


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url,
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        hide_parameters=True,
        pool_timeout=WAIT_SECONDS,
        **options,
    )


@contextmanager
def _refusing_when_down() -> Iterator[None]:
    try:
        yield
    except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
        raise _unavailable(error) from error
    except exc.InternalError as error:
        if getattr(error.orig, "sqlstate", None) != _READ_ONLY_TRANSACTION:  # As on a standby.
            raise
        raise _unavailable(error) from error


def _unavailable(error: Exception) -> Unavailable:
    log.error("database unavailable", cause=str(getattr(error, "orig", error)))
    return Unavailable("The database is not answering, or cannot be written to. Try again soon.")
