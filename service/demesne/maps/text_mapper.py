"""Text Mapper: a line for each hex, and a line for each road or river."""

import re
from collections import defaultdict
from itertools import pairwise

from demesne.maps.geometry import Tracer
from demesne.maps.sketch import Bounds, MapFormat, Sketch, quoted
from demesne.maps.terrains import names_a_terrain
from demesne.rules.hexes import Coord, Layout
from demesne.rules.refusal import InvalidInput

_POINT = re.compile(r"(-?\d{1,9})\.(-?\d{1,9})(?:\.(\d{1,9}))?|(-?\d\d)(-?\d\d)(\d\d)?")
_LINE = re.compile(r"(-?\d[-\d.]*)(?:\s+(.*))?")
_SIGNATURE = re.compile(r'-?\d[-\d.]{2,} +(?:[^\W\d]|")')
_NUMBERED = re.compile(r"-?\d")
_LABEL = re.compile(r'["“]([^"“”]*)["”]\S*')
_COLOUR = re.compile(
    r"((light|dark|blue)-)?(green|gr[ae]y|soil|blue|red|white|black|yellow|brown)|dust|sand|rock|poisoned"
)
_TOWN = re.compile(r"(large-)?(thorp|hamlet|village|town|city|keep|castle|tower|house)")
_LANDMARK = re.compile(r"shrine|law|chaos|cave|stone|needle|bubble|port|ruin(s|ed-\w+)?|arrow\d*")
_PATHS = {"road": "road", "trail": "road", "highway": "road", "river": "river", "stream": "river"}
_LAYOUT = Layout.EVEN_Q


def recognises(text: str) -> bool:
    numbered = list(filter(_NUMBERED.match, map(str.strip, text.splitlines())))
    return 2 * sum(bool(_SIGNATURE.match(line)) for line in numbered) > len(numbered)


def read(text: str, bounds: Bounds) -> Sketch:
    sketch = Sketch(MapFormat.TEXT_MAPPER, bounds, _LAYOUT)
    words: dict[Coord, dict[str, str]] = defaultdict(dict)
    paths = []
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        where = f"Line {number}"
        if line.startswith("include "):
            sketch.note("Included files are never opened", quoted(line.removeprefix("include ")))
        elif _NUMBERED.match(line):
            points, types, label = _parsed(line, where)
            places = [at for at, level in points if level == 0]
            if len(places) < len(points):
                sketch.note("Levels other than 00 were left out", where.lower())
            elif len(places) > 1:
                paths.append((places, types, where))
                if label:
                    sketch.note("The names of paths were left out", quoted(label))
            else:
                sketch.write(sketch.tile(places[0], where), "name", label, where)
                words[places[0]].update(dict.fromkeys(types, where))
        elif line and not line.startswith("#"):
            sketch.note("Styles, drawings and other lines that place nothing were left out", where.lower())
    for at in sketch.tiles:
        _describe(sketch, at, words[at])
    tracer = Tracer(sketch, _LAYOUT)
    for path in paths:
        _lay_path(sketch, tracer, *path)
    return sketch


def _parsed(line: str, where: str) -> tuple[list[tuple[Coord, int]], list[str], str]:
    """A line's places with their levels, its type words and its label."""
    match = _LINE.fullmatch(line)
    points, position = [], 0
    while match and (point := _POINT.match(match[1], position)):
        col, row, level = point.groups()[:3] if point[1] else point.groups()[3:]
        points.append(((int(col), int(row)), int(level or 0)))
        position = point.end() + 1
        if match[1][point.end() : position] != "-":
            break
    if not match or position != len(match[1]) + 1:
        raise InvalidInput(f"{where}: {quoted(line.split()[0])} is not a place such as 0102 or 01.02.")
    # Inline SVG may follow the words, and a font size the label.
    rest = match[2] or ""
    label = _LABEL.search(rest)
    if label and "<" in rest[: label.start()]:
        label = None
    rest = _LABEL.sub(" ", rest).partition("<")[0]
    if '"' in rest:
        raise InvalidInput(f"{where}: a label has no closing quotation mark. Was the file cut short?")
    return points, [word for word in rest.split() if word[0].isalpha()], label[1] if label else ""


def _describe(sketch: Sketch, at: Coord, words: dict[str, str]) -> None:
    """`words` gives the line that each word is on."""
    tile, where = sketch.tiles[at], next(iter(words.values()), "")
    tile.road = tile.river = False
    features = [word for word in words if _TOWN.fullmatch(word) or _LANDMARK.fullmatch(word)]
    colours = [word for word in words if _COLOUR.fullmatch(word)]
    others = [word for word in words if not any(kind.fullmatch(word) for kind in (_TOWN, _LANDMARK, _COLOUR))]
    known = list(filter(names_a_terrain, others))
    tile.terrain = sketch.label(" ".join(known or others or colours), where) or None
    if not tile.name and (town := next(filter(_TOWN.fullmatch, features), None)):
        tile.name = town.replace("-", " ").capitalize()
    features += [word for word in others if known and not names_a_terrain(word)]
    sketch.write(tile, "details", ", ".join(features).replace("-", " ").capitalize(), where)


def _lay_path(sketch: Sketch, tracer: Tracer, places: list[Coord], types: list[str], where: str) -> None:
    kind = types[0] if types else ""
    field = _PATHS.get(kind.casefold().partition("-")[0])
    if field is None:
        sketch.note("Paths that are neither roads nor rivers were left out", quoted(kind))
        return
    if kind == "trail":
        sketch.note("Trails count as roads")
    for start, end in pairwise(places):
        for at in tracer.straight(start, end, where):
            if tile := sketch.tiles.get(at):
                setattr(tile, field, True)
            else:
                sketch.note("The parts of paths that lie off the map were left out", where.lower())
