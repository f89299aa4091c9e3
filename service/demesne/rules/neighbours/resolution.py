"""This system's steps of the Resolution."""

from demesne.rules.draft import Draft


def settle(draft: Draft) -> None:
    pass


def trade_then_smuggle(draft: Draft) -> None:
    pass


def end_month(draft: Draft) -> None:
    pass
