"""Commands for the host."""

import click


@click.command()
def backup() -> None:
    """Back up."""


@click.group()
def token() -> None:
    """Replace a lost token."""
