"""What a kingdom could do for its communities. Obscured perils are left out, whoever asks."""

from collections.abc import Callable, Iterator
from functools import partial

from demesne.rules.draft import Draft
from demesne.rules.options import Option, obstacle
from demesne.rules.perils import agents, communities, governance, lord
from demesne.rules.perils.entities import Agent, Peril
from demesne.rules.perils.vocabulary import CommunityAttribute, PerilStatus
from demesne.rules.realm.entities import Settlement
from demesne.rules.state import State
from demesne.rules.world import Kingdom

Offer = tuple[str, str, int, Callable[[Draft], object], dict[str, str]]
"""A mutation, its label and price, the action to try, and its arguments."""


def at_home(state: State, kingdom: Kingdom) -> Iterator[Option]:
    for settlement in state.where(Settlement, owner=kingdom.id):
        perils = communities.perils_in(state, settlement, all_knowing=False)
        offers = [offer for peril in perils for offer in _against(state, kingdom, peril)]
        for mutation, label, bp, action, arguments in (*offers, *_for_community(state, settlement)):
            reason = obstacle(state, kingdom, action)
            yield Option(mutation=mutation, label=label, arguments=arguments, reason=reason, bp=bp)


def _against(state: State, kingdom: Kingdom, peril: Peril) -> Iterator[Offer]:
    for agent in state.where(Agent, kingdom=kingdom.id):
        both = {"agent": agent.id, "peril": peril.id}
        send = partial(agents.dispatch, agent=agent, peril=peril)
        yield "dispatchAgent", f"Send {agent} against {peril}", agents.fee(state, agent, peril), send, both
        if peril.status is PerilStatus.HAZARD:
            yield (
                "tendHazard",
                f"Have {agent} tend {peril}",
                0,
                partial(agents.tend, agent=agent, hazard=peril),
                both,
            )
    yield "facePeril", f"Face {peril} in person", 0, partial(lord.face, peril=peril), {"peril": peril.id}


def _for_community(state: State, settlement: Settlement) -> Iterator[Offer]:
    rules = state.rulebook.perils
    for attribute in CommunityAttribute:
        where = {"settlement": settlement.id, "attribute": attribute.value}
        appoint = partial(governance.appoint_administrator, settlement=settlement, attribute=attribute)
        label = f"Appoint a {attribute.label} administrator in {settlement}"
        yield "appointAdministrator", label, rules.administrator_cost, appoint, where
        commission = partial(
            governance.commission_feature, settlement=settlement, attribute=attribute, name=""
        )
        label = f"Commission a {attribute.label} feature in {settlement}"
        yield "commissionFeature", label, rules.feature_cost, commission, where
