"""A peril's life: bought, turned into a hazard, changed by decree, and ended."""

from collections.abc import Sequence
from typing import Any

from demesne.rules.draft import Draft
from demesne.rules.perils import threat, tolls
from demesne.rules.perils.communities import home_of, rank_of, tell_of, who_knows
from demesne.rules.perils.entities import Peril
from demesne.rules.perils.rulebook import TollRule
from demesne.rules.perils.vocabulary import CommunityAttribute, PerilRank, PerilStatus, TollKind
from demesne.rules.realm.entities import Settlement
from demesne.rules.realm.kingdoms import tell_of_edit
from demesne.rules.refusal import InvalidInput, require, require_at_least
from demesne.rules.state import State
from demesne.rules.words import listed


def buy(
    draft: Draft,
    settlement: Settlement,
    name: str,
    rank: PerilRank,
    attribute: CommunityAttribute,
    *,
    id: str | None = None,
    obscure: int = 0,
    toll: TollKind | None = None,
    drains: Sequence[CommunityAttribute] = (),
    hazard: bool = False,
    months_elapsed: int = 0,
    free: bool = False,
) -> Peril:
    """A free peril is a decree: it costs no threat, and takes nothing at once."""
    rule, chosen = draft.rulebook.perils.ranks.of(rank), _chosen_toll(draft, rank, toll, drains)
    require_at_least("The threat spent obscuring", obscure, 0)
    require_at_least("The months elapsed", months_elapsed, 0)
    if months_elapsed and not free:
        raise InvalidInput("A peril part-way through its clock is a decree: send `free: true` with it.")
    if hazard:
        _require_grave(draft, rank)
    if not free:
        threat.spend(draft, settlement, rule.threat + obscure, name)
    peril = draft.create(
        Peril,
        id,
        settlement=settlement.id,
        name=name,
        rank=rank,
        attribute=attribute,
        status=PerilStatus.HAZARD if hazard else PerilStatus.ACTIVE,
        obscurity=obscure,
        toll=chosen.takes if chosen else None,
        months_left=None if hazard else tolls.months_to(draft, chosen, months_elapsed),
        drains=tuple(drains),
        active_this_season=not hazard,
    )
    tell_of(draft, peril, "PERIL_AROSE", f"{settlement} faces {introduced(peril)}.")
    if rule.takes_administrator_at_once and not (hazard or free):
        tolls.take(draft, peril, TollKind.ADMINISTRATOR)
    return peril


def introduced(peril: Peril) -> str:
    noun = "hazard" if peril.status is PerilStatus.HAZARD else "peril"
    return f"{peril} ({peril.rank.label} {noun} in {peril.attribute.label})"


def convert_to_hazard(draft: Draft, peril: Peril) -> None:
    require(peril.status is PerilStatus.ACTIVE, f"{peril} is not active, so it cannot become a hazard.")
    _require_grave(draft, peril.rank)
    draft.edit(peril, status=PerilStatus.HAZARD, months_left=None)
    tell_of(draft, peril, "HAZARD_FORMED", f"{peril} becomes a hazard of {home_of(draft, peril)}.")


def require_unresolved(peril: Peril) -> None:
    require(not peril.resolved, f"{peril} is already resolved.")


def resolve(draft: Draft, peril: Peril, by: str | None = None) -> None:
    require_unresolved(peril)
    draft.edit(peril, status=PerilStatus.RESOLVED, months_left=None)
    settlement = home_of(draft, peril)
    text = (
        f"{by} puts an end to {peril} in {settlement}." if by else f"{peril} troubles {settlement} no more."
    )
    tell_of(draft, peril, "PERIL_RESOLVED", text)


def edit(draft: Draft, peril: Peril, **fields: Any) -> None:
    """A new rank or toll starts the clock afresh, unless the months left are given too."""
    seen = {name: value for name, value in fields.items() if name != "drains"}
    rank = fields.get("rank", peril.rank)
    takes = fields.get("toll", peril.toll if rank is peril.rank else None)
    if fields.keys() & {"rank", "toll", "drains"}:
        toll = _chosen_toll(draft, rank, takes, fields.get("drains", ()))
        if (rank, takes) != (peril.rank, peril.toll):
            months_left = tolls.months_to(draft, toll) if peril.status is PerilStatus.ACTIVE else None
            fields = {
                "drains": (),
                "months_left": months_left,
                **fields,
                "toll": toll.takes if toll else None,
            }
    if peril.status is PerilStatus.HAZARD and rank is not peril.rank:
        _require_grave(draft, rank)
    edited = draft.edit(peril, **fields)
    if seen.get("months_left") is not None:
        require_at_least("The months to its toll", seen["months_left"], 1)
        has_toll = edited.status is PerilStatus.ACTIVE and rank_of(draft, edited).toll(edited.toll)
        require(has_toll, f"{peril} has no toll to count down to.")
    tell_of_edit(draft, "PERIL_EDITED", peril.name, seen or fields, who_knows(draft, peril) if seen else None)


def remove(draft: Draft, peril: Peril) -> None:
    tell_of(draft, peril, "PERIL_REMOVED", f"{peril} is struck from the record of {home_of(draft, peril)}.")
    draft.remove(peril)


def _chosen_toll(
    state: State, rank: PerilRank, takes: TollKind | None, drains: Sequence[CommunityAttribute]
) -> TollRule | None:
    rule = state.rulebook.perils.ranks.of(rank)
    toll = rule.toll(takes) if takes else next(iter(rule.tolls), None)
    if takes and not toll:
        choices = listed((each.takes for each in rule.tolls), "or")
        raise InvalidInput(f"In time, {rank.label} perils take {choices}, not {takes}.")
    if drains and not (toll and toll.takes is TollKind.LEVELS and toll.die):
        raise InvalidInput(
            f"{rank.label} perils have no roll of levels to spread, so `drains` does not apply."
        )
    return toll


def _require_grave(state: State, rank: PerilRank) -> None:
    grave = state.rulebook.perils.ranks.of(rank).can_be_hazard
    require(grave, f"{rank.label} perils are not grave enough to become hazards.")
