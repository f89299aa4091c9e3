"""Tells other processes that a campaign or its tokens changed. Only a wake-up: the journal is the truth."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from sqlalchemy import Connection, func, select

from demesne.rules.refusal import Unavailable
from demesne.store.database import POSTGRES_TIMEOUTS, Database

CHANNEL = "demesne"
SQLITE_POLL_SECONDS = 0.2
RECHECK_SECONDS = 5
RECONNECT_SECONDS = 1


def wake_listeners(connection: Connection, campaign_id: str) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(CHANNEL, campaign_id)))


def wakeups(database: Database) -> AsyncIterator[str | None]:
    """The ids of campaigns that changed, without end. None means that any of them may have."""
    return _poll(database) if database.is_sqlite else _listen(database)


async def _poll(database: Database) -> AsyncIterator[None]:
    seen = None
    while True:
        await asyncio.sleep(SQLITE_POLL_SECONDS)
        with suppress(Unavailable):
            if (stamp := database.stamp()) != seen:
                seen = stamp
                yield None


async def _listen(database: Database) -> AsyncIterator[str | None]:
    import psycopg  # Slow to import, and most tables never need it.

    address = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        with suppress(psycopg.Error):
            connecting = psycopg.AsyncConnection.connect(address, autocommit=True, **POSTGRES_TIMEOUTS)
            async with await connecting as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                while True:
                    # Covers what was sent while nobody listened, and a connection that died in silence.
                    yield None
                    async for notice in connection.notifies(timeout=RECHECK_SECONDS):
                        yield notice.payload
        await asyncio.sleep(RECONNECT_SECONDS)
