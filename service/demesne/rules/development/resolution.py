"""This system's steps of the Resolution."""

from demesne.rules.draft import Draft


def produce(draft: Draft) -> None:
    pass
