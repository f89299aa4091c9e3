"""The numbers of this system."""

from demesne.rules.numbers import Rules


class DevelopmentRules(Rules, frozen=True):
    pass
