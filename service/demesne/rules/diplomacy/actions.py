"""The one procedure of the ten diplomatic actions: declare, wait, and then resolve or lapse."""

from demesne.rules.diplomacy import contest, legality, pending, willpower
from demesne.rules.diplomacy.contest import Verdict
from demesne.rules.diplomacy.entities import PendingAction
from demesne.rules.diplomacy.moves import Move
from demesne.rules.diplomacy.terms import Activation
from demesne.rules.draft import Draft
from demesne.rules.numbers import bounded
from demesne.rules.refusal import Refusal, require_at_least
from demesne.rules.state import State
from demesne.rules.vision.acquaintance import learn_of, meet


def _months_taken(state: State, takes: Activation) -> int:
    calendar = state.rulebook.calendar
    months = {Activation.SEASON: calendar.months_per_season, Activation.YEAR: calendar.months_per_year}
    return bounded(months.get(takes, 0))


def declare(draft: Draft, move: Move) -> Verdict:
    legality.require_declarable(draft, move)
    rule, committed = move.rule(draft), move.commitment(draft)
    _introduce(draft, move)
    willpower.spend(draft, move.actor, rule.willpower, commits=bool(committed))
    if months := _months_taken(draft, rule.takes):
        return Verdict(pending.begin(draft, move, months, committed).id, None)
    return contest.decide(draft, move, committed)


def decree(draft: Draft, move: Move, months_left: int, id: str | None) -> PendingAction:
    """Enters an action that is already under way. Its minimums are tested only when it falls due."""
    require_at_least("The months left", months_left, 1)
    legality.require_sound(draft, move)
    _introduce(draft, move)
    return pending.begin(draft, move, months_left, 0, id)


def _introduce(draft: Draft, move: Move) -> None:
    for target in move.targets:
        (learn_of if move.action.internal else meet)(draft, move.actor, target)


def resolve(draft: Draft, due: PendingAction) -> Verdict:
    move = pending.move_of(draft, due)
    try:
        pending.require_grounds(draft, move)
        legality.require_legal(draft, move)
    except Refusal as refusal:
        pending.lapse(draft, due, str(refusal))
        return Verdict(None, None)
    draft.remove(due)
    return contest.decide(draft, move, due.committed)
