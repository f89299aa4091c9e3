"""A table of hexes, whatever file it came in."""

import re
from collections.abc import Callable, Iterable, Sequence

from openpyxl.utils import get_column_letter

from demesne.maps import columns as headings
from demesne.maps.columns import KEY, WHOLE_NUMBER, Columns
from demesne.maps.sketch import Bounds, Sketch, Tile, quoted
from demesne.maps.terrains import names_a_river, names_a_road
from demesne.rules.hexes import Coord, Layout
from demesne.rules.refusal import InvalidInput
from demesne.rules.words import fold

Row = tuple[int, list[str]]
"""A row that is not blank: its number, and its trimmed cells."""

PREAMBLE = 50
"""How many rows may stand above the table."""
WIDEST = 100
"""Columns past this are not read."""
FORMULA = re.compile(r"'*\s*[=+\-@]")
"""Text that a spreadsheet would run, or would once its apostrophes were gone."""

_NO = {"no", "n", "false", "f", "0", "0.0", "none", "null", "n/a", "-", "\N{EN DASH}", "\N{EM DASH}"}
_YES = {"yes", "y", "true", "t", "x", "1", "1.0", "\N{CHECK MARK}"}
_NAMED = {"road": names_a_road, "river": names_a_river}
_SAMPLE = 500
_ROWS_PER_HEX = 4


def header_of(rows: Sequence[Row]) -> int | None:
    return next(
        (place for place, (_, cells) in enumerate(rows[:PREAMBLE]) if headings.by_heading(cells)), None
    )


def likeness(rows: Sequence[Row]) -> tuple[bool, int]:
    """How much the first rows look like a map, for choosing a delimiter or a sheet."""
    return header_of(rows) is not None, sum(headings.holds_a_hex(cells) for _, cells in rows[:PREAMBLE])


def gathered(rows: Iterable[Row], bounds: Bounds, unit: str) -> list[Row]:
    """Gives up as soon as there are more than any map has."""
    kept: list[Row] = []
    for row in rows:
        kept.append(row)
        bounds.require("max_hexes", len(kept) // _ROWS_PER_HEX, f"{unit} {row[0]}: the number of hexes")
    return kept


def read(sketch: Sketch, rows: Sequence[Row], unit: str) -> None:
    """`unit` is what a row is called in a refusal."""
    columns, body = _table(sketch, rows)
    split = _key_reader([_cell(cells, columns["key"]) for _, cells in body]) if "key" in columns else None
    for number, cells in body:
        where = f"{unit} {number}"
        row = {field: _cell(cells, place) for field, place in columns.items()}
        at = split(row["key"]) if split else _pair(row["col"], row["row"])
        if at:
            _fill(sketch, at, row, where)
        elif headings.by_heading(cells) or (not any(cells[1:]) and not cells[0][0].isdigit()):
            sketch.note("Rows that hold no hex were left out", where.lower())
        else:
            field = "key" if split else "row" if WHOLE_NUMBER.fullmatch(row["col"]) else "col"
            wanted = "a hex number such as 0102 or 01.02" if split else "a whole number"
            letter = get_column_letter(columns[field] + 1)
            raise InvalidInput(f"{where}, column {letter}: {quoted(row[field])} is not {wanted}.")


def _table(sketch: Sketch, rows: Sequence[Row]) -> tuple[Columns, Sequence[Row]]:
    top = header_of(rows)
    if top is not None:
        titles, body = rows[top][1], rows[top + 1 :]
        columns = headings.by_heading(titles) or {}
        if "col" in columns and fold(titles[columns["col"]]) == "q":
            sketch.note("q and r were read as the column and row, not as axial coordinates")
        if (place := headings.unheaded_terrain([cells for _, cells in body[:_SAMPLE]], columns)) is not None:
            columns["terrain"] = place
            sketch.note("No column is headed as the terrain, so it was guessed", _column(place, titles))
    else:
        held = [place for place, (_, cells) in enumerate(rows[:_SAMPLE]) if headings.holds_a_hex(cells)]
        if not held:
            raise InvalidInput(
                "This is not a map that can be read: a spreadsheet (CSV, TSV or xlsx) with the headings "
                "col, row and terrain, or hex and terrain; a Worldographer map; or a Text Mapper map."
            )
        top, titles, body = held[0], [], rows[held[0] :]
        columns = headings.by_content([rows[place][1] for place in held])
        for field, place in columns.items():
            sketch.note("No headings were found, so columns were guessed", f"{_column(place, [])} as {field}")
    if top:
        sketch.note("The text above the table was left out")
    filled = {place for _, cells in body for place, cell in enumerate(cells) if cell}
    for place in sorted(filled - {*columns.values()}):
        sketch.note("These columns were left out", _column(place, titles))
    return columns, body


def _fill(sketch: Sketch, at: Coord, row: dict[str, str], where: str) -> None:
    if not any(text for field, text in row.items() if field not in ("col", "row", "key", "layout")):
        sketch.note("Rows with nothing but a place were left out", where.lower())
        return
    if at in sketch.tiles:
        sketch.note("Hexes with several rows had their text joined", str(at))
    tile = sketch.tile(at, where)
    hidden = row.get("secret", "").casefold() in _YES
    for field, cell in row.items():
        text = cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
        if field == "name" and text == "Unnamed":
            text = ""
        if field == "secret":
            sketch.write(tile, "gm_notes", "" if hidden or text.casefold() in _NO else text, where)
        elif hidden and field in ("name", "details"):
            sketch.write(tile, "gm_notes", text, where)
            sketch.write(tile, field, "", where)
        elif field in ("name", "details", "gm_notes"):
            sketch.write(tile, field, text, where)
        elif field in ("road", "river"):
            marked = text.casefold() not in _NO if text else _NAMED[field](row.get("terrain", ""))
            setattr(tile, field, getattr(tile, field) or marked)
        elif field in ("terrain", "owner") and text:
            _settle(sketch, tile, field, sketch.label(text, where), where)
        elif field == "layout" and text and text != sketch.layout:
            _state_layout(sketch, text, where)


def _settle(sketch: Sketch, tile: Tile, field: str, text: str, where: str) -> None:
    if getattr(tile, field) is None:
        setattr(tile, field, text)
    elif fold(getattr(tile, field)) != fold(text):
        sketch.note(f"A hex keeps the first {field} given, so another was left out", where.lower())


def _state_layout(sketch: Sketch, text: str, where: str) -> None:
    allowed = [sketch.layout] if sketch.layout else list(Layout)
    sketch.layout = next((layout for layout in allowed if fold(layout) == fold(text)), None)
    if sketch.layout is None:
        raise InvalidInput(f"{where}: the layout must be {' or '.join(allowed)}, not {quoted(text)}.")


def _pair(col: str, row: str) -> Coord | None:
    across, down = WHOLE_NUMBER.fullmatch(col), WHOLE_NUMBER.fullmatch(row)
    return (int(across[1]), int(down[1])) if across and down else None


def _key_reader(keys: list[str]) -> Callable[[str], Coord | None]:
    """A spreadsheet takes keys for numbers, so 0102 becomes 102 and 01.10 becomes 1.1. The rest of the
    column shows how many digits a row had."""
    matches = list(filter(None, map(KEY.fullmatch, keys)))
    digits = max([2, *((len(match[1]) + 1) // 2 for match in matches if match[1])])
    rows = [match[4] for match in matches if match[3] in (".", ",")]
    decimals = max((len(row) for row in rows if row.startswith("0") and len(row) > 1), default=0)

    def split(key: str) -> Coord | None:
        match = KEY.fullmatch(key)
        if match is None:
            return None
        if match[1]:
            return (int(match[1]), 0) if decimals and len(key) < 3 else divmod(int(match[1]), 10**digits)
        return int(match[2]), int(match[4].ljust(decimals, "0"))

    return split


def _cell(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _column(place: int, titles: list[str]) -> str:
    return quoted(title) if (title := _cell(titles, place)) else get_column_letter(place + 1)
