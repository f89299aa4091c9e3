import psutil
import pytest

from tests.serving.sockets import following
from tests.support.clients import Client, Gm, refused
from tests.support.databases import empty_database
from tests.support.servers import Server


@pytest.fixture(scope="module")
def hosts(backend, tmp_path_factory):
    """Two services on one database, the second with two workers."""
    folder = tmp_path_factory.mktemp("hosts")
    with (
        empty_database(backend) as database,
        Server(folder, **database) as first,
        Server(folder, "--workers", "2", **database) as second,
    ):
        yield first, second
        workers = psutil.Process(second.process.pid).children()
    assert second.process.returncode == 0
    _, running = psutil.wait_procs(workers, 10)
    assert [each for each in running if each.status() != psutil.STATUS_ZOMBIE] == []
    assert "unexpected error" not in first.log.read_text() + second.log.read_text()


@pytest.fixture
def here(hosts):
    return Gm(hosts[0].url)


@pytest.fixture
def there(hosts, here):
    return Client(hosts[1].url, here.token)


def test_a_write_through_one_host_is_read_at_once_through_another(here, there):
    for number in range(20):
        writer, reader = (here, there) if number % 2 else (there, here)
        writer.do("editCampaign", name=f"Age {number}")
        assert reader.ask("{ campaign { name } }")["campaign"]["name"] == f"Age {number}"


def test_subscribers_on_every_host_hear_the_same(here, there):
    with following(here) as near, following(there) as far:
        here.do("createKingdom", name="Avalon", alignment="NEUTRAL")
        there.do("undo")
        here.do("redo")
        heard = [near.update() for _ in range(3)]
        assert [update["revision"] for update in heard] == [1, 2, 3]
        assert [far.update() for _ in range(3)] == heard


def test_a_revocation_reaches_every_host(here, there):
    issued = here.do("issueToken", "id token", role="GM", label="A guest")
    guest = Client(there.url, issued["token"])
    with following(guest) as socket:
        here.do("revokeToken", "", token=issued["id"])
        with refused("UNAUTHENTICATED"):
            guest.ask("{ campaign { revision } }")
        with refused("UNAUTHENTICATED"):
            socket.update()
