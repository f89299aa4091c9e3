"""What follows from any action, whichever system it belongs to."""

from demesne.rules.diplomacy import resolution as diplomacy
from demesne.rules.draft import Draft
from demesne.rules.neighbours import resolution as neighbours
from demesne.rules.perils import resolution as perils
from demesne.rules.vision import acquaintance


def settle(draft: Draft) -> None:
    """Runs after every action, so each step must cost next to nothing when it has nothing to do."""
    acquaintance.meet_those_in_sight(draft)
    neighbours.settle(draft)
    diplomacy.settle(draft)
    perils.settle(draft)
