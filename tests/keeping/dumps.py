"""Played databases, kept as they were at earlier revisions of the tables.

`python -m tests.keeping.dumps` adds one for the latest revision. Never remake one that a release wrote.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import make_url, select

from demesne.store import revisions
from demesne.store.backups import stored_tables
from demesne.store.database import parse_url
from tests.keeping.playing import play
from tests.support.clients import Gm
from tests.support.servers import Server

FOLDER = Path(__file__).parent / "played"


def url_of(server):
    default = f"sqlite:///{server.folder / 'data' / 'demesne.sqlite3'}"
    return parse_url(server.env.get("DEMESNE_DATABASE_URL", default))


def rows(url):
    """The revision, and every row of every table."""
    with revisions.altering(make_url(url)) as connection:
        return revisions.current(connection), [
            [table.name, dict(row)]
            for table in stored_tables(connection).sorted_tables
            for row in connection.execute(select(table).order_by(*table.primary_key)).mappings()
        ]


def load(server, revision):
    """Fills the database that a server is about to start on."""
    (server.folder / "data").mkdir(exist_ok=True)
    with revisions.altering(url_of(server)) as connection:
        revisions.upgrade(connection, revision)
        tables = stored_tables(connection).tables
        for line in (FOLDER / f"{revision}.jsonl").read_text().splitlines():
            table, row = json.loads(line)
            connection.execute(tables[table].insert(), row)


def save(revision, stored):
    (FOLDER / f"{revision}.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in stored))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        gm = Gm(server.url, seed="the tests")
        gm.paint((0, 0), (11, 11), terrain="plains")
        play(gm)
        save(*rows(url_of(server)))
