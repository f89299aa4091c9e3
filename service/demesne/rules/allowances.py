"""What a kingdom may do only so often in a month."""

from demesne.rules.draft import Draft
from demesne.rules.entity import Entity
from demesne.rules.numbers import bounded
from demesne.rules.refusal import require
from demesne.rules.state import State
from demesne.rules.world import Kingdom


class Allowance(Entity, frozen=True, kw_only=True):
    key_fields = ("kingdom", "purpose")
    belongs_to = {"kingdom": Kingdom}

    kingdom: str
    purpose: str
    used: int


def used(state: State, kingdom: Kingdom, purpose: str) -> int:
    allowance = state.find(Allowance, (kingdom.id, purpose))
    return allowance.used if allowance else 0


def left(state: State, kingdom: Kingdom, purpose: str, limit: int = 1) -> int:
    return bounded(max(0, limit - used(state, kingdom, purpose)))


def use(draft: Draft, kingdom: Kingdom, purpose: str, refusal: str, limit: int = 1, amount: int = 1) -> None:
    require(amount <= left(draft, kingdom, purpose, limit), refusal)
    draft.put(Allowance(kingdom=kingdom.id, purpose=purpose, used=used(draft, kingdom, purpose) + amount))


def refill(draft: Draft) -> None:
    draft.remove(*draft.all(Allowance))
