"""The rolls that decide any diplomatic action."""

from typing import NamedTuple

from msgspec.structs import replace

from demesne.rules.dice import Roll, RollPurpose
from demesne.rules.diplomacy import effects, limit
from demesne.rules.diplomacy.moves import Move
from demesne.rules.draft import Draft
from demesne.rules.words import counted


class Verdict(NamedTuple):
    id: str | None
    """The pending action or the treaty that came of it."""
    success: bool | None
    """None when nothing was rolled."""


def decide(draft: Draft, move: Move, committed: int) -> Verdict:
    """Pool against pool, then the effect, and then the Limit roll whichever way it went."""
    own_pool, opposing_pool = move.pools(draft)
    concerning = move.target.id if len(move.targets) == 1 else None
    own = own_pool.roll(draft, RollPurpose.DIPLOMACY, concerning)
    resisted = concerning if move.action.internal else move.actor.id
    opposing = opposing_pool.roll(draft, RollPurpose.RESISTANCE, resisted)
    net = own.total - max(0, opposing.total - move.tribute)
    success = net >= 1
    _tell(draft, move, replace(own, success=success), replace(opposing, success=not success))

    treaty = None
    if success:
        treaty = effects.succeed(draft, move, net, committed)
    else:
        effects.fail(draft, move)
    if virtues := move.rule(draft).limit_roll:
        limit.roll_for_limit(draft, move.actor, virtues, concerning)
    return Verdict(treaty.id if treaty else None, success)


def _tell(draft: Draft, move: Move, own: Roll, opposing: Roll) -> None:
    """Each side hears the result and sees its own dice, never a foreign pool."""
    actor, target = move.actor, move.target
    kind = "DIPLOMACY_SUCCEEDED" if own.success else "DIPLOMACY_FAILED"
    text = f"{actor} {'succeeds' if own.success else 'fails'} at {move.title(draft)}, with {_shown(own)}"
    if move.action.internal:
        draft.tell(kind, f"{text} against {_shown(opposing)} at home.", actor, rolls=[own, opposing])
        return
    draft.tell(kind, f"{text}.", actor, rolls=[own])
    stance = "gives way to" if own.success else "resists"
    answer = f"{target} {stance} {move.rule(draft).name} by {actor}, with {_shown(opposing)}."
    draft.tell("DIPLOMACY_ANSWERED", answer, target, rolls=[opposing])


def _shown(roll: Roll) -> str:
    return "a botch" if roll.botch else counted(roll.total, "success", "successes")
