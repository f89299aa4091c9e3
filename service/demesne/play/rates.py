"""How often one caller may ask."""

from time import monotonic

from cachetools import LRUCache

from demesne.play.limits import Limits

_MOST_CALLERS = 100_000


class Rates:
    """Each token has a bucket of a minute's requests, which refills evenly. Callers with none share one."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._full_at: LRUCache[str | None, list[float]] = LRUCache(_MOST_CALLERS)

    def count(self, token_hash: str | None) -> None:
        limit = "requests_per_minute" if token_hash else "anonymous_requests_per_minute"
        bucket = self._full_at.get(token_hash) or self._full_at.setdefault(token_hash, [0.0])
        now = monotonic()
        full_at = max(now, bucket[0]) + 60 / getattr(self._limits, limit)
        if full_at > now + 60.000_001:
            raise self._limits.exceeded(limit, "The number of requests in a minute")
        bucket[0] = full_at
