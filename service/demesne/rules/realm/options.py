"""What a kingdom could do with one hex."""

from collections.abc import Callable, Iterator
from functools import partial

from demesne.rules.draft import Draft
from demesne.rules.options import Option, obstacle
from demesne.rules.realm import improvements, settlements, territory
from demesne.rules.state import State
from demesne.rules.vision.sight import owners_told
from demesne.rules.world import Hex, Kingdom


def on_hex(state: State, kingdom: Kingdom, hex: Hex) -> Iterator[Option]:
    def option(mutation: str, label: str, bp: int, action: Callable[..., object], **more: str) -> Option:
        def attempt(draft: Draft) -> object:
            return action(draft, kingdom, hex)

        arguments = {"kingdom": kingdom.id, "at": {"col": hex.col, "row": hex.row}, **more}
        reason = obstacle(state, kingdom, attempt)
        return Option(mutation=mutation, label=label, arguments=arguments, reason=reason, bp=bp)

    if hex.owner != kingdom.id:
        claim = territory.claim if hex.at in owners_told(state, kingdom.id) else territory.send_claimants
        yield option("claimHex", "Claim", state.rulebook.realm.claim_cost, claim)
        return
    founding_cost = state.rulebook.terrains[hex.terrain].settlement_cost
    yield option("foundSettlement", "Found a settlement", founding_cost, partial(settlements.found, name=""))
    for key in improvements.kinds(state):
        improve = partial(improvements.improve, improvement=key)
        cost = improvements.price(state, hex, key) or 0
        yield option("improveHex", f"Build a {key}", cost, improve, improvement=key)
    yield option("abandonHex", "Abandon", 0, territory.abandon)
