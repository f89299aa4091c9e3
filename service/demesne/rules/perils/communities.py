"""A settlement's community: its attributes, its features, and who hears of its perils."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from demesne.rules.dice import Roll
from demesne.rules.draft import Draft
from demesne.rules.perils.entities import Assignment, CommunityRating, Feature, Peril
from demesne.rules.perils.rulebook import RankRule
from demesne.rules.perils.vocabulary import AgentTask, CommunityAttribute
from demesne.rules.realm.entities import Settlement
from demesne.rules.realm.kingdoms import tell_of_edit
from demesne.rules.refusal import require_between
from demesne.rules.state import State
from demesne.rules.world import Kingdom


def rating(state: State, settlement: Settlement, attribute: CommunityAttribute) -> CommunityRating:
    stored = state.find(CommunityRating, (settlement.id, attribute))
    level = state.rulebook.perils.starting_level
    return stored or CommunityRating(settlement=settlement.id, attribute=attribute, level=level)


def features(state: State, settlement: Settlement, attribute: CommunityAttribute) -> list[Feature]:
    return [each for each in state.where(Feature, settlement=settlement.id) if each.attribute is attribute]


def perils_in(state: State, settlement: Settlement, *, all_knowing: bool) -> list[Peril]:
    """Those that are not resolved, oldest first."""
    perils = state.where(Peril, settlement=settlement.id)
    return [peril for peril in perils if not peril.resolved and (all_knowing or not peril.obscured)]


def home_of(state: State, thing: Peril | Feature) -> Settlement:
    return state.get(Settlement, thing.settlement)


def owner_of(state: State, settlement: Settlement) -> Kingdom | None:
    return state.find(Kingdom, settlement.owner)


def rank_of(state: State, peril: Peril) -> RankRule:
    return state.rulebook.perils.ranks.of(peril.rank)


def assigned(state: State, peril: Peril, task: AgentTask) -> Assignment | None:
    return next((each for each in state.where(Assignment, peril=peril.id) if each.task is task), None)


def who_knows(state: State, peril: Peril) -> Kingdom | None:
    return None if peril.obscured else owner_of(state, home_of(state, peril))


def tell_ruler(draft: Draft, settlement: Settlement, kind: str, text: str) -> None:
    draft.tell(kind, text, *filter(None, [owner_of(draft, settlement)]))


def tell_gm(draft: Draft, settlement: Settlement, kind: str, text: str) -> None:
    draft.tell(kind, text, about=owner_of(draft, settlement))


def tell_of(draft: Draft, peril: Peril, kind: str, text: str, rolls: Iterable[Roll | None] = ()) -> None:
    """An event that names a peril, which the ruler hears only if the peril is known."""
    owner = owner_of(draft, home_of(draft, peril))
    draft.tell(kind, text, *filter(None, [who_knows(draft, peril)]), about=owner, rolls=rolls)


def change(
    draft: Draft, settlement: Settlement, attribute: CommunityAttribute, **fields: Any
) -> CommunityRating:
    changed = replace(rating(draft, settlement, attribute), **fields)
    draft.put(changed)
    return changed


def decree(draft: Draft, settlement: Settlement, attribute: CommunityAttribute, **fields: Any) -> None:
    if "level" in fields:
        require_between("The level", fields["level"], 0, draft.rulebook.perils.highest_level)
    now = change(draft, settlement, attribute, **fields)
    post = "an" if now.has_administrator else "no"
    text = f"{attribute.label} in {settlement} is at level {now.level}, with {post} administrator."
    tell_ruler(draft, settlement, "COMMUNITY_EDITED", text)


def edit_feature(draft: Draft, feature: Feature, **fields: Any) -> None:
    draft.edit(feature, **fields)
    tell_of_edit(draft, "FEATURE_EDITED", feature.name, fields, owner_of(draft, home_of(draft, feature)))


def remove_feature(draft: Draft, feature: Feature) -> None:
    settlement = home_of(draft, feature)
    draft.remove(feature)
    tell_ruler(draft, settlement, "FEATURE_REMOVED", f"{feature.name} is gone from {settlement}.")
