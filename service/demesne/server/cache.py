"""Whole answers, kept by campaign, viewer and request, and good for one revision."""

import asyncio
from collections.abc import Hashable
from functools import cached_property, partial
from gzip import compress

from cachetools import LRUCache
from xxhash import xxh3_128_hexdigest

from demesne.api.answers import Answer
from demesne.play.service import Seat

_OVERHEAD_BYTES = 600
_MOST_QUICK_BYTES = 256 * 1024


class Reply:
    """An answer, and the forms of it that HTTP asks for."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self._gzipped: bytes | None = None

    @cached_property
    def etag(self) -> bytes:
        """From the content, so a poller is spared a body that a write left as it was."""
        return b'W/"%s"' % xxh3_128_hexdigest(self.answer.body).encode()

    async def gzipped(self) -> bytes:
        if self._gzipped is None:
            gzip = partial(compress, self.answer.body, compresslevel=1, mtime=0)
            self._gzipped = (
                await asyncio.to_thread(gzip) if len(self.answer.body) > _MOST_QUICK_BYTES else gzip()
            )
        return self._gzipped


class ResponseCache:
    def __init__(self, size: int) -> None:
        self._kept: LRUCache[Hashable, tuple[int, Reply, int]] = LRUCache(size, lambda kept: kept[2])

    def get(self, seat: Seat, request: bytes) -> Reply | None:
        kept = self._kept.get((seat.snapshot.id, seat.grant.viewer, request))
        return kept[1] if kept and kept[0] == seat.snapshot.head.revision else None

    def keep(self, seat: Seat, request: bytes, reply: Reply) -> None:
        size = len(request) + len(reply.answer.body) + _OVERHEAD_BYTES
        if reply.answer.cacheable and size < self._kept.maxsize // 2:
            self._kept[seat.snapshot.id, seat.grant.viewer, request] = (
                seat.snapshot.head.revision,
                reply,
                size,
            )
