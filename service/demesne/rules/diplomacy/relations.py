"""How kingdoms stand with each other."""

from collections.abc import Iterable
from operator import attrgetter

from demesne.rules.diplomacy.entities import Treaty, War
from demesne.rules.diplomacy.terms import TreatyKind
from demesne.rules.state import E, State
from demesne.rules.world import Kingdom


def involving(state: State, kind: type[E], kingdom: Kingdom) -> list[E]:
    """The treaties, wars or obligations with a kingdom on either side, oldest first."""
    found = (each for side in kind.belongs_to for each in state.group(kind, side, kingdom.id).values())
    return sorted(found, key=attrgetter("order"))


def kingdoms(state: State, ids: Iterable[str]) -> list[Kingdom]:
    return [state.get(Kingdom, id) for id in ids]


def war_between(state: State, one: Kingdom, other: Kingdom) -> War | None:
    return next((war for war in involving(state, War, one) if {*war.parties} == {one.id, other.id}), None)


def at_war(state: State, one: Kingdom, other: Kingdom) -> bool:
    return war_between(state, one, other) is not None


def treaties_of(state: State, kingdom: Kingdom) -> list[Treaty]:
    """Those in force."""
    return [treaty for treaty in involving(state, Treaty, kingdom) if treaty.in_force]


def treaties_between(state: State, one: Kingdom, other: Kingdom) -> list[Treaty]:
    return [treaty for treaty in treaties_of(state, one) if treaty.other_than(one) == other.id]


def treaty_between(state: State, kind: TreatyKind, one: Kingdom, other: Kingdom) -> Treaty | None:
    return next((treaty for treaty in treaties_between(state, one, other) if treaty.kind is kind), None)


def backing(state: State, patron: Kingdom, client: Kingdom) -> Treaty | None:
    treaty = treaty_between(state, TreatyKind.BACKING, patron, client)
    return treaty if treaty and treaty.proposer == patron.id else None
