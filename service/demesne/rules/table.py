"""All entities of one kind, in persistent maps: a change costs the same however many there are."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from immutables import Map, MapMutation

from demesne.rules.entity import Change, Entity

Rows = Map[Hashable, Any]
GroupKey = tuple[str, Hashable]

NO_ROWS: Rows = Map()

_MOST_STEPS = 8
_MOST_KEYS_A_STEP = 100


class _Touched(dict[GroupKey, MapMutation[Hashable, Any]]):
    """The groups that are being changed."""

    def __init__(self, groups: Map[GroupKey, Rows]) -> None:
        self._groups = groups

    def __missing__(self, group: GroupKey) -> MapMutation[Hashable, Any]:
        return self.setdefault(group, self._groups.get(group, NO_ROWS).mutate())


class Table(NamedTuple):
    rows: Rows = NO_ROWS
    groups: Map[GroupKey, Rows] = Map()
    """For each indexed attribute and value, the rows that have it. An untouched group keeps its identity."""
    steps: tuple[tuple[Rows, list[Hashable]], ...] = ()
    """The last few small changes, newest first: the rows before each, and the keys that it touched."""

    def touched_since(self, earlier: "Table") -> list[Hashable] | None:
        """None if that is further back than its steps, or on another line of history."""
        touched: list[Hashable] = []
        for rows, keys in self.steps:
            touched += keys
            if rows is earlier.rows:
                return touched
        return None

    def changed(self, kind: type[Entity], changes: Iterable[Change]) -> "Table":
        rows = self.rows.mutate()
        replaced: list[tuple[Hashable, Entity | None, Entity | None]] = []
        for change in changes:
            key, new = change.entity.key, change.after
            old = rows.get(key)
            replaced.append((key, old, new))
            if new is not None:
                rows[key] = new
            elif old is not None:
                del rows[key]

        touched = _Touched(self.groups)
        for attribute in kind.indexes():
            for key, old, new in replaced:
                was, now = getattr(old, attribute, None), getattr(new, attribute, None)
                if was is not None and was != now:
                    del touched[attribute, was][key]
                if now is not None:
                    touched[attribute, now][key] = new

        groups = self.groups.mutate()
        for group, members in touched.items():
            if len(members):
                groups[group] = members.finish()
            elif group in groups:
                del groups[group]
        small = len(replaced) <= _MOST_KEYS_A_STEP
        steps = ((self.rows, [key for key, _, _ in replaced]), *self.steps) if small else ()
        return Table(rows.finish(), groups.finish(), steps[:_MOST_STEPS])


EMPTY = Table()
