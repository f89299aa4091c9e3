"""demesne campaign."""

from typing import Any

import click

from demesne.cli.client import Client, url_option

_CREATE = """
mutation ($name: String!, $layout: Layout!, $seed: String) {
  createCampaign(name: $name, layout: $layout, seed: $seed) { gmToken campaign { id name } }
}
"""


@click.group()
def campaign() -> None:
    """Manage the campaigns of a running service.

    These commands act as its owner, with DEMESNE_OWNER_TOKEN or else the token in the data folder.
    """


@campaign.command()
@click.argument("name")
@click.option(
    "--layout",
    type=click.Choice(["odd-q", "even-q", "odd-r", "even-r"], case_sensitive=False),
    default="odd-q",
    show_default=True,
    help="How its hexes fit together.",
)
@click.option("--seed", help="Makes the dice repeatable, and foreseeable to whoever knows it.")
@url_option
def new(name: str, layout: str, seed: str | None, url: str) -> None:
    """Start a campaign, and print its GM's token."""
    made = _owner(url).ask(_CREATE, name=name, layout=layout.upper().replace("-", "_"), seed=seed)
    _hand_over("Created", made["createCampaign"])


@campaign.command("list")
@url_option
def list_(url: str) -> None:
    """List the campaigns, oldest first."""
    campaigns = _campaigns(_owner(url))
    if not campaigns:
        click.echo("There are no campaigns yet. Start one with `demesne campaign new NAME`.", err=True)
    for each in campaigns:
        click.echo("{id}  month {month:<4} revision {revision:<6} {name}".format_map(each))


def _owner(url: str) -> Client:
    from demesne.server.owner import existing_owner_token, token_file
    from demesne.server.settings import Settings

    settings = Settings()
    token = existing_owner_token(settings)
    if token is None:
        raise click.ClickException(
            f"There is no owner's token in {token_file(settings)}. "
            "Run `demesne serve` here first, or set DEMESNE_OWNER_TOKEN."
        )
    return Client(url, token)


def _campaigns(owner: Client) -> list[dict[str, Any]]:
    campaigns: list[dict[str, Any]] = owner.ask("{ campaigns { id name month revision } }")["campaigns"]
    return campaigns


def _hand_over(verb: str, made: dict[str, Any]) -> None:
    """The token alone goes to standard output, so that a script can capture it."""
    cover = made["campaign"]
    click.echo(
        f'{verb} "{cover["name"]}", with the id {cover["id"]}. Its GM\'s token is shown only this once: '
        "keep it, and set DEMESNE_TOKEN to it for `demesne query`.",
        err=True,
    )
    click.echo(made["gmToken"])
