"""This system's steps of the Resolution."""

from demesne.rules.diplomacy import actions, dominion, treaties
from demesne.rules.diplomacy.entities import PendingAction, Treaty
from demesne.rules.draft import Draft
from demesne.rules.world import Kingdom


def settle(draft: Draft) -> None:
    actions.drop_what_has_gone(draft)
    dominion.publish_magnitudes(draft)


def resolve_due_actions(draft: Draft) -> None:
    """Oldest first, each seeing the last one's result."""
    for pending in draft.all(PendingAction):
        if pending.months_left > 1:
            draft.edit(pending, months_left=pending.months_left - 1)
        else:
            actions.resolve(draft, pending)


def end_season(draft: Draft) -> None:
    for treaty in draft.where(Treaty, in_force=True):
        treaties.pay(draft, treaty)
    for kingdom in draft.all(Kingdom):
        dominion.refill_willpower(draft, kingdom)
