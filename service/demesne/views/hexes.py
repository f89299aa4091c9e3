"""The map: whole for the GM, and under fog of war for a kingdom."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from demesne.rules.derived import derived
from demesne.rules.hexes import Coord, Rectangle
from demesne.rules.realm.entities import Settlement
from demesne.rules.realm.figures import hex_defense
from demesne.rules.state import State
from demesne.rules.vision.entities import Chart
from demesne.rules.vision.sight import Sight, knows_hex, owners_told, vigilance_map
from demesne.rules.world import Hex, Kingdom, Profile
from demesne.views.view import View

_Glimpse = tuple[int, bool]
"""A kingdom's vigilance on a hex, and whether it can tell the owner."""
_UNSEEN: _Glimpse = (0, False)
_WATCHED, _CHARTED = Sight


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


class Column(list[HexView]):
    """A column of one viewer's map. It keeps its identity, and so its rendering, while it looks the same."""


class WholeMap(list[HexView]):
    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        for column in columns:
            self += column


def hexes(view: View, within: Rectangle | None = None) -> Sequence[HexView]:
    """In order of column, then row."""
    if within is None:
        return WholeMap(columns(view))
    state, viewer = view.state, view.player_id
    crossed = within.columns_among(_cols_known(state, viewer))
    return [hex for col in crossed for hex in _column(state, viewer, col) if hex.at in within]


def columns(view: View) -> Sequence[Column]:
    return _columns(view.state, view.player_id)


def hex_at(view: View, at: Coord) -> HexView | None:
    hex = view.state.find(Hex, at)
    if hex is None or (view.player and not knows_hex(view.state, view.player, at)):
        return None
    state, viewer = view.state, view.player_id
    return (_fogged_seer(state, viewer, hex.col) if viewer else _true_seer(state, hex.col))(hex)


def territory(view: View, kingdom: Kingdom) -> Sequence[HexView]:
    """A kingdom's land as it sees it, and with the GM's notes for the GM."""
    seen = _territory(view.state, kingdom.id)
    if view.player:
        return seen
    land = view.state.group(Hex, "owner", kingdom.id)
    return [replace(hex, gm_notes=notes) if (notes := land[hex.at].gm_notes) else hex for hex in seen]


@derived
def _columns(state: State, viewer: str | None) -> list[Column]:
    """`viewer` is a kingdom's id, or None for the GM."""
    return [_column(state, viewer, col) for col in _cols_known(state, viewer)]


@derived
def _cols_known(state: State, viewer: str | None) -> list[int]:
    if viewer is None:
        return state.values_of(Hex, "col")
    return sorted({*_sight(state, viewer), *_cols_charted(state, viewer)})


@derived
def _cols_charted(state: State, kingdom_id: str) -> list[int]:
    return [col for col in _cols_known(state, None) if state.group(Chart, "column", (kingdom_id, col))]


@derived
def _column(state: State, viewer: str | None, col: int) -> Column:
    """A map is kept a column at a time, so a change to one hex redoes only its column."""
    if viewer is None:
        return Column(map(_true_seer(state, col), state.where(Hex, col=col)))
    land, charts = state.group(Hex, "col", col), state.group(Chart, "column", (viewer, col)).values()
    known = sorted({*_sight_in(state, viewer, col), *(chart.at for chart in charts)})
    return Column(map(_fogged_seer(state, viewer, col), map(land.__getitem__, known)))


@derived
def _territory(state: State, kingdom_id: str) -> list[HexView]:
    land = groupby(state.where(Hex, owner=kingdom_id), attrgetter("col"))
    return [seen for col, own in land for seen in map(_fogged_seer(state, kingdom_id, col), own)]


@derived
def _sight(state: State, kingdom_id: str) -> dict[int, dict[Coord, _Glimpse]]:
    """By column."""
    told, by_col = owners_told(state, kingdom_id), defaultdict[int, dict[Coord, _Glimpse]](dict)
    for at, vigilance in vigilance_map(state, kingdom_id).items():
        by_col[at[0]][at] = (vigilance, at in told)
    return by_col


@derived
def _sight_in(state: State, kingdom_id: str, col: int) -> dict[Coord, _Glimpse]:
    """Derived by itself, so that a change of sight elsewhere leaves this column standing."""
    return _sight(state, kingdom_id).get(col, {})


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
            col=col,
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


def _fogged_seer(state: State, kingdom_id: str, col: int) -> Callable[[Hex], HexView]:
    """Only for hexes that the kingdom knows."""
    axial, in_sight = state.layout.axial, _sight_in(state, kingdom_id, col)
    profiles, towns = (_profiles(state), _towns(state, col)) if in_sight else ({}, {})
    charts = state.group(Chart, "column", (kingdom_id, col))

    def see(hex: Hex) -> HexView:
        at, own = (col, hex.row), hex.owner == kingdom_id
        q, r = axial(at)
        vigilance, owner_told = in_sight.get(at, _UNSEEN)
        watched = own or vigilance > 0
        town = towns.get(hex.row) if watched else None
        chart = charts.get((kingdom_id, col, hex.row))
        return HexView(
            col=col,
            row=hex.row,
            q=q,
            r=r,
            terrain=hex.terrain,
            river=hex.river,
            name=hex.name,
            road=hex.road if watched else None,
            owner=profiles.get(hex.owner) if owner_told else None,
            owner_known=owner_told,
            improvements=hex.improvements if watched else (),
            settlement=town,
            defense=(hex_defense(state, hex).total if town or hex.improvements else 0) if own else None,
            vigilance=vigilance,
            sight=_WATCHED if watched else _CHARTED,
            details=hex.details if own or (chart and chart.surveyed) else None,
        )

    return see
