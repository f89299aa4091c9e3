"""This system's steps of the Resolution."""

from demesne.rules.draft import Draft


def settle(draft: Draft) -> None:
    pass


def resolve_due_actions(draft: Draft) -> None:
    pass


def end_season(draft: Draft) -> None:
    pass
