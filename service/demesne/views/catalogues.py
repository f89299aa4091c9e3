"""The rulebook's tables as lists, since GraphQL has no maps."""

from collections.abc import Mapping
from typing import Any


class Entry:
    """A key and what it holds. A record's fields pass through; a bare value answers to any name."""

    def __init__(self, key: str, value: Any) -> None:
        self.key = self.stat = self.terrain = key
        self._value = value

    def __getattr__(self, name: str) -> Any:
        value = self._value if isinstance(self._value, int | dict) else getattr(self._value, name)
        return entries(value) if isinstance(value, dict) else value


def entries(catalogue: Mapping[Any, Any]) -> list[Entry]:
    return [Entry(key, value) for key, value in catalogue.items()]
