"""Which column of a spreadsheet holds what: by its heading, or with no headings by what is in it."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import fmean

from demesne.maps.terrains import names_a_terrain
from demesne.rules.words import fold

Columns = dict[str, int]
"""The position of each field."""

WHOLE_NUMBER = re.compile(r"'?([-+]?\d{1,9})(?:[.,]0+)?")
KEY = re.compile(r"['#(]?(?:(\d{1,12})|(-?\d{1,6}) ?([.,:;/_ -]) ?(-?\d{1,6}))\)?")

# Of two headings for one field, the earlier here wins.
_HEADINGS = {
    "col": "col column x hexx hexcol hexcolumn xcoord xcoordinate coordx xpos posx colx columnx xx q",
    "row": "row y hexy hexrow ycoord ycoordinate coordy ypos posy rowy yy r",
    "key": "hex hexkey hexid hexno hexnum hexnumber hexcode hexref hexcoord hexcoordinate hexcoordinates "
    "coordinate coordinates coord coords xxyy xy key location position id",
    "terrain": "terrain terrains terraintype terrainname hexterrain primaryterrain mainterrain biome "
    "landscape land hextype type tile environment",
    "name": "name hexname placename settlement settlementname town city place feature landmark label title",
    "details": "details detail description descriptions desc hexdescription text contents content",
    "gm_notes": "gmnotes gmnote dmnotes dmnote notes note comments comment",
    "secret": "gmonly dmonly secret secrets hidden",
    "owner": "owner ownedby kingdom realm nation faction claimedby controlledby",
    "road": "road roads hasroad highway",
    "river": "river rivers hasriver",
    "layout": "layout",
}
_FIELDS = {
    heading: (rank, field)
    for field, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
_ASIDE = re.compile(r"(?<=\w)\s*[(\[].*", re.DOTALL)
_FOR_THE_GM = re.compile(r"[(\[].*\b([gd]m|secrets?|hidden|private)\b", re.IGNORECASE | re.DOTALL)
_PROSE = 30
"""A column whose cells are longer than this, on average, holds descriptions."""


def by_heading(cells: Sequence[str]) -> Columns | None:
    """None unless the row names coordinates and something to put there."""
    headings = (_heading(cell[:60]) for cell in cells)
    found = sorted((_FIELDS[each], -place) for place, each in enumerate(headings) if each in _FIELDS)
    columns = {field: -place for (_, field), place in reversed(found)}
    if {"col", "row"} <= columns.keys():
        columns.pop("key", None)
        return columns
    columns = {field: place for field, place in columns.items() if field not in ("col", "row")}
    return columns if "key" in columns and len(columns) > 1 else None


def unheaded_terrain(rows: Sequence[Sequence[str]], columns: Columns) -> int | None:
    """With no heading for the terrain, a spare column in which most cells name one."""
    if "terrain" in columns:
        return None
    for place, cells in enumerate(zip_longest(*rows, fillvalue="")):
        named = sum(len(cell) <= _PROSE and names_a_terrain(cell) for cell in cells)
        if place not in columns.values() and 2 * named > len(cells):
            return place
    return None


def holds_a_hex(cells: Sequence[str]) -> bool:
    """Whether a row has a place and some words, as a row of a map with no headings must."""
    paired = any(WHOLE_NUMBER.fullmatch(a) and WHOLE_NUMBER.fullmatch(b) for a, b in pairwise(cells))
    placed = paired or any(KEY.fullmatch(cell) for cell in cells[:1])
    return placed and any(_has_letters(cell) for cell in cells)


def by_content(rows: Sequence[Sequence[str]]) -> Columns:
    """A best guess from some rows that each hold a hex."""
    table = list(zip_longest(*rows, fillvalue=""))
    numbers = {
        place: max(map(len, cells))
        for place, cells in enumerate(table)
        if all(map(WHOLE_NUMBER.fullmatch, cells))
    }
    # An id or a key may stand beside the coordinates, but has more digits than they do.
    pairs = [(numbers[place] + numbers[place + 1], place) for place in numbers if place + 1 in numbers]
    last = min(pairs)[1] + 1 if pairs else 0
    columns = {"col": last - 1, "row": last} if pairs else {"key": 0}

    texts = {
        place: fmean(len(cell) for cell in cells if cell)
        for place, cells in enumerate(table)
        if any(map(_has_letters, cells))
    }
    short = [place for place in texts if texts[place] <= _PROSE]
    terrain = max(
        short or texts, key=lambda place: (sum(map(names_a_terrain, table[place])), place > last, -place)
    )
    columns["terrain"] = terrain
    if names := [place for place in short if place < terrain or place == terrain + 1]:
        columns["name"] = names[0]
    rest = [place for place in texts if place not in columns.values()]
    if prose := [place for place in rest if place not in short or place == terrain + 2 == len(table) - 1]:
        columns["details"] = max(prose, key=lambda place: sum(map(len, table[place])))
    return columns


def _heading(cell: str) -> str:
    """What is in brackets is dropped, unless it says that the column is the GM's: "Name (GM only)"."""
    heading = fold(_ASIDE.sub("", cell))
    shown = heading in _FIELDS and _FIELDS[heading][1] in ("name", "details")
    return "secret" if shown and _FOR_THE_GM.search(cell) else heading


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))
