"""The actions that a kingdom could take now, from every system."""

from demesne.rules.diplomacy import options as diplomacy
from demesne.rules.hexes import Coord
from demesne.rules.neighbours import options as neighbours
from demesne.rules.options import Option
from demesne.rules.perils import options as perils
from demesne.rules.realm import options as realm
from demesne.rules.refusal import InvalidInput
from demesne.views.realm import Sheet


def options(sheet: Sheet, target_id: str | None, at: Coord | None) -> list[Option]:
    """Those towards a kingdom, or on a hex, or with neither those at home."""
    view, state, kingdom = sheet.view, sheet.state, sheet.entity
    if target_id is not None and at is not None:
        raise InvalidInput("Ask for the actions towards a target or at a hex, not both at once.")
    if target_id is not None:
        target = view.known_kingdom(target_id)
        return [
            *neighbours.towards(state, kingdom, target, all_knowing=view.is_gm),
            *diplomacy.towards(state, kingdom, target, all_knowing=view.is_gm),
        ]
    if at is not None:
        hex = view.known_hex(at)
        return [*realm.on_hex(state, kingdom, hex), *neighbours.on_hex(state, kingdom, hex)]
    return list(perils.at_home(state, kingdom))
