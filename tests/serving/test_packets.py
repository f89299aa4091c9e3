"""A response is held for a moment so that it leaves in one piece. None is ever held back."""

import socket

import httpx

from tests.support.servers import OWNER_TOKEN

BODY = b'{"query": "{ viewer { role } }"}'
ANSWER = b'{"data":{"viewer":{"role":"OWNER"}}}'


def head(*more):
    lines = ["POST /graphql HTTP/1.1", "Host: localhost", "Content-Type: application/json", *more]
    lines += [f"Authorization: Bearer {OWNER_TOKEN}", f"Content-Length: {len(BODY)}"]
    return "\r\n".join([*lines, "", ""]).encode()


def test_a_response_with_no_body_arrives(plain):
    assert httpx.head(plain.url).status_code == 200


def test_a_client_that_waits_for_leave_to_send_is_given_it(plain):
    with (
        socket.create_connection(("127.0.0.1", plain.port), timeout=60) as line,
        line.makefile("rb") as heard,
    ):
        line.sendall(head("Expect: 100-continue", "Connection: close"))
        assert heard.readline() == b"HTTP/1.1 100 Continue\r\n"
        line.sendall(BODY)
        assert heard.read().endswith(ANSWER)


def test_requests_sent_together_are_all_answered_before_the_line_closes(plain):
    with (
        socket.create_connection(("127.0.0.1", plain.port), timeout=60) as line,
        line.makefile("rb") as heard,
    ):
        line.sendall((head() + BODY) * 2 + head("Connection: close") + BODY)
        assert heard.read().count(ANSWER) == 3
