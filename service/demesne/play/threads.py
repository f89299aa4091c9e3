"""Work that must keep off the event loop."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from demesne.play.limits import Limits
from demesne.rules.refusal import Unavailable

T = TypeVar("T")

_THREADS = 32
_CHECKING_THREADS = 8
_MOST_A_CAMPAIGN = 4
_MOST_A_VIEWER = 2


class Threads:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._working = ThreadPoolExecutor(_THREADS, "demesne")
        self._checking = ThreadPoolExecutor(_CHECKING_THREADS, "demesne-check")
        self._shares: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        """For what a campaign does one at a time: loading, catching up and writing."""
        return asyncio.get_running_loop().run_in_executor(self._working, work, *arguments)

    def run_in_share(
        self, campaign_id: str | None, viewer: Hashable, work: Callable[[], T]
    ) -> asyncio.Task[T]:
        """For what callers can pile up. It waits its turn, so that others always find a thread."""
        theirs = self._shares.setdefault((campaign_id, viewer), asyncio.Semaphore(_MOST_A_VIEWER))
        campaigns = self._shares.setdefault(campaign_id, asyncio.Semaphore(_MOST_A_CAMPAIGN))

        async def in_turn() -> T:
            async with theirs, campaigns:
                return await self.run(work)

        return asyncio.create_task(in_turn())

    async def check_database(self, work: Callable[..., T], *arguments: Any) -> T:
        """A short question, on threads of its own: long work cannot delay it, nor it hold up other work."""
        seconds = self._limits.database_timeout_seconds
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(self._checking, work, *arguments)
        except TimeoutError:
            raise Unavailable(
                f"The database gave no answer in {seconds} s (DEMESNE_DATABASE_TIMEOUT_SECONDS)."
            ) from None

    def close(self) -> None:
        """Lets the writes under way finish."""
        self._working.shutdown()
        self._checking.shutdown(wait=False, cancel_futures=True)
