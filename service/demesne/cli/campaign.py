"""demesne campaign."""

import click


@click.group()
def campaign() -> None:
    """Manage campaigns."""
