"""A kingdom's own dominion sheet, how it stands with others, and the table of actions."""

from msgspec import Struct
from msgspec.structs import asdict

from demesne.rules.diplomacy import dominion
from demesne.rules.diplomacy.entities import DominionRating
from demesne.rules.diplomacy.options import MUTATIONS
from demesne.rules.diplomacy.relations import at_war, treaties_between
from demesne.rules.diplomacy.rulebook import ActionRule
from demesne.rules.diplomacy.terms import DiplomaticAction, DominionTrait
from demesne.rules.vision.acquaintance import known_to
from demesne.rules.world import Profile
from demesne.views.diplomacy.dealings import TreatyView
from demesne.views.realm import Sheet


class DominionView:
    """Each trait is an attribute, under its name in lower case."""

    def __init__(self, sheet: Sheet) -> None:
        state, kingdom = sheet.state, sheet.entity
        vars(self).update({trait.lower(): dominion.rating(state, kingdom, trait) for trait in DominionTrait})
        self.committed_willpower = dominion.committed(state, kingdom)
        self.magnitude_pinned = state.find(DominionRating, (kingdom.id, DominionTrait.MAGNITUDE)) is not None


class Relation(Struct, frozen=True):
    kingdom: Profile
    magnitude: int
    at_war: bool
    treaties: list[TreatyView]


def relations(sheet: Sheet) -> list[Relation]:
    state, kingdom = sheet.state, sheet.entity
    return [
        Relation(
            other.profile,
            dominion.rating(state, other, DominionTrait.MAGNITUDE),
            at_war(state, kingdom, other),
            sheet.view.show(TreatyView, treaties_between(state, kingdom, other)),
        )
        for other in known_to(state, kingdom)
    ]


class Minimum(Struct, frozen=True):
    trait: DominionTrait
    value: int


class ActionRow:
    def __init__(self, action: DiplomaticAction, rule: ActionRule) -> None:
        vars(self).update(asdict(rule))
        self.action = action
        self.mutation = MUTATIONS[action]
        self.internal = action.internal
        self.minimums = [Minimum(trait, value) for trait, value in rule.minimums.items()]
