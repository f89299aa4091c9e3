"""Keeps what is computed from a state until something that it read has changed.

A derived function is handed a state that notes each read. Later states of the campaign reuse the result
while those reads give the same entities, so a claim in the east does not redo the vision of the west.
Nothing here looks at revisions, which a preview shares with the next real write.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import wraps
from operator import is_
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from demesne.rules.entity import Entity
from demesne.rules.state import E, State, Tables
from demesne.rules.table import EMPTY, NO_ROWS, GroupKey, Rows

T = TypeVar("T")
Keys = TypeVarTuple("Keys")
Call = tuple[Callable[..., Any], tuple[Any, ...]]

MOST_MEMOS = 50_000


class _Reads(State):
    """A state that notes what is read from it."""

    __slots__ = ("calls", "found", "grouped", "kinds", "whole")

    def __init__(self, state: State) -> None:
        super().__init__(state.tables, state.memos)
        self.found: dict[type[Entity], dict[Hashable, Entity | None]] = defaultdict(dict)
        self.grouped: dict[type[Entity], dict[GroupKey, Rows]] = defaultdict(dict)
        self.whole: set[type[Entity]] = set()
        self.calls: dict[Call, Any] = {}
        self.kinds: set[type[Entity]] = set()
        """Every kind that was read, here or in the derived functions called from here."""

    def find(self, kind: type[E], key: Hashable) -> E | None:
        entity: E | None = self.tables.get(kind, EMPTY).rows.get(key)
        self.found[kind][key] = entity
        return entity

    def rows(self, kind: type[Entity]) -> Rows:
        self.whole.add(kind)
        return super().rows(kind)

    def group(self, kind: type[Entity], attribute: str, value: Hashable) -> Rows:
        members = self.grouped[kind][attribute, value] = super().group(kind, attribute, value)
        return members

    def hold_in(self, state: State, changed: list[type[Entity]]) -> bool:
        for kind in changed:
            table = state.tables.get(kind, EMPTY)
            if kind in self.whole:
                return False
            found = self.found.get(kind, {})
            if not all(map(is_, map(table.rows.get, found), found.values())):
                return False
            for group, members in self.grouped.get(kind, {}).items():
                if table.groups.get(group, NO_ROWS) is not members:
                    return False
        for call, value in self.calls.items():
            memo = _current(state, call)
            # A call that was redone may have read kinds that nothing here has followed so far.
            if memo.value is not value or not memo.reads.kinds <= self.kinds:
                return False
        return True


class _Memo(NamedTuple):
    value: Any
    reads: _Reads
    valid_for: Tables


def _current(state: State, call: Call) -> _Memo:
    tables = state.tables
    memo: _Memo | None = state.memos.get(call)
    if memo is not None:
        if memo.valid_for is tables:
            return memo
        changed = [kind for kind in memo.reads.kinds if tables.get(kind) is not memo.valid_for.get(kind)]
        if not changed or _still_holds(memo, state, changed):
            memo = state.memos[call] = _Memo(memo.value, memo.reads, tables)
            return memo

    function, keys = call
    reads = _Reads(state)
    value = function(reads, *keys)
    reads.kinds.update(reads.found, reads.grouped, reads.whole)
    reads.tables = {}  # So that a long-lived memo does not pin the state it was made from.
    if memo is not None and value == memo.value:
        value = memo.value  # The old identity spares everything that was derived from it.
    if len(state.memos) >= MOST_MEMOS:
        state.memos.clear()
    memo = state.memos[call] = _Memo(value, reads, tables)
    return memo


def _still_holds(memo: _Memo, state: State, changed: list[type[Entity]]) -> bool:
    try:
        return memo.reads.hold_in(state, changed)
    except KeyError:  # An inner call was about an entity that has since gone.
        return False


def derived(function: Callable[[State, *Keys], T]) -> Callable[[State, *Keys], T]:
    """For a pure function of a state and some ids. Callers share its result and must not alter it."""

    @wraps(function)
    def kept(state: State, *keys: *Keys) -> T:
        call = (function, keys)
        memo = _current(state, call)
        if isinstance(state, _Reads):
            state.calls[call] = memo.value
            state.kinds |= memo.reads.kinds
        value: T = memo.value
        return value

    return kept
