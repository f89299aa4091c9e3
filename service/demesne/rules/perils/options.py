"""What a kingdom could do in this system."""

from collections.abc import Iterable

from demesne.rules.options import Option
from demesne.rules.state import State
from demesne.rules.world import Kingdom


def at_home(state: State, kingdom: Kingdom) -> Iterable[Option]:
    return []
