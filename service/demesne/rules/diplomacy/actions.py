"""The one procedure of the ten diplomatic actions: declare, wait, and then resolve or lapse."""

from typing import Any

from demesne.rules.derived import derived
from demesne.rules.diplomacy import contest, dealings, dominion, legality
from demesne.rules.diplomacy.contest import Verdict
from demesne.rules.diplomacy.entities import PendingAction, Treaty
from demesne.rules.diplomacy.moves import Move, partners
from demesne.rules.diplomacy.terms import Activation, DominionTrait
from demesne.rules.draft import Draft
from demesne.rules.numbers import bounded
from demesne.rules.refusal import Refusal, require, require_at_least
from demesne.rules.state import State
from demesne.rules.vision.acquaintance import learn_of, meet
from demesne.rules.words import counted
from demesne.rules.world import Kingdom


def months_taken(state: State, takes: Activation) -> int:
    calendar = state.rulebook.calendar
    months = {Activation.SEASON: calendar.months_per_season, Activation.YEAR: calendar.months_per_year}
    return bounded(months.get(takes, 0))


def declare(draft: Draft, move: Move) -> Verdict:
    legality.require_declarable(draft, move)
    actor, rule, committed = move.actor, move.rule(draft), move.commitment(draft)
    _introduce(draft, move)
    left = dominion.rating(draft, actor, DominionTrait.WILLPOWER) - rule.willpower
    dominion.rate(draft, actor, DominionTrait.WILLPOWER, left)
    text = f"{actor} {'commits' if committed else 'spends'} {rule.willpower} Willpower."
    draft.tell("WILLPOWER_SPENT", text, actor)
    if months := months_taken(draft, rule.takes):
        return Verdict(_begin(draft, move, months, committed).id, None)
    return contest.decide(draft, move, committed)


def decree(draft: Draft, move: Move, months_left: int, id: str | None) -> PendingAction:
    """Enters an action that is already under way. Its minimums are tested only when it falls due."""
    require_at_least("The months left", months_left, 1)
    legality.require_sound(draft, move)
    _introduce(draft, move)
    return _begin(draft, move, months_left, 0, id)


def _introduce(draft: Draft, move: Move) -> None:
    for target in move.targets:
        (learn_of if move.action.internal else meet)(draft, move.actor, target)


def _begin(draft: Draft, move: Move, months: int, committed: int, id: str | None = None) -> PendingAction:
    targets, treaties = _ids(move)
    pending = draft.create(
        PendingAction,
        id,
        kingdom=move.actor.id,
        action=move.action,
        targets=targets,
        treaties=treaties,
        tribute=move.tribute,
        committed=committed,
        months_left=months,
    )
    offer = f", offering a tribute of {move.tribute}" if move.tribute else ""
    text = f"{move.actor} begins {move.title(draft)}{offer}. It takes {counted(months, 'month')}."
    dealings.tell_parties(draft, pending, "DIPLOMACY_BEGUN", text)
    return pending


def move_of(state: State, pending: PendingAction) -> Move:
    """The action, less the targets and treaties that have gone."""
    actor = state.get(Kingdom, pending.kingdom)
    treaties = [each for id in pending.treaties if (each := state.find(Treaty, id)) and each.in_force]
    if pending.action.names_treaties:
        targets = partners(state, actor, treaties)
    else:
        targets = [target for id in pending.targets if (target := state.find(Kingdom, id))]
    return Move(pending.action, actor, targets, treaties, pending.tribute)


def name(state: State, pending: PendingAction) -> str:
    action = state.rulebook.diplomacy.actions[pending.action].name
    return f"{action} by {state.get(Kingdom, pending.kingdom)}"


def resolve(draft: Draft, pending: PendingAction) -> Verdict:
    move = move_of(draft, pending)
    try:
        _require_grounds(draft, move)
        legality.require_legal(draft, move)
    except Refusal as refusal:
        _lapse(draft, pending, str(refusal))
        return Verdict(None, None)
    draft.remove(pending)
    return contest.decide(draft, move, pending.committed)


def withdraw(draft: Draft, pending: PendingAction) -> None:
    draft.remove(pending)
    dealings.tell_parties(draft, pending, "DIPLOMACY_WITHDRAWN", f"{name(draft, pending)} is withdrawn.")


def edit(draft: Draft, pending: PendingAction, **fields: Any) -> None:
    require_at_least("The months left", fields.get("months_left", 1), 1)
    dealings.edit(draft, pending, "DIPLOMACY_EDITED", name(draft, pending), fields)


def drop_what_has_gone(draft: Draft) -> None:
    """Done at once, so that no pending action ever names an id that could be used again."""
    for pending, move, reason in _undermined(draft):
        if reason:
            _lapse(draft, pending, reason)
        else:
            targets, treaties = _ids(move)
            draft.edit(pending, targets=targets, treaties=treaties)
            draft.tell("DIPLOMACY_NARROWED", f"{name(draft, pending)} goes on, with less to do.", move.actor)


@derived
def _undermined(state: State) -> list[tuple[PendingAction, Move, str | None]]:
    """The actions that have lost something, each with the reason to lapse if it cannot go on."""
    found: list[tuple[PendingAction, Move, str | None]] = []
    for pending in state.all(PendingAction):
        move = move_of(state, pending)
        try:
            _require_grounds(state, move)
        except Refusal as refusal:
            found.append((pending, move, str(refusal)))
        else:
            if _ids(move) != (pending.targets, pending.treaties):
                found.append((pending, move, None))
    return found


def _ids(move: Move) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return tuple(each.id for each in move.targets), tuple(each.id for each in move.treaties)


def _require_grounds(state: State, move: Move) -> None:
    require(move.targets, "Its treaties have ended." if move.action.names_treaties else "Its target is gone.")
    legality.require_grounds(state, move)


def _lapse(draft: Draft, pending: PendingAction, reason: str) -> None:
    """Only the actor hears why, since the reason may give away its ratings."""
    draft.remove(pending)
    text = f"{name(draft, pending)} lapses."
    for id in pending.parties:
        if party := draft.find(Kingdom, id):
            draft.tell("DIPLOMACY_LAPSED", f"{text} {reason}" if id == pending.kingdom else text, party)
