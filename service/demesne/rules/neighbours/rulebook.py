"""The numbers of this system."""

from demesne.rules.numbers import Rules


class NeighbourRules(Rules, frozen=True):
    pass
