import socket

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.serving.sockets import socket_of
from tests.support.clients import Client, Gm
from tests.support.servers import Server

FOUNDRY = "http://localhost:30000"


def health(server, host):
    return httpx.get(f"{server.url}/health", headers={"host": host}, timeout=60)


def test_a_page_of_another_origin_may_send_a_token(plain):
    asked = {
        "origin": FOUNDRY,
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization,content-type",
        "access-control-request-private-network": "true",
    }
    reply = httpx.options(f"{plain.url}/graphql", headers=asked, timeout=60)
    assert reply.status_code == 200
    assert reply.headers["access-control-allow-origin"] == "*"
    assert reply.headers["access-control-allow-headers"] == "authorization,content-type"
    assert reply.headers["access-control-allow-private-network"] == "true"


def test_every_kind_of_reply_carries_cors_headers_and_no_cookie(plain):
    gm, page, query = Gm(plain.url), {"origin": FOUNDRY}, "{ campaign { name } }"
    first = gm.post(query, headers=page)
    replies = [
        first,
        gm.post(query, headers=page),
        gm.post(query, headers=page | {"if-none-match": first.headers["etag"]}),
        gm.post("{", headers=page | {"accept": "application/graphql-response+json"}),
        Client(plain.url, "wrong").post(query, headers=page),
        gm.post(query, headers=page | {"host": "stranger.example"}),
        httpx.get(f"{plain.url}/nothing", headers=page),
        httpx.put(f"{plain.url}/graphql", headers=page),
        Client(plain.url).post(" " * 20_000, headers=page),
        gm.post(query, headers=page | {"content-type": "text/plain"}),
    ]
    assert [reply.status_code for reply in replies] == [200, 200, 304, 400, 401, 403, 404, 405, 413, 415]
    for reply in replies:
        assert reply.headers.get_list("access-control-allow-origin") == ["*"]
        assert not {"set-cookie", "access-control-allow-credentials"} & set(reply.headers)


def test_a_page_of_another_origin_may_subscribe(plain):
    gm = Gm(plain.url)
    with socket_of(gm, origin=FOUNDRY) as subscriber:
        subscriber.follow(0)
        gm.do("editCampaign", name="Heard")
        assert subscriber.update()["revision"] == 1


def test_a_browser_gets_graphiql(plain):
    page = httpx.get(f"{plain.url}/graphql", headers={"accept": "text/html"})
    assert "graphiql" in page.text.lower()


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST:8000", "127.0.0.1:1", "[::1]:8000", "vtt.localhost"]
)
def test_on_loopback_this_machines_names_are_answered(plain, host):
    assert health(plain, host).status_code == 200


@pytest.mark.parametrize("host", ["stranger.example", "localhost.example", "127.0.0.1.example", "[", ""])
def test_on_loopback_any_other_name_is_refused(plain, host):
    reply = health(plain, host)
    assert reply.status_code == 403
    assert "DEMESNE_ALLOWED_HOSTS" in reply.json()["errors"][0]["message"]


def test_the_host_of_a_socket_is_checked_too(plain):
    with (
        socket.create_connection(("127.0.0.1", plain.port)) as line,
        pytest.raises(InvalidStatus, match="403"),
    ):
        connect("ws://stranger.example/graphql", sock=line, subprotocols=["graphql-transport-ws"])


def test_a_proxys_names_can_be_allowed(tmp_path):
    with Server(tmp_path, allowed_hosts="Realm.example, *.table.example") as server:
        hosts = ("realm.example:443", "our.table.example", "localhost", "stranger.example")
        assert [health(server, host).status_code for host in hosts] == [200, 200, 200, 403]
