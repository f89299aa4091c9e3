"""demesne map."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import PurePath
from typing import IO, Any

import click

from demesne.cli.client import Client
from demesne.cli.options import LAYOUT, token_option, url_option
from demesne.cli.progress import progress

_IMPORT = """
mutation(
  $filename: String!, $content: Base64!, $layout: Layout, $terrains: [TerrainAlias!], $reveal: Boolean!
) %s {
  importMap(
    filename: $filename, content: $content, layout: $layout, terrains: $terrains, revealTerrain: $reveal
  ) {
    format layout hexCount firstCol firstRow columns rows added changed roads rivers notes
    terrains { name count terrain isNew }
  }
}"""
_CSV = "query($seenBy: ID, $within: Region) { mapCsv(seenBy: $seenBy, within: $within) }"
_PICTURE = """
query(
  $seenBy: ID, $within: Region, $size: Int!, $coordinates: Boolean!, $legend: Boolean!, $vigilance: Boolean!
) {
  mapPicture(
    seenBy: $seenBy, within: $within, hexSize: $size, coordinates: $coordinates, legend: $legend,
    vigilance: $vigilance
  ) { svg layout width height hexWidth hexHeight originCol originRow originX originY }
}"""
_MEASURES = (
    "{width} by {height} px. {layout} hexes of {hexWidth:.2f} by {hexHeight:.2f} px; "
    "the centre of hex ({originCol}, {originRow}) is at ({originX:.2f}, {originY:.2f})."
)


@click.group("map")
def map_() -> None:
    """Import and export maps."""


@map_.command("import")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--layout",
    type=LAYOUT,
    help="How the hexes fit together. By default the file's layout, or else the campaign's.",
)
@click.option(
    "--terrain", "aliases", multiple=True, metavar="NAME=TERRAIN", help="What a name in the file becomes."
)
@click.option("--reveal-terrain", is_flag=True, help="Give GM-only tiles their terrain, for kingdoms to see.")
@click.option("--dry-run", is_flag=True, help="Show what would be read, and save nothing.")
@url_option
@token_option
def import_(
    file: IO[bytes],
    layout: str | None,
    aliases: tuple[str, ...],
    reveal_terrain: bool,
    dry_run: bool,
    url: str,
    token: str | None,
) -> None:
    """Read a map from a spreadsheet (CSV, TSV, xlsx), Worldographer or Text Mapper.

    Importing again updates the geography and keeps all that has happened in play. One undo takes it back.
    """
    name, terrains = PurePath(click.format_filename(file.name)).name, list(map(_alias, aliases))
    with progress(f"Importing {name}"):
        answer = Client(url, token).ask(
            _IMPORT % ("@preview" if dry_run else ""),
            filename=name,
            content=b64encode(file.read()).decode(),
            layout=layout,
            terrains=terrains,
            reveal=reveal_terrain,
        )
    click.echo("\n".join(_report(answer["importMap"])))
    if dry_run:
        click.echo("This was a dry run: nothing was saved.")


@map_.command()
@click.argument("file", type=click.File("wb", lazy=True), default="-")
@click.option(
    "--format",
    "kind",
    type=click.Choice(["svg", "csv"], case_sensitive=False),
    help="By default FILE's extension, or svg on standard output.",
)
@click.option("--seen-by", metavar="KINGDOM", help="For the GM: only what the kingdom with this id knows.")
@click.option("--within", type=int, nargs=4, metavar="COL ROW COL ROW", help="Only this rectangle.")
@click.option("--hex-size", "size", default=100, show_default=True, help="Pixels between opposite sides.")
@click.option("--coordinates/--no-coordinates", default=True, help="Print each hex's column and row.")
@click.option("--legend/--no-legend", default=True, help="Put a key under the map.")
@click.option("--vigilance", is_flag=True, help="Show the kingdom's vigilance.")
@url_option
@token_option
def export(
    file: IO[bytes],
    kind: str | None,
    seen_by: str | None,
    within: tuple[int, int, int, int] | None,
    url: str,
    token: str | None,
    **drawing: int,
) -> None:
    """Write the map, as the token may see it, to FILE or standard output: an SVG picture, or CSV."""
    kind = kind or ("svg" if file.name == "-" else PurePath(file.name).suffix[1:].lower())
    if kind not in ("svg", "csv"):
        raise click.UsageError("Name a file that ends in .svg or .csv, or give --format.")
    region = within and {
        "min": {"col": within[0], "row": within[1]},
        "max": {"col": within[2], "row": within[3]},
    }
    client = Client(url, token)
    if kind == "csv":
        # Without a byte order mark, Excel takes UTF-8 for the local code page.
        file.write(client.ask(_CSV, seenBy=seen_by, within=region)["mapCsv"].encode("utf-8-sig"))
    else:
        picture = client.ask(_PICTURE, seenBy=seen_by, within=region, **drawing)["mapPicture"]
        file.write(picture["svg"].encode())
        click.echo(_MEASURES.format_map(picture), err=True)


def _alias(pair: str) -> dict[str, str]:
    name, equals, terrain = pair.rpartition("=")
    if not equals:
        raise click.BadParameter(f'"{pair}" is not NAME=TERRAIN', param_hint="--terrain")
    return {"name": name, "terrain": terrain}


def _report(read: dict[str, Any]) -> Iterator[str]:
    yield (
        "Format: {format}\nLayout: {layout}\nSize:   {columns:,} by {rows:,}, from ({firstCol}, {firstRow})\n"
        "Hexes:  {hexCount:,} ({added:,} new, {changed:,} changed; "
        "{roads:,} with a road, {rivers:,} with a river)"
    ).format_map(read)
    for each in read["terrains"]:
        new = " (new)" if each["isNew"] else ""
        yield f"{each['count']:>9,}  {each['name'] or '(none)'} -> {each['terrain']}{new}"
    for note in read["notes"]:
        yield f"Note: {note}"
