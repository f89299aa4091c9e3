"""What a kingdom remembers."""

from demesne.rules.entity import Entity
from demesne.rules.hexes import Coord
from demesne.rules.world import Hex, Kingdom


class Chart(Entity, frozen=True, kw_only=True):
    """A hex on a kingdom's maps."""

    key_fields = ("kingdom", "col", "row")
    belongs_to = {"kingdom": Kingdom, "at": Hex}
    grouped_by = ("column",)

    kingdom: str
    col: int
    row: int
    surveyed: bool = False
    """It has claimed or explored the hex, and knows its details."""

    @property
    def at(self) -> Coord:
        return self.col, self.row

    @property
    def column(self) -> tuple[str, int]:
        return self.kingdom, self.col


class Acquaintance(Entity, frozen=True, kw_only=True):
    """One kingdom knows of another. It need not be mutual."""

    key_fields = ("kingdom", "other")
    belongs_to = {"kingdom": Kingdom, "other": Kingdom}

    kingdom: str
    other: str
