"""The dominion sheet, and the table of actions that draw on it."""

from typing import Annotated

from demesne.api.declare import about, arg, extend, field_of, input_shape, shape
from demesne.api.diplomacy.dealings import Treaty
from demesne.api.inputs import KingdomId
from demesne.api.kingdom import Kingdom, KingdomProfile
from demesne.api.mutations import GM, action
from demesne.api.rulebook import Rulebook
from demesne.play.act import Act
from demesne.rules import rulebook
from demesne.rules.diplomacy import dominion as rules
from demesne.rules.diplomacy.terms import Activation, DiplomaticAction, DominionTrait, Footing
from demesne.views.diplomacy import dominion as views
from demesne.views.realm import Sheet


@shape
class Dominion:
    """The ratings that a kingdom's diplomacy rolls with."""

    magnitude: int = about("Its rank among powers. All who know of the kingdom know this.")
    magnitude_pinned: bool = about("The GM has set its Magnitude, which otherwise follows Size.")
    willpower: int = about("What it has left to pay for diplomatic actions.")
    max_willpower: int = about("What its Willpower refills to each season, less what is committed.")
    committed_willpower: int = about("The Willpower that its pending actions and treaties hold.")
    limit: int = about("Its strain. Enough of it brings a Limit Break, and Unrest.")


for group, names in {
    "An attribute": "military government culture",
    "An ability": "awareness craft integrity performance presence war",
    "A virtue": "compassion conviction temperance valor",
}.items():
    extend(Dominion, **dict.fromkeys(names.split(), (int, f"{group}: each point is a die in its pools.")))


@shape
class Relation:
    """How a kingdom stands with one that it knows of."""

    kingdom: KingdomProfile = about("The other kingdom.")
    magnitude: int = about("The other's Magnitude, which is public.")
    at_war: bool = about("The two are at war.")
    treaties: list[Treaty] = about("The treaties in force between the two.")


@shape
class DominionRating:
    """A trait and a number."""

    trait: DominionTrait = about("The trait.")
    value: int = about("The number.")


@shape
class DiplomaticActionRule:
    """A row in the table of diplomatic actions."""

    action: DiplomaticAction = about("Its key in the rulebook.")
    name: str = about("Its name, for people.")
    mutation: str = about("The mutation that takes it.")
    willpower: int = about("Its price, paid on declaring.")
    committed: bool = about("That Willpower does not refill while it is pending or its treaty stands.")
    minimums: list[DominionRating] = about("The ratings that the actor must have.")
    pool: list[DominionTrait] = about("The actor's dice.")
    against: list[DominionTrait] = about("The opposing dice, beside the value of any treaties in the way.")
    internal: bool = about("The opposing dice are the actor's own, and not the target's.")
    needs: Footing | None = about("Peace or war, if it needs either.")
    takes: Activation = about("How long it takes.")
    limit_roll: list[DominionTrait] | None = about("The virtue whose net becomes Limit, and its opponent.")
    keywords: list[str] = about("Its keywords, to show.")


@input_shape
class DominionRatingInput:
    """A new value for a trait."""

    trait: DominionTrait = about("The trait.")
    value: int = about("Its value.")


@field_of(Kingdom, Dominion)
def dominion(sheet: Sheet) -> views.DominionView:
    """Its dominion sheet."""
    return views.DominionView(sheet)


@field_of(Kingdom, list[Relation])
def relations(sheet: Sheet) -> list[views.Relation]:
    """How it stands with each kingdom that it knows of, by name."""
    return views.relations(sheet)


@field_of(Rulebook, list[DiplomaticActionRule])
def diplomatic_actions(book: rulebook.Rulebook) -> list[views.ActionRow]:
    """The ten diplomatic actions."""
    return [views.ActionRow(each, book.diplomacy.actions[each]) for each in DiplomaticAction]


@action(GM)
def set_dominion(
    act: Act, kingdom: KingdomId, ratings: Annotated[list[DominionRatingInput], arg("The traits to set.")]
) -> None:
    """Sets ratings on a dominion sheet. Setting Magnitude pins it."""
    rules.decree(act.draft, act.kingdom(kingdom), [(each.trait, each.value) for each in ratings])


@action(GM)
def unpin_magnitude(act: Act, kingdom: KingdomId) -> None:
    """Lets a kingdom's Magnitude follow its Size again."""
    rules.unpin_magnitude(act.draft, act.kingdom(kingdom))
