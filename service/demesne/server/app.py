"""The one place where the service is wired together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from strawberry.http.ides import get_graphql_ide_html

from demesne.api.requests import Api
from demesne.play.following import relay_wakeups
from demesne.play.service import Service
from demesne.rules.refusal import Unavailable
from demesne.server import archives
from demesne.server.http import GraphQLOverHttp
from demesne.server.owner import owner_token
from demesne.server.settings import Settings
from demesne.server.sockets import GraphQLOverSockets
from demesne.store.database import Database


def create_app(settings: Settings | None = None) -> ASGIApp:
    """For a database that is already migrated."""
    settings = settings or Settings()
    service = Service(Database(settings.url), settings, partial(owner_token, settings))
    api = Api(service, keep_renderings=settings.response_cache_bytes > 0)
    over_http, over_sockets = GraphQLOverHttp(api, settings.response_cache_bytes), GraphQLOverSockets(api)
    everything_else = _routes(service)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") != "/graphql" or _wants_graphiql(scope):
            await everything_else(scope, receive, send)
        else:
            await (over_http if scope["type"] == "http" else over_sockets)(scope, receive, send)

    return app


def _routes(service: Service) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        relay = asyncio.create_task(relay_wakeups(service))
        yield
        relay.cancel()
        await asyncio.to_thread(service.close)

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.get("/health")
    async def health() -> JSONResponse:
        try:
            await service.in_thread(service.database.ping)
        except Unavailable:
            return JSONResponse({"status": "unavailable", "database": False}, 503)
        return JSONResponse({"status": "ok", "database": True})

    @app.get("/graphql")
    async def graphiql() -> HTMLResponse:
        return HTMLResponse(get_graphql_ide_html("graphiql"))

    archives.mount(app, service)
    return app


def _wants_graphiql(scope: Scope) -> bool:
    return scope.get("method") == "GET" and b"text/html" in dict(scope["headers"]).get(b"accept", b"")
