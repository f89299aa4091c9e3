"""What a kingdom could do about a neighbour, and where it could explore or march."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from demesne.rules.neighbours import aid, armies, exploration, smuggling, trade
from demesne.rules.neighbours.entities import Army
from demesne.rules.neighbours.stances import established
from demesne.rules.options import Option, obstacle
from demesne.rules.state import State
from demesne.rules.world import Hex, Kingdom


def towards(state: State, kingdom: Kingdom, target: Kingdom, all_knowing: bool) -> Iterator[Option]:
    """The odds of opening trade and of smuggling are those of the monthly check, which rest on the target's
    figures."""

    def option(
        mutation: str,
        label: str,
        action: Callable[..., object],
        named: str,
        bp: int = 0,
        chance: Fraction | None = None,
    ) -> Option:
        return Option(
            mutation=mutation,
            label=label,
            arguments={"kingdom": kingdom.id, named: target.id},
            reason=obstacle(state, kingdom, lambda draft: action(draft, kingdom, target)),
            bp=bp,
            chance=None if chance is None else float(chance),
        )

    trading = trade.monthly_check(state, kingdom, target).chance if all_knowing else None
    yield option("openTrade", "Open trade", trade.open_to, "partner", chance=trading)
    if established(state, kingdom, target):
        ending = trade.chance_of_breaking_off(state, kingdom)
        yield option("closeTrade", "Break off trade", trade.close_to, "partner", chance=ending)
    else:
        yield option("closeTrade", "Refuse trade", trade.close_to, "partner")
    running = smuggling.monthly_check(state, kingdom, target).chance if all_knowing else None
    fee = state.rulebook.neighbours.smuggling.fee
    yield option("startSmuggling", "Start smuggling", smuggling.start, "target", fee, running)
    yield option("stopSmuggling", "Stop smuggling", smuggling.stop, "target")
    yield option("sendAid", "Send aid", partial(aid.send, bp=aid.LEAST), "target", aid.LEAST)


def on_hex(state: State, kingdom: Kingdom, hex: Hex) -> Iterator[Option]:
    at = {"col": hex.col, "row": hex.row}
    yield Option(
        mutation="exploreHex",
        label="Explore",
        arguments={"kingdom": kingdom.id, "at": at},
        reason=obstacle(state, kingdom, partial(exploration.explore, kingdom=kingdom, hex=hex)),
        bp=state.rulebook.neighbours.exploration.cost,
        chance=float(exploration.chance(state, kingdom, hex)),
    )
    for army in state.where(Army, kingdom=kingdom.id):
        yield Option(
            mutation="moveArmy",
            label=f"Move {army} here",
            arguments={"army": army.id, "to": at},
            reason=obstacle(state, kingdom, partial(armies.move, army=army, hex=hex)),
        )
