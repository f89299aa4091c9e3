"""The numbers of this system."""

from demesne.rules.numbers import Rules


class PerilRules(Rules, frozen=True):
    pass
