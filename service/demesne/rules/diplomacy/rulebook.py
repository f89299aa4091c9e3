"""The numbers of this system."""

from demesne.rules.numbers import Rules


class DiplomacyRules(Rules, frozen=True):
    pass
