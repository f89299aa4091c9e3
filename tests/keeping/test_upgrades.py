from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from demesne.store import revisions
from tests.keeping import dumps
from tests.keeping.playing import command, export, history, restore
from tests.support import everything
from tests.support.clients import Client
from tests.support.servers import OWNER_TOKEN, Server

OLDEST = "0001"


def the_gm(server):
    owner = Client(server.url, OWNER_TOKEN)
    [campaign] = owner.ask("{ campaigns { id } }")["campaigns"]
    gm = Client(server.url, owner.do("issueGmToken", "token", campaign=campaign["id"])["token"])
    gm.campaign_id = campaign["id"]
    return gm


def backups(folder):
    return list((folder / "data" / "backups").glob("*"))


@pytest.mark.parametrize("revision", sorted(path.stem for path in dumps.FOLDER.iterdir()))
def test_a_played_database_is_upgraded_undone_to_its_start_and_redone(database, tmp_path, revision):
    server = Server(tmp_path, **database)
    dumps.load(server, revision)
    with server:
        gm = the_gm(server)
        assert gm.ask("{ campaign { month } }")["campaign"]["month"] == 6
        assert gm.sheet("avalon", "gmNotes settlements { buildings { key count } }") == {
            "gmNotes": "Cursed",
            "settlements": [{"buildings": [{"key": "inn", "count": 2}]}],
        }
        states = []
        while history(gm)["nextUndo"]:
            states.append(everything.state(gm))
            gm.do("undo")
        assert gm.ask("{ kingdoms { id } hexes { terrain } }") == {"kingdoms": [], "hexes": []}
        for state in reversed(states):
            gm.do("redo")
            assert everything.state(gm) == state
        gm.do("endMonth")
        copy = restore(gm.url, export(gm.url, gm.campaign_id))
        assert everything.readable(copy) == everything.readable(gm)


def test_a_database_is_backed_up_before_it_is_migrated_and_not_at_other_starts(database, tmp_path):
    server = Server(tmp_path, **database)
    dumps.load(server, OLDEST)
    before = dumps.rows(dumps.url_of(server))
    with server:
        server.restart()
    [backup] = backups(tmp_path)
    revision, rows = dumps.rows(f"sqlite:///{backup}")
    assert (revision, sorted(map(repr, rows))) == (OLDEST, sorted(map(repr, before[1])))


def test_with_no_room_for_a_backup_nothing_is_migrated(database, tmp_path):
    server = Server(tmp_path, **database)
    dumps.load(server, OLDEST)
    (tmp_path / "data" / "backups").write_text("A file in the folder's place.")
    assert "The backup could not be written" in command(server, "serve", "--port", server.port).stderr
    assert dumps.rows(dumps.url_of(server))[0] == OLDEST


@pytest.mark.parametrize("played", [False, True], ids=["empty", "played"])
def test_servers_that_start_together_migrate_once(database, tmp_path, played):
    servers = [Server(tmp_path, **database) for _ in range(3)]
    if played:
        dumps.load(servers[0], OLDEST)
    try:
        with ThreadPoolExecutor(len(servers)) as threads:
            list(threads.map(Server.start, servers))
        listed = [Client(each.url, OWNER_TOKEN).ask("{ campaigns { id } }")["campaigns"] for each in servers]
    finally:
        for server in servers:
            server.stop()
    assert [len(campaigns) for campaigns in listed] == [int(played)] * 3
    assert len(backups(tmp_path)) == int(played)


def test_a_database_from_a_newer_release_is_refused_in_one_line(database, tmp_path):
    server = Server(tmp_path, **database)
    dumps.load(server, OLDEST)
    with revisions.altering(dumps.url_of(server)) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    for arguments in (["serve", "--port", server.port], ["token", "gm", "A test"]):
        done = command(server, *arguments)
        [line] = done.stderr.splitlines()
        assert done.returncode == 1
        assert "A newer release of Demesne wrote this database" in line
