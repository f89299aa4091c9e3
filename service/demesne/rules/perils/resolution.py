"""This system's steps of the Resolution."""

from demesne.rules.draft import Draft


def settle(draft: Draft) -> None:
    pass


def finish_assignments_then_take_tolls(draft: Draft) -> None:
    pass


def end_season(draft: Draft) -> None:
    pass
