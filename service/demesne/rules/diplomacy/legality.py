"""Whether a diplomatic action may be taken. Nothing here reads what the actor may not know."""

from demesne.rules.diplomacy import dominion, treaties, wars, willpower
from demesne.rules.diplomacy.dominion import rating
from demesne.rules.diplomacy.entities import PendingAction, Treaty, War
from demesne.rules.diplomacy.moves import TREATY_SOUGHT, Move
from demesne.rules.diplomacy.relations import at_war, backing, involving, require_two
from demesne.rules.diplomacy.terms import DiplomaticAction, Footing, TreatyKind
from demesne.rules.diplomacy.terms import DominionTrait as Trait
from demesne.rules.realm.standing import require_order
from demesne.rules.refusal import InvalidInput, RuleViolation, require, require_at_least
from demesne.rules.state import State


def require_declarable(state: State, move: Move) -> None:
    require_sound(state, move)
    require_legal(state, move)
    actor, rule = move.actor, move.rule(state)
    held = rating(state, actor, Trait.WILLPOWER)
    require(rule.willpower <= held, f"{rule.name} costs {rule.willpower} Willpower; {actor} has {held}.")
    if commitment := move.commitment(state):
        reason = f"{rule.name} would commit the last uncommitted Willpower of {actor}."
        require(commitment < willpower.uncommitted(state, actor), reason)


def require_sound(state: State, move: Move) -> None:
    """What even a decree must respect."""
    _require_well_formed(state, move)
    for treaty in move.treaties:
        treaties.require_in_force(state, treaty)
    actor, name = move.actor, move.rule(state).name
    under_way = (each for each in state.where(PendingAction, kingdom=actor.id) if each.action is move.action)
    approached = {id for pending in under_way for id in pending.targets}
    for target in move.targets:
        require_two(actor, target)
        require(target.id not in approached, f"{actor} already has {name} pending towards {target}.")
    pairs = {frozenset((actor.id, target.id)) for target in move.targets}
    for treaty in move.treaties:
        if treaty.bound_pair not in pairs:
            raise RuleViolation(f"{move.title(state)} by {actor} cannot end {treaties.name(state, treaty)}.")
    require_grounds(state, move)


def require_grounds(state: State, move: Move) -> None:
    """The war or the backing that it is about must stand."""
    actor, target = move.actor, move.target
    if move.action is DiplomaticAction.NEGOTIATE_SURRENDER:
        require(at_war(state, actor, target), f"{actor} is not at war with {target}.")
    if move.action is DiplomaticAction.INDEPENDENCE:
        require(backing(state, target, actor), f"{actor} is not backed by {target}.")


def require_legal(state: State, move: Move) -> None:
    """What must hold on declaring, and again when the action falls due."""
    actor, target, rule = move.actor, move.target, move.rule(state)
    require_order(state, actor)
    for trait, least in rule.minimums.items():
        held = rating(state, actor, trait)
        require(held >= least, f"{rule.name} needs {trait.label} {least}; {actor} has {held}.")
    _require_footing(state, move)
    if kind := TREATY_SOUGHT.get(move.action):
        treaties.require_none(state, kind, actor, target)
    if move.action is DiplomaticAction.BACKING:
        ours, theirs = (rating(state, each, Trait.MAGNITUDE) for each in (actor, target))
        reason = f"{rule.name} needs a target of lower Magnitude; {actor} has {ours} and {target} {theirs}."
        require(theirs < ours, reason)
    most = dominion.means(state, actor)
    require(move.tribute <= most, f"{actor} can offer a tribute of at most {most}, its Magnitude + Craft.")
    for treaty in move.treaties:
        if reason_held := held_by(state, move, treaty):
            raise RuleViolation(reason_held)


def held_by(state: State, move: Move, treaty: Treaty) -> str | None:
    """Why this action cannot end a treaty, if it cannot."""
    actor, named = move.actor, treaties.name(state, treaty)
    if treaty.kind is TreatyKind.BACKING and treaty.partner == actor.id:
        return f"{actor} can leave {named} only by Independence or war."
    if move.action is DiplomaticAction.DISENGAGE and actor.id in treaty.failed_to_disengage:
        return f"{actor} has failed to disengage from {named}, and can now only sever it."
    return None


def _require_footing(state: State, move: Move) -> None:
    actor, rule = move.actor, move.rule(state)
    # Whatever the house rules, no war is declared twice and no treaty joins enemies.
    if rule.needs is Footing.PEACE or move.action in (DiplomaticAction.DECLARE_WAR, *TREATY_SOUGHT):
        for target in move.targets:
            wars.require_peace(state, actor, target)
    if rule.needs is Footing.PEACE and state.rulebook.diplomacy.total_war:
        require(not involving(state, War, actor), f"{rule.name} needs peace, and {actor} is at war.")
    if rule.needs is Footing.WAR:
        require(involving(state, War, actor), f"{rule.name} needs a war, and {actor} is at peace.")


def _require_well_formed(state: State, move: Move) -> None:
    name = move.rule(state).name
    if move.action.names_treaties != bool(move.treaties):
        raise InvalidInput(f"{name} {'takes no' if move.treaties else 'needs at least one'} treaty to end.")
    if not move.targets or (len(move.targets) > 1 and not move.action.internal):
        raise InvalidInput(f"{name} needs {'at least' if move.action.internal else 'exactly'} one target.")
    for named in (move.targets, move.treaties):
        if len({each.id for each in named}) < len(named):
            raise InvalidInput("Name each target and each treaty only once.")
    require_at_least("Tribute", move.tribute, 0)
    if move.tribute and move.action is not DiplomaticAction.NEGOTIATE_SURRENDER:
        raise InvalidInput(f"{name} takes no offer of tribute.")
