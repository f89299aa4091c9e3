"""Sends an HTTP response's head and body together.

uvicorn writes them apart, and for a cached answer the second packet costs more than all of our own work.
"""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class _Gathering:
    """A transport that holds what it is given until the event loop's next turn."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self.beneath = transport
        self.is_closing = transport.is_closing
        self._soon = loop.call_soon
        self._held: list[bytes] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self.beneath, name)

    def write(self, data: bytes) -> None:
        if not self._held:
            self._soon(self.flush)
        self._held.append(data)

    def flush(self) -> None:
        held, self._held = self._held, []
        if held and not self.is_closing():
            self.beneath.writelines(held)

    def close(self) -> None:
        self.flush()
        self.beneath.close()


class GatheringProtocol(HttpToolsProtocol):
    transport: Any

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.transport = _Gathering(transport, self.loop)

    def eof_received(self) -> None:
        self.transport.flush()  # The line is about to be closed.

    def handle_websocket_upgrade(self) -> None:
        self.transport.flush()
        self.transport = self.transport.beneath
        super().handle_websocket_upgrade()
