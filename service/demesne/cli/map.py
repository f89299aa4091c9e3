"""demesne map."""

import click


@click.group("map")
def map_() -> None:
    """Import and export maps."""
