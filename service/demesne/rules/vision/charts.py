"""A kingdom's maps: the hexes that it knows even when it is not looking."""

from collections.abc import Iterable

from demesne.rules.draft import Draft
from demesne.rules.hexes import Coord
from demesne.rules.vision.entities import Chart
from demesne.rules.vision.sight import vigilance_map
from demesne.rules.words import counted
from demesne.rules.world import Hex, Kingdom


def chart(draft: Draft, kingdom: Kingdom, places: Iterable[Coord], surveyed: bool = False) -> None:
    """Adds hexes of the map to a kingdom's charts. What it has surveyed stays surveyed."""
    charted = draft.group(Chart, "kingdom", kingdom.id)
    draft.put(
        *(
            Chart(kingdom=kingdom.id, col=col, row=row, surveyed=surveyed)
            for col, row in sorted(places)
            if (known := charted.get((kingdom.id, col, row))) is None or surveyed > known.surveyed
        )
    )


def remember_what_is_seen(draft: Draft, kingdom: Kingdom) -> None:
    chart(draft, kingdom, (hex.at for hex in draft.group(Hex, "owner", kingdom.id).values()), surveyed=True)
    chart(draft, kingdom, vigilance_map(draft, kingdom.id))


def reveal(draft: Draft, kingdom: Kingdom, hexes: list[Hex], details: bool) -> None:
    chart(draft, kingdom, (hex.at for hex in hexes), surveyed=details)
    draft.tell("HEXES_REVEALED", f"{kingdom} learns of {counted(len(hexes), 'hex', 'hexes')}.", kingdom)


def conceal(draft: Draft, kingdom: Kingdom, hexes: list[Hex]) -> None:
    """Takes hexes off a kingdom's charts. It still knows those that it can see."""
    charted = [chart for hex in hexes if (chart := draft.find(Chart, (kingdom.id, *hex.at)))]
    draft.remove(*charted)
    text = f"The GM takes {counted(len(charted), 'hex', 'hexes')} off the charts of {kingdom}."
    draft.tell("HEXES_CONCEALED", text, about=kingdom)
