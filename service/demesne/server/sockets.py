"""GraphQL over WebSockets. Strawberry speaks the protocol; each operation then runs as it does over HTTP."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from datetime import timedelta
from typing import Any

import orjson
import structlog
from graphql import OperationType
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket
from strawberry.asgi import GraphQL
from strawberry.http.exceptions import WebSocketDisconnected
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.subscriptions.protocols.graphql_transport_ws.handlers import (
    BaseGraphQLTransportWSHandler,
    Operation,
)

from demesne.api import answers
from demesne.api.answers import Answer
from demesne.api.requests import Api, Request
from demesne.api.schema import STRAWBERRY_SCHEMA
from demesne.server.http import bearer_token, body_limit

log = structlog.get_logger()


class _Handler(BaseGraphQLTransportWSHandler[Any, None]):
    async def run_operation(self, operation: Operation[Any, None]) -> None:
        async def send(kind: str, **content: Any) -> None:
            message: Any = {"id": operation.id, "type": kind, **content}
            async with asyncio.timeout(self.context["api"].service.limits.slow_reader_seconds):
                await operation.send_operation_message(message)

        try:
            async with aclosing(self._answers(operation)) as stream:
                async for answer in stream:
                    if not answer.executed:
                        return await send("error", payload=orjson.loads(answer.body)["errors"])
                    await send("next", payload=orjson.Fragment(answer.body))
            await send("complete")
        except TimeoutError:
            log.warning("slow reader cut off")
            self.context["cut_off"].reschedule(0)
        except WebSocketDisconnected:
            pass

    async def _answers(self, operation: Operation[Any, None]) -> AsyncGenerator[Answer, None]:
        """The token is checked for each operation, since a socket can outlive it."""
        api: Api = self.context["api"]
        try:
            caller = await api.service.admit(bearer_token(_authorization(self.context["connection_params"])))
            request = Request(
                {
                    "query": operation.query,
                    "variables": operation.variables,
                    "operationName": operation.operation_name,
                }
            )
            size = len(request.query.encode()) + len(request.arguments)
            api.service.limits.require(body_limit(caller), size, "The request's size in bytes")
            prepared = await api.prepare(request)
            if prepared.type is not OperationType.SUBSCRIPTION:
                yield await api.answer(caller, prepared)
                return
            async with aclosing(api.subscribe(caller, prepared)) as stream:
                async for answer in stream:
                    yield answer
        except Exception as error:
            yield answers.from_exception(error)


class GraphQLOverSockets(GraphQL[Any, None]):
    graphql_transport_ws_handler_class = _Handler

    def __init__(self, api: Api) -> None:
        # Any origin may connect: there are no cookies, so a page has only the token that it was given.
        super().__init__(
            STRAWBERRY_SCHEMA,
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            connection_init_wait_timeout=timedelta(seconds=10),
            max_subscriptions_per_connection=None,
            allowed_origins=["*"],
        )
        self._api = api

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Leaving the ASGI call is the only way to drop a peer that has stopped reading.
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as cut_off:
                await self.run(
                    WebSocket(scope, receive, send), context={"api": self._api, "cut_off": cut_off}
                )

    def encode_json(self, data: object) -> str:
        return orjson.dumps(data).decode()

    def decode_json(self, data: str | bytes) -> object:
        return orjson.loads(data)


def _authorization(connection_params: Mapping[str, object]) -> str:
    return next(
        (str(value) for name, value in connection_params.items() if name.lower() == "authorization"), ""
    )
