import pytest

from tests.support.servers import Server


@pytest.fixture(scope="session")
def plain(tmp_path_factory):
    """A server on SQLite, for what the database has no part in."""
    with Server(tmp_path_factory.mktemp("plain")) as running:
        yield running
    assert "unexpected error" not in running.log.read_text()
