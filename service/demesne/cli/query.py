"""demesne query."""

import json
import sys
from pathlib import Path
from typing import IO, Any

import click

from demesne.cli.client import Client
from demesne.cli.options import token_option, url_option


@click.command()
@click.argument("document", required=False)
@click.option("-f", "--file", type=click.File("rb"), help="Read the document from a file.")
@click.option(
    "-v", "--var", "pairs", multiple=True, metavar="NAME=VALUE", help="A variable: JSON, or else text."
)
@click.option("--variables", metavar="JSON", help="Variables as one JSON object, or @FILE.")
@click.option("-o", "--operation", help="Which operation to run, if the document has several.")
@url_option
@token_option
def query(
    document: str | None,
    file: IO[bytes] | None,
    pairs: tuple[str, ...],
    variables: str | None,
    operation: str | None,
    url: str,
    token: str | None,
) -> None:
    """Send a GraphQL document and print the answer as JSON.

    The document is the argument, a file, or standard input. The exit status is 1 if the answer has errors.
    """
    if document and file:
        raise click.UsageError("Give the document as an argument or with --file, not both.")
    if file is None and document in (None, "-"):
        if document is None and sys.stdin.isatty():
            raise click.UsageError("Give a document, such as '{ campaign { name } }'.")
        file = sys.stdin.buffer
    text = _decoded(file.read()) if file else document or ""
    answer = Client(url, token).send(text, _object(variables) | dict(map(_pair, pairs)), operation)
    click.echo(json.dumps(answer, indent=2, ensure_ascii=False).encode())
    sys.exit(1 if answer.get("errors") else 0)


def _decoded(content: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows PowerShell saves."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise click.UsageError(f"The document is not UTF-8 text: {error}.") from None


def _object(variables: str | None) -> dict[str, Any]:
    if variables is None:
        return {}
    try:
        parsed = json.loads(Path(variables[1:]).read_bytes() if variables.startswith("@") else variables)
    except (OSError, ValueError) as error:
        raise click.BadParameter(str(error), param_hint="--variables") from None
    if not isinstance(parsed, dict):
        raise click.BadParameter("it must be a JSON object", param_hint="--variables")
    return parsed


def _pair(pair: str) -> tuple[str, Any]:
    name, equals, value = pair.partition("=")
    if not equals:
        raise click.BadParameter(f'"{pair}" is not NAME=VALUE', param_hint="--var")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
