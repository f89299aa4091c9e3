"""Rendered maps, kept for as long as they look the same, whatever else is written meanwhile."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Protocol
from weakref import ref

from cachetools import LRUCache

from demesne.play.limits import MEGABYTE
from demesne.views.hexes import WholeMap

_KEPT_BYTES = 32 * MEGABYTE


class Hashed(Protocol):
    @property
    def hash(self) -> str: ...


class Renderings:
    def __init__(self) -> None:
        self._kept: LRUCache[Hashable, tuple[ref[WholeMap], bytes]] = LRUCache(
            _KEPT_BYTES, lambda kept: len(kept[1]) + 500
        )
        self._lock = Lock()

    def of(self, request: Hashed, hexes: WholeMap, selection: Hashable, render: Callable[[], bytes]) -> bytes:
        """A map object is what one viewer knows, so a rendering found by its identity crosses no viewers."""
        key = (id(hexes), request.hash, selection)
        with self._lock:
            kept = self._kept.get(key)
        if kept and kept[0]() is hexes:  # An id is used again once its object has gone.
            return kept[1]
        rendered = render()
        if len(rendered) < _KEPT_BYTES // 2:
            with self._lock:
                self._kept[key] = (ref(hexes), rendered)
        return rendered
