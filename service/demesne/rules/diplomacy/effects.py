"""What each diplomatic action does, once its net is known."""

from demesne.rules.diplomacy import dominion, treaties, wars
from demesne.rules.diplomacy.entities import Treaty
from demesne.rules.diplomacy.moves import TREATY_SOUGHT, Move
from demesne.rules.diplomacy.relations import backing
from demesne.rules.diplomacy.terms import DiplomaticAction, TreatyEnding
from demesne.rules.draft import Draft
from demesne.rules.state import State


def succeed(draft: Draft, move: Move, net: int, committed: int) -> Treaty | None:
    """Gives the treaty that was sought, if one was."""
    actor, target = move.actor, move.target
    match move.action:
        case DiplomaticAction.DISENGAGE:
            for treaty in move.treaties[:net]:
                treaties.end(draft, treaty, TreatyEnding.DISENGAGED)
        case DiplomaticAction.SEVER_TIES:
            reached = {kingdom.id for kingdom in move.targets[:net]}
            for treaty in move.treaties:
                if treaty.other_than(actor) in reached:
                    treaties.end_with_penalty(draft, actor, treaty, TreatyEnding.SEVERED)
        case DiplomaticAction.DECLARE_WAR:
            wars.declare(draft, actor, move.targets[:net])
        case DiplomaticAction.NEGOTIATE_SURRENDER:
            wars.surrender(draft, actor, target, net, move.tribute)
        case DiplomaticAction.INDEPENDENCE:
            bond = backing(draft, target, actor)
            assert bond
            treaties.end_with_penalty(draft, actor, bond, TreatyEnding.INDEPENDENCE)
        case _:
            kind = TREATY_SOUGHT[move.action]
            return treaties.make(draft, kind, actor, target, _value(draft, move, net), committed)
    return None


def fail(draft: Draft, move: Move) -> None:
    if move.action is DiplomaticAction.DISENGAGE:
        for treaty in move.treaties:
            draft.edit(treaty, failed_to_disengage=(*treaty.failed_to_disengage, move.actor.id))


def _value(state: State, move: Move, net: int) -> int | None:
    rules = state.rulebook.diplomacy
    match move.action:
        case DiplomaticAction.TRADE_PACT:
            return min(net, dominion.means(state, move.actor), dominion.means(state, move.target))
        case DiplomaticAction.BACKING:
            return net
        case DiplomaticAction.DEMAND_TRIBUTE:
            return rules.tribute_base + net // rules.tribute_step
    return None
