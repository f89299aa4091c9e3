"""All entities of one kind, in persistent maps: a change costs the same however many there are."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from immutables import Map, MapMutation

from demesne.rules.entity import Change, Entity

Rows = Map[Hashable, Any]
GroupKey = tuple[str, Hashable]

NO_ROWS: Rows = Map()


class Table(NamedTuple):
    rows: Rows = NO_ROWS
    groups: Map[GroupKey, Rows] = Map()
    """For each indexed attribute and value, the rows that have it. An untouched group keeps its identity."""

    def changed(self, kind: type[Entity], changes: Iterable[Change]) -> "Table":
        rows = self.rows.mutate()
        touched: dict[GroupKey, MapMutation[Hashable, Any]] = {}
        indexes = kind.indexes()

        def groups_of(entity: Entity) -> Iterable[MapMutation[Hashable, Any]]:
            for attribute in indexes:
                if (value := getattr(entity, attribute)) is not None:
                    group = (attribute, value)
                    if group not in touched:
                        touched[group] = self.groups.get(group, NO_ROWS).mutate()
                    yield touched[group]

        for change in changes:
            key = change.entity.key
            if (old := rows.get(key)) is not None:
                for members in (rows, *groups_of(old)):
                    del members[key]
            if change.after is not None:
                for members in (rows, *groups_of(change.after)):
                    members[key] = change.after

        groups = self.groups.mutate()
        for group, members in touched.items():
            if len(members):
                groups[group] = members.finish()
            elif group in groups:
                del groups[group]
        return Table(rows.finish(), groups.finish())


EMPTY = Table()
