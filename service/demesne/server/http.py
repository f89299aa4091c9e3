"""GraphQL over HTTP. Plain ASGI, since a framework's route would cost more than a cached answer does."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

import orjson
from graphql import OperationType
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from demesne.api import answers
from demesne.api.answers import Answer
from demesne.api.prepared import Request
from demesne.api.requests import Api
from demesne.play.limits import Limits
from demesne.play.service import Caller
from demesne.rules.refusal import InvalidInput, LimitExceeded, Refusal, Unauthenticated
from demesne.server.cache import Reply, ResponseCache

Headers = Mapping[bytes, bytes]

_GRAPHQL_JSON = b"application/graphql-response+json"
_LEAST_GZIPPED_BYTES = 1024
_STATUS_OF_CODE = {"UNAUTHENTICATED": 401, "UNAVAILABLE": 503, answers.INTERNAL: 500}
_STRICT_STATUS_OF_CODE = {**_STATUS_OF_CODE, "FORBIDDEN": 403, "CONFLICT": 409}
_HEADERS_OF_STATUS = {
    401: [(b"www-authenticate", b"Bearer")],
    405: [(b"allow", b"GET, POST")],
    429: [(b"retry-after", b"1")],
    503: [(b"retry-after", b"1")],
}


class Rejected(Exception):
    """A refusal that has an HTTP status of its own."""

    def __init__(self, status: int, refusal: Refusal) -> None:
        self.status, self.refusal = status, refusal


class GraphQLOverHttp:
    def __init__(self, api: Api, cache_bytes: int) -> None:
        self._api = api
        self._cache = ResponseCache(cache_bytes)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, status = dict(scope["headers"]), None
        try:
            reply = await self._reply(scope, headers, receive)
        except ClientDisconnect:
            return
        except Rejected as rejected:
            reply, status = Reply(answers.from_exception(rejected.refusal)), rejected.status
        except Exception as error:
            reply = Reply(answers.from_exception(error))
        await _send(send, headers, reply, status)

    async def _reply(self, scope: Scope, headers: Headers, receive: Receive) -> Reply:
        service, by_get = self._api.service, scope["method"] == "GET"
        try:
            caller = await service.admit(bearer_token(headers.get(b"authorization", b"").decode("latin-1")))
        except LimitExceeded as refusal:
            raise Rejected(429, refusal) from None
        if by_get:
            raw = b"?" + scope["query_string"]
        elif scope["method"] != "POST":
            raise Rejected(405, InvalidInput("Send a GET or a POST."))
        elif headers.get(b"content-type", b"").partition(b";")[0].strip().lower() != b"application/json":
            raise Rejected(415, InvalidInput("Send the header Content-Type: application/json."))
        else:
            raw = b" " + await _body(receive, headers, service.limits, caller)

        if caller.seat and (kept := self._cache.get(caller.seat, raw)):
            return kept
        prepared = await self._api.prepare(_request(raw, by_get))
        if by_get and prepared.type is OperationType.MUTATION:
            raise Rejected(405, InvalidInput("Send a mutation with POST."))
        answer = await self._api.answer(caller, prepared)
        return self._cache.keep(caller.seat, raw, answer) if caller.seat else Reply(answer)


def bearer_token(authorization: str) -> str | None:
    if not authorization:
        return None
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Unauthenticated("The Authorization header must read: Bearer TOKEN.")
    return token.strip()


def body_limit(caller: Caller) -> str:
    return "max_body_bytes" if caller.viewer else "max_anonymous_body_bytes"


async def _body(receive: Receive, headers: Headers, limits: Limits, caller: Caller) -> bytes:
    limit = body_limit(caller)
    most, declared = getattr(limits, limit), int(headers.get(b"content-length", 0))
    body, more = bytearray(), True
    while max(declared, len(body)) <= most:
        if not more:
            return bytes(body)
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message["body"]
        more = message.get("more_body", False)
    raise Rejected(413, limits.exceeded(limit, "The request's size in bytes"))


def _request(raw: bytes, by_get: bool) -> Request:
    try:
        if not by_get:
            return Request(orjson.loads(raw))
        payload: dict[str, Any] = dict(parse_qsl(raw[1:].decode(errors="replace")))
        return Request(
            {
                name: orjson.loads(text) if name in ("variables", "extensions") else text
                for name, text in payload.items()
            }
        )
    except orjson.JSONDecodeError as error:
        raise Rejected(400, InvalidInput(f"The request is not valid JSON: {error}.")) from None
    except InvalidInput as refusal:
        raise Rejected(400, refusal) from None


def _status(answer: Answer, strict: bool) -> int:
    """Under application/json, a well-formed request from a known caller is a 200 whatever its errors."""
    if answer.executed:
        return 503 if answer.code == "UNAVAILABLE" else 200
    code = answer.code or ""
    return _STRICT_STATUS_OF_CODE.get(code, 400) if strict else _STATUS_OF_CODE.get(code, 200)


async def _send(send: Send, asked: Headers, reply: Reply, status: int | None) -> None:
    strict = _GRAPHQL_JSON in asked.get(b"accept", b"")
    status, body = status or _status(reply.answer, strict), reply.answer.body
    headers = [
        (
            b"content-type",
            _GRAPHQL_JSON + b"; charset=utf-8" if strict else b"application/json; charset=utf-8",
        ),
        (b"cache-control", b"private, no-cache" if reply.answer.cacheable else b"no-store"),
        (b"vary", b"authorization, accept, accept-encoding"),
        *_HEADERS_OF_STATUS.get(status, ()),
    ]
    if reply.answer.cacheable:
        headers.append((b"etag", reply.etag))
        if reply.etag in asked.get(b"if-none-match", b""):
            status, body = 304, b""
    if len(body) >= _LEAST_GZIPPED_BYTES and b"gzip" in asked.get(b"accept-encoding", b""):
        body = await reply.gzipped()
        headers.append((b"content-encoding", b"gzip"))
    if status != 304:
        headers.append((b"content-length", b"%d" % len(body)))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
