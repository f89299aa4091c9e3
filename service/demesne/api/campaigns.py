"""Campaigns, tokens and who is calling."""

from enum import auto
from typing import Annotated, NamedTuple

from strawberry import ID

from demesne.api.declare import about, arg, shape
from demesne.api.inputs import Name
from demesne.api.kingdom import Kingdom, KingdomProfile
from demesne.api.mutations import GM, OWNER, Kind, standalone
from demesne.api.roots import query
from demesne.play import access
from demesne.play.reading import Reading
from demesne.rules import world
from demesne.rules.hexes import Layout
from demesne.rules.words import Word
from demesne.store.campaigns import Snapshot
from demesne.views.campaign import CampaignView
from demesne.views.realm import Sheet
from demesne.views.viewer import Role

CampaignId = Annotated[ID, arg("The campaign's id.")]
Label = Annotated[str, arg("Whose it is. The chronicle records this as who acted.")]


class TokenRole(Word):
    """The roles that a campaign's token can have."""

    GM = auto()
    PLAYER = auto()


@shape
class Campaign:
    """One table's game."""

    id: ID = about("The campaign's id.")
    name: str = about("Its name.")
    layout: Layout = about("How its hexes fit together.")
    revision: int = about("Rises by 1 with each saved operation, undo and redo included.")
    month: int = about("Counts from 1.")
    season: int = about("The season of the year, from 1.")
    year: int = about("Counts from 1.")
    next_undo: int | None = about("For the GM: the revision that undo would take back, if any.")
    can_redo: bool | None = about("For the GM: whether there is anything to redo.")


@shape
class Viewer:
    """The caller."""

    role: Role = about("Their token's role.")
    read_only: bool = about("Their token cannot send mutations.")
    kingdom: Kingdom | None = about("A player's kingdom.")


@shape
class Token:
    """A token that is in force. The token itself is shown only once, when it is issued."""

    id: ID = about("What revokeToken takes.")
    label: str = about("Whose it is.")
    role: Role = about("Its role.")
    read_only: bool = about("It cannot send mutations.")
    kingdom: KingdomProfile | None = about("A player's kingdom, while that is in the campaign.")


@shape
class NewToken:
    """A token that was just issued."""

    id: ID = about("What revokeToken takes.")
    token: str = about("The secret. Keep it: only its hash is stored.")


@shape
class NewCampaign:
    """A campaign that was just created."""

    campaign: Campaign = about("The campaign.")
    gm_token: str = about("Its first GM token. Keep it: only its hash is stored.")


class _Viewer(NamedTuple):
    role: Role
    read_only: bool
    kingdom: Sheet | None


class _Token(NamedTuple):
    id: str
    label: str
    role: Role
    read_only: bool
    kingdom: world.Profile | None


class _NewCampaign(NamedTuple):
    campaign: CampaignView
    gm_token: str


def _cover(snapshot: Snapshot) -> CampaignView:
    return CampaignView(snapshot.id, snapshot.head.revision, snapshot.state)


@query(Viewer)
def viewer(reading: Reading) -> _Viewer:
    """Who the token says that the caller is."""
    who = reading.caller.identified()
    player = reading.view.player if who.role is Role.PLAYER else None
    return _Viewer(who.role, who.read_only, Sheet(reading.view, player) if player else None)


@query(Campaign)
def campaign(reading: Reading) -> CampaignView:
    """The token's campaign."""
    cover, head = _cover(reading.snapshot), reading.snapshot.head
    if reading.view.is_gm:
        cover.next_undo, cover.can_redo = head.next_undo, head.next_redo is not None
    return cover


@query(list[Campaign], slow=True, fresh=True)
def campaigns(reading: Reading) -> list[CampaignView]:
    """Every campaign on this service, oldest first. Owner only."""
    reading.caller.require_owner()
    return [_cover(snapshot) for snapshot in access.all_campaigns(reading.service)]


@query(list[Token], slow=True, fresh=True)
def tokens(reading: Reading) -> list[_Token]:
    """The campaign's tokens, oldest first. GM only."""
    reading.view.require_gm("list tokens")
    profiles: dict[int | None, world.Profile] = {
        each.born: each.profile for each in reading.view.own_kingdoms
    }
    return [
        _Token(
            each.id,
            each.label,
            each.viewer.role,
            each.viewer.read_only,
            profiles.get(each.viewer.kingdom_key),
        )
        for each in access.grants(reading.service, reading.caller.seated())
    ]


@standalone(OWNER, Kind.ACCESS, NewCampaign)
def create_campaign(
    reading: Reading,
    name: Name,
    layout: Annotated[Layout, arg("How its hexes fit together.")] = Layout.ODD_Q,
    seed: Annotated[
        str | None, arg("Replaces the secret key. Whoever knows it can foretell the dice.")
    ] = None,
) -> _NewCampaign:
    """Starts a campaign. With a seed, the same operations roll the same dice."""
    snapshot, issued = access.create_campaign(reading.service, name, layout, seed)
    return _NewCampaign(_cover(snapshot), issued.token)


@standalone(OWNER, Kind.ACCESS, bool)
def delete_campaign(
    reading: Reading, campaign: CampaignId, name: Annotated[str, arg("Its exact name, as confirmation.")]
) -> bool:
    """Deletes a campaign for good, with its history and its tokens."""
    access.delete_campaign(reading.service, campaign, name)
    return True


@standalone(OWNER, Kind.ACCESS, NewToken)
def issue_gm_token(
    reading: Reading, campaign: CampaignId, label: Label = access.FIRST_GM_LABEL
) -> access.Issued:
    """Issues a GM token for a campaign, such as when the last one is lost."""
    return access.issue_gm_token(reading.service, campaign, label)


@standalone(GM, Kind.ACCESS, NewToken)
def issue_token(
    reading: Reading,
    role: Annotated[TokenRole, arg("What it may know and do.")],
    label: Label,
    kingdom: Annotated[ID | None, arg("A player's kingdom.")] = None,
    read_only: Annotated[bool, arg("It can read and subscribe, but send no mutation.")] = False,
) -> access.Issued:
    """Issues a token for this campaign."""
    ruled = reading.view.known_kingdom(kingdom) if kingdom else None
    return access.issue_token(reading.service, reading.caller.seated(), Role(role), label, ruled, read_only)


@standalone(GM, Kind.ACCESS, bool)
def revoke_token(
    reading: Reading, token: Annotated[ID, arg("The token's id, not the token itself.")]
) -> bool:
    """Revokes a token at once, and ends its subscriptions."""
    access.revoke_token(reading.service, reading.caller.seated(), token)
    return True
