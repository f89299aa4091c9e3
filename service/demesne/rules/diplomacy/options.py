"""The ten diplomatic actions towards one kingdom: what each costs, whether it is open, and its odds."""

from collections.abc import Iterator

from msgspec.structs import replace

from demesne.rules.diplomacy import dominion, legality
from demesne.rules.diplomacy.moves import Move
from demesne.rules.diplomacy.relations import treaties_between
from demesne.rules.diplomacy.terms import DiplomaticAction
from demesne.rules.options import Option, obstacle
from demesne.rules.state import State
from demesne.rules.world import Kingdom

MUTATIONS = {
    DiplomaticAction.DISENGAGE: "disengage",
    DiplomaticAction.SEVER_TIES: "severTies",
    DiplomaticAction.DECLARE_WAR: "declareWar",
    DiplomaticAction.NEGOTIATE_SURRENDER: "negotiateSurrender",
    DiplomaticAction.NON_AGGRESSION: "proposeNonAggression",
    DiplomaticAction.TRADE_PACT: "proposeTradePact",
    DiplomaticAction.ALLIANCE: "proposeAlliance",
    DiplomaticAction.BACKING: "offerBacking",
    DiplomaticAction.INDEPENDENCE: "declareIndependence",
    DiplomaticAction.DEMAND_TRIBUTE: "demandTribute",
}


def towards(state: State, kingdom: Kingdom, target: Kingdom, all_knowing: bool) -> Iterator[Option]:
    """An open surrender is listed once for each tribute that it could offer, since each has its own odds."""
    for action in MUTATIONS:
        move = _widest(state, action, kingdom, target)
        option = _option(state, move, all_knowing)
        yield option
        if action is DiplomaticAction.NEGOTIATE_SURRENDER and option.open:
            for tribute in range(1, dominion.means(state, kingdom) + 1):
                yield _option(state, replace(move, tribute=tribute), all_knowing)


def _widest(state: State, action: DiplomaticAction, kingdom: Kingdom, target: Kingdom) -> Move:
    """An action that ends treaties names all that it can. If it can end none, they explain its refusal."""
    move = Move(action, kingdom, [target])
    if not action.names_treaties:
        return move
    shared = treaties_between(state, kingdom, target)
    return replace(
        move, treaties=[each for each in shared if not legality.held_by(state, move, each)] or shared
    )


def _option(state: State, move: Move, all_knowing: bool) -> Option:
    rule = move.rule(state)
    return Option(
        mutation=MUTATIONS[move.action],
        label=f"{rule.name}, offering a tribute of {move.tribute}" if move.tribute else rule.name,
        arguments=_arguments(move),
        reason=obstacle(state, move.actor, lambda draft: legality.require_declarable(draft, move)),
        willpower=rule.willpower,
        chance=chance(state, move, all_knowing),
    )


def chance(state: State, move: Move, all_knowing: bool) -> float | None:
    """A player gets odds only against their own figures."""
    if not (all_knowing or move.action.internal):
        return None
    own, opposing = move.pools(state)
    return float(own.chance_to_beat(opposing, move.tribute))


def _arguments(move: Move) -> dict[str, object]:
    arguments: dict[str, object] = {"kingdom": move.actor.id}
    if move.action is DiplomaticAction.DECLARE_WAR:
        arguments["targets"] = [move.target.id]
    elif move.action is not DiplomaticAction.SEVER_TIES:
        arguments["target"] = move.target.id
    if move.action.names_treaties:
        arguments["treaties"] = [treaty.id for treaty in move.treaties]
    if move.tribute:
        arguments["tribute"] = move.tribute
    return arguments
