"""What a kingdom could do in this system."""

from collections.abc import Iterable

from demesne.rules.options import Option
from demesne.rules.state import State
from demesne.rules.world import Kingdom


def towards(state: State, kingdom: Kingdom, target: Kingdom, all_knowing: bool) -> Iterable[Option]:
    return []
