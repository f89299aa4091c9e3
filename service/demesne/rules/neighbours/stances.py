"""Where two kingdoms stand on trade, and how hard each finds the other to deal with."""

from demesne.rules.neighbours.entities import TradePolicy, TradeStance
from demesne.rules.neighbours.rulebook import SmugglingRules, TradeRules
from demesne.rules.realm.figures import stat
from demesne.rules.realm.stats import Stat
from demesne.rules.state import State
from demesne.rules.world import Kingdom

_PLACE_ON_AXIS = {"lawful": 1, "good": 1, "neutral": 0, "chaotic": -1, "evil": -1}


def stance(state: State, kingdom: Kingdom, partner: Kingdom) -> TradeStance:
    policy = state.find(TradePolicy, (kingdom.id, partner.id))
    return policy.stance if policy else TradeStance.UNDECIDED


def established(state: State, one: Kingdom, other: Kingdom) -> bool:
    return stance(state, one, other) is stance(state, other, one) is TradeStance.OPEN


def alignment_distance(one: Kingdom, other: Kingdom) -> int:
    """The steps along each axis, added."""
    axes = zip(one.alignment.axes, other.alignment.axes, strict=True)
    return sum(abs(_PLACE_ON_AXIS[mine] - _PLACE_ON_AXIS[theirs]) for mine, theirs in axes)


def dc_against(
    state: State, rules: TradeRules | SmugglingRules, kingdom: Kingdom, other: Kingdom, theirs: Stat
) -> int:
    distance = rules.dc_per_alignment_step * alignment_distance(kingdom, other)
    return rules.base_dc + stat(state, other, theirs) + distance
