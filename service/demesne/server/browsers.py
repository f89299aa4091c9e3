"""What a browser needs: CORS for a page of any origin, and a check on the name that it called us by."""

from fnmatch import fnmatchcase
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from demesne.api import answers
from demesne.rules.refusal import Forbidden
from demesne.server.settings import Settings


class ForBrowsers:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        named = settings.allowed_hosts.lower().replace(",", " ").split()
        self._names = [*named, "localhost", "*.localhost"] if named or _is_loopback(settings.host) else ["*"]
        self._knows = lru_cache(64)(self._is_our_name)
        # Any origin may call: there are no cookies, so a page has only the token that it was given.
        self._with_cors = CORSMiddleware(
            self._checking_host,
            allow_origins=["*"],
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=["ETag", "Retry-After", "Content-Disposition"],
            max_age=7200,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from_a_page = b"origin" in dict(scope.get("headers", ()))
        await (self._with_cors if from_a_page else self._checking_host)(scope, receive, send)

    async def _checking_host(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A stranger's name that resolves to this machine (DNS rebinding) is turned away."""
        host = dict(scope.get("headers", ())).get(b"host")
        app = self._app if host is None or self._knows(host) else _refusal(scope)
        await app(scope, receive, send)

    def _is_our_name(self, header: bytes) -> bool:
        try:
            name = urlsplit(f"//{header.decode('latin-1')}").hostname or ""
        except ValueError:
            return False
        return _is_loopback(name) or any(fnmatchcase(name, pattern) for pattern in self._names)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _refusal(scope: Scope) -> ASGIApp:
    if scope["type"] == "websocket":
        return WebSocketClose()
    refusal = Forbidden("The service does not answer to this host name. Add it to DEMESNE_ALLOWED_HOSTS.")
    return Response(answers.from_exception(refusal).body, 403, media_type="application/json")
