"""Threat to spend, perils that nobody faces, tolls that are coming and agents at work."""

from collections.abc import Iterator

from demesne.rules.perils.entities import Agent
from demesne.rules.realm.entities import Settlement
from demesne.views.agenda.item import AgendaKind, Item
from demesne.views.perils.communities import CommunityView
from demesne.views.perils.perils import AgentView, perils
from demesne.views.realm import Sheet
from demesne.views.view import View


def unspent_threat(view: View) -> Iterator[Item]:
    if not view.is_gm:
        return
    for town in view.state.all(Settlement):
        community = CommunityView(view, town)
        if purchases := community.purchases:
            dearest = max(purchases, key=lambda purchase: purchase.price).rank
            text = (
                f"{town} has {community.threat:,} threat unspent, enough for a peril up to {dearest.label}."
            )
            yield Item(
                AgendaKind.THREAT, view.profile(town.owner) if town.owner else None, text, None, town.id
            )


def unresolved(view: View) -> Iterator[Item]:
    for peril in perils(view):
        if peril.resolved:
            continue
        named = f"{peril.name} in {peril.settlement}"
        if toll := peril.next_toll:
            yield Item(
                AgendaKind.TOLL, peril.kingdom, f"{named} will take {toll.text}.", toll.months_left, peril.id
            )
        if not peril.obscured and not peril.agents and peril.momentum is None:
            yield Item(AgendaKind.PERIL, peril.kingdom, f"Nobody is facing {named}.", None, peril.id)


def assignments(sheet: Sheet) -> Iterator[Item]:
    for agent in sheet.view.show(AgentView, sheet.state.where(Agent, kingdom=sheet.entity.id)):
        if work := agent.assignment:
            text = f"{agent.name} will be done with {work.peril.name}."
            yield Item(AgendaKind.ASSIGNMENT, sheet.entity.profile, text, work.months_left, agent.id)
