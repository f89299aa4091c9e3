"""The map: whole for the GM, and under fog of war for a kingdom."""

from collections.abc import Callable, Sequence
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from demesne.rules.derived import derived
from demesne.rules.hexes import Coord, Rectangle
from demesne.rules.realm.entities import Settlement
from demesne.rules.realm.figures import hex_defense
from demesne.rules.state import State
from demesne.rules.vision.entities import Chart
from demesne.rules.vision.sight import Sight, owners_told, vigilance_map
from demesne.rules.world import Hex, Kingdom, Profile
from demesne.views.view import View


class SettlementProfile(Struct, frozen=True):
    id: str
    name: str


class HexView(Struct, frozen=True, kw_only=True, gc=False):
    """Plain attributes only, since a map is many thousands of these. The defaults say "cannot tell"."""

    col: int
    row: int
    q: int
    r: int
    terrain: str
    river: bool
    name: str | None
    road: bool | None = None
    owner: Profile | None = None
    owner_known: bool = False
    improvements: tuple[str, ...] = ()
    settlement: SettlementProfile | None = None
    defense: int | None = None
    vigilance: int | None = None
    sight: Sight | None = None
    details: str | None = None
    gm_notes: str | None = None

    @property
    def at(self) -> Coord:
        return self.col, self.row


class WholeMap(list[HexView]):
    """A map that keeps its identity for as long as it looks the same, so its rendering can be kept too."""


def hexes(view: View, within: Rectangle | None = None) -> Sequence[HexView]:
    """In order of column, then row."""
    state = view.state
    if within is None:
        return _known_map(state, view.player.id) if view.player else _true_map(state)
    if view.player:
        return [hex for hex in _known_map(state, view.player.id) if hex.at in within]
    columns = (col for col in state.values_of(Hex, "col") if within.low[0] <= col <= within.high[0])
    return [hex for col in columns for hex in _true_column(state, col) if hex.at in within]


def hex_at(view: View, at: Coord) -> HexView | None:
    hex = view.state.find(Hex, at)
    if hex is None:
        return None
    return _seer(view.state, view.player.id)(hex) if view.player else _true_seer(view.state, hex.col)(hex)


def territory(view: View, kingdom: Kingdom) -> Sequence[HexView]:
    """A kingdom's land as it sees it, and with the GM's notes for the GM."""
    seen = _territory(view.state, kingdom.id)
    if view.player:
        return seen
    land = view.state.group(Hex, "owner", kingdom.id)
    return [replace(hex, gm_notes=notes) if (notes := land[hex.at].gm_notes) else hex for hex in seen]


@derived
def _true_map(state: State) -> WholeMap:
    return WholeMap(chain.from_iterable(_true_column(state, col) for col in state.values_of(Hex, "col")))


@derived
def _true_column(state: State, col: int) -> list[HexView]:
    """Kept a column at a time, so a change to one hex redoes only its column."""
    return list(map(_true_seer(state, col), state.where(Hex, col=col)))


@derived
def _known_map(state: State, kingdom_id: str) -> WholeMap:
    charted = (chart.at for chart in state.group(Chart, "kingdom", kingdom_id).values())
    see = _seer(state, kingdom_id)
    seen = (see(state.get(Hex, at)) for at in sorted({*vigilance_map(state, kingdom_id), *charted}))
    return WholeMap(filter(None, seen))


@derived
def _territory(state: State, kingdom_id: str) -> list[HexView]:
    return list(filter(None, map(_seer(state, kingdom_id), state.where(Hex, owner=kingdom_id))))


@derived
def _profiles(state: State) -> dict[str | None, Profile]:
    return {kingdom.id: kingdom.profile for kingdom in state.all(Kingdom)}


@derived
def _towns(state: State, col: int) -> dict[int, SettlementProfile]:
    return {town.row: SettlementProfile(town.id, town.name) for town in state.where(Settlement, col=col)}


def _true_seer(state: State, col: int) -> Callable[[Hex], HexView]:
    axial, profiles, towns = state.layout.axial, _profiles(state), _towns(state, col)

    def see(hex: Hex) -> HexView:
        q, r = axial(hex.at)
        town = towns.get(hex.row)
        return HexView(
            col=hex.col,
            row=hex.row,
            q=q,
            r=r,
            terrain=hex.terrain,
            river=hex.river,
            name=hex.name,
            road=hex.road,
            owner=profiles.get(hex.owner),
            owner_known=True,
            improvements=hex.improvements,
            settlement=town,
            defense=hex_defense(state, hex).total if town or hex.improvements else 0,
            details=hex.details,
            gm_notes=hex.gm_notes,
        )

    return see


def _seer(state: State, kingdom_id: str) -> Callable[[Hex], HexView | None]:
    axial, profiles = state.layout.axial, _profiles(state)
    in_sight, owners = vigilance_map(state, kingdom_id), owners_told(state, kingdom_id)
    charts = state.group(Chart, "kingdom", kingdom_id)
    towns: dict[int, dict[int, SettlementProfile]] = {}

    def see(hex: Hex) -> HexView | None:
        at, own = hex.at, hex.owner == kingdom_id
        chart = charts.get((kingdom_id, *at))
        if at not in in_sight and chart is None:
            return None
        q, r = axial(at)
        vigilance = in_sight.get(at, 0)
        watched = own or vigilance > 0
        if watched and hex.col not in towns:
            towns[hex.col] = _towns(state, hex.col)
        town = towns[hex.col].get(hex.row) if watched else None
        return HexView(
            col=hex.col,
            row=hex.row,
            q=q,
            r=r,
            terrain=hex.terrain,
            river=hex.river,
            name=hex.name,
            road=hex.road if watched else None,
            owner=profiles.get(owners.get(at)),
            owner_known=at in owners,
            improvements=hex.improvements if watched else (),
            settlement=town,
            defense=(hex_defense(state, hex).total if town or hex.improvements else 0) if own else None,
            vigilance=vigilance,
            sight=Sight.WATCHED if watched else Sight.CHARTED,
            details=hex.details if own or (chart and chart.surveyed) else None,
        )

    return see
