"""This system's steps of the Resolution."""

from demesne.rules.draft import Draft
from demesne.rules.neighbours import borders, sightings, smuggling, trade


def settle(draft: Draft) -> None:
    borders.tell_of_changes(draft)
    sightings.tell_of_changes(draft)


def trade_then_smuggle(draft: Draft) -> None:
    trade.resolve(draft)
    smuggling.resolve(draft)


def end_month(draft: Draft) -> None:
    sightings.count_lingering(draft)
    sightings.tell_of_changes(draft)
