"""The demesne command. Each subcommand imports what it needs when it runs, so that the rest start at once."""

import click

from demesne.cli.campaign import campaign
from demesne.cli.host import backup, token
from demesne.cli.map import map_
from demesne.cli.query import query
from demesne.cli.serve import serve


@click.group(commands=[serve, query, campaign, map_, backup, token])
@click.version_option(package_name="demesne")
def main() -> None:
    """Runs and talks to Demesne, a game-state service for campaigns of kingdoms."""
