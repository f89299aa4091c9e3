"""Options that several commands take."""

import click

url_option = click.option(
    "--url",
    envvar="DEMESNE_URL",
    default="http://127.0.0.1:8000",
    show_default=True,
    show_envvar=True,
    help="The service.",
)
token_option = click.option(
    "--token", envvar="DEMESNE_TOKEN", show_envvar=True, help="A GM's or a player's token."
)


class _Layout(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).upper().replace("-", "_")


LAYOUT = _Layout(["ODD_Q", "EVEN_Q", "ODD_R", "EVEN_R"])
"""Takes odd-q for ODD_Q too."""
