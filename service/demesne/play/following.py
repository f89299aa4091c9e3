"""Live updates: each saved operation that a viewer can notice, in order."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from demesne.play.live import LiveCampaign, Step
from demesne.play.reading import Reading
from demesne.play.service import Caller, Service
from demesne.rules.refusal import InvalidInput, Unavailable
from demesne.store.chronicle import Search
from demesne.store.wakeups import wakeups
from demesne.views import changes
from demesne.views.events import EventView, Record, heard
from demesne.views.fog import HexView
from demesne.views.view import View

T = TypeVar("T")

MOST_MISSED_EVENTS = 200


class Update(NamedTuple):
    revision: int
    events: Sequence[EventView]
    changed_hexes: Sequence[HexView]
    map_stale: bool
    state: Reading


class Follower(NamedTuple, Generic[T]):
    service: Service
    caller: Caller
    request: Hashable
    """Equal viewers with equal requests share the work on each update."""
    render: Callable[[Update], T]


async def follow(follower: Follower[T], after: int | None, seen_by: str | None) -> AsyncGenerator[T, None]:
    service, caller, request, render = follower
    live, token_hash, me = caller.seated().live, caller.token_hash, object()
    assert token_hash
    with _following(service, token_hash, live, me):
        reading = Reading(service, caller, live.snapshot)
        told = allowed = reading.snapshot.head.revision
        view = reading.view.as_seen_by(seen_by)
        if after is not None:
            if not 0 <= after <= told:
                raise InvalidInput(f"The campaign is at revision {told}, so there is nothing after {after}.")
            yield await service.in_thread(caller, lambda: render(_catch_up(reading, view, after)))

        def ask() -> asyncio.Task[tuple[int, T | None]]:
            return asyncio.create_task(_news(follower, told, allowed, seen_by))

        stirred = live.stirred
        while True:
            allowed, news = await asyncio.shield(
                live.shared(("news", stirred, token_hash, request, told), ask)
            )
            live.followers[me] = told = min(told + 1, allowed)
            if news is not None:
                yield news
            if told == allowed:
                await stirred.wait()
                stirred = live.stirred


async def relay_wakeups(service: Service) -> None:
    """Stirs the followers of each campaign that another process may have changed."""
    async for campaign_id in wakeups(service.database):
        for id, live in list(service.live.items()):
            if live.followers and campaign_id in (None, id):
                live.stir()


@contextmanager
def _following(service: Service, token_hash: str, live: LiveCampaign, follower: object) -> Iterator[None]:
    open_now = service.subscriptions.get(token_hash, 0) + 1
    service.limits.require("max_subscriptions", open_now, "The number of this token's subscriptions")
    service.subscriptions[token_hash] = open_now
    live.followers[follower] = live.snapshot.head.revision
    try:
        yield
    finally:
        del live.followers[follower]
        service.subscriptions[token_hash] -= 1
        if not service.subscriptions[token_hash]:
            del service.subscriptions[token_hash]


async def _news(follower: Follower[T], told: int, allowed: int, seen_by: str | None) -> tuple[int, T | None]:
    """The revision up to which the token may be told, and the next operation if the viewer can notice it."""
    service, caller, request, render = follower
    live = caller.seated().live
    if told == allowed:
        assert caller.token_hash
        # A revoked token's stream ends here. If the database is away, a stir comes when it is back.
        with suppress(Unavailable):
            allowed = (await service.identify(caller.token_hash)).seated().snapshot.head.revision
    if allowed <= told:
        return told, None
    step = _step_after(service, live, told)

    def rendered() -> T | None:
        update = _noticed(service, caller, step, seen_by)
        return render(update) if update else None

    work = live.shared(("update", step, caller.viewer, request), partial(service.in_thread, caller, rendered))
    return allowed, await asyncio.shield(work)


def _step_after(service: Service, live: LiveCampaign, revision: int) -> Step:
    for step in reversed(live.steps.copy()):
        if step.before.head.revision == revision:
            return step
    raise service.limits.exceeded(
        "max_update_lag", "Subscribe again with `after`: the number of unread updates"
    )


def _catch_up(reading: Reading, view: View, after: int) -> Update:
    missed = reading.chronicle(view, Search(after_revision=after), MOST_MISSED_EVENTS).events
    return Update(reading.snapshot.head.revision, missed[::-1], [], True, reading)


def _noticed(service: Service, caller: Caller, step: Step, seen_by: str | None) -> Update | None:
    old, new = (Reading(service, caller, snapshot) for snapshot in (step.before, step.after))
    before, after = old.view.as_seen_by(seen_by), new.view.as_seen_by(seen_by)
    events = heard(after, (Record(event, step.entry.actor) for event in step.entry.events))
    hexes = changes.changed_hexes(before, after, step.entry.changes)
    if events or hexes != [] or changes.sheet_changed(before, after):
        return Update(step.after.head.revision, events, hexes or [], hexes is None, new)
    return None
