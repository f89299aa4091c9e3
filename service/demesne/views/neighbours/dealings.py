"""How a kingdom stands with its neighbours. Nothing here tells of smugglers but its own."""

from msgspec import Struct

from demesne.rules.neighbours import borders, smuggling, trade
from demesne.rules.neighbours.entities import TradePolicy, TradeStance
from demesne.rules.neighbours.stances import alignment_distance, established, stance
from demesne.rules.state import State
from demesne.rules.vision.acquaintance import known_to
from demesne.rules.world import Kingdom, Profile


class Neighbour(Struct, frozen=True, kw_only=True):
    kingdom: Profile
    shares_border: bool
    alignment_distance: int
    our_stance: TradeStance
    their_stance: TradeStance
    trade_established: bool
    trading: bool
    smuggling: bool
    smuggling_wait: int


def neighbours(state: State, kingdom: Kingdom) -> list[Neighbour]:
    concerned = {
        *borders.bordering(state, kingdom.id),
        *(policy.partner for policy in state.where(TradePolicy, kingdom=kingdom.id)),
        *(policy.kingdom for policy in state.where(TradePolicy, partner=kingdom.id)),
    }
    return [_neighbour(state, kingdom, other) for other in known_to(state, kingdom) if other.id in concerned]


def _neighbour(state: State, kingdom: Kingdom, other: Kingdom) -> Neighbour:
    return Neighbour(
        kingdom=other.profile,
        shares_border=borders.touch(state, kingdom, other),
        alignment_distance=alignment_distance(kingdom, other),
        our_stance=stance(state, kingdom, other),
        their_stance=stance(state, other, kingdom),
        trade_established=established(state, kingdom, other),
        trading=trade.flows(state, kingdom, other),
        smuggling=smuggling.ordered(state, kingdom, other),
        smuggling_wait=smuggling.months_to_wait(state, kingdom, other),
    )
