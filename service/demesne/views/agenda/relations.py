"""Offers of trade, diplomacy under way and open obligations."""

from collections.abc import Iterator

from demesne.rules.diplomacy.entities import Obligation, PendingAction
from demesne.rules.neighbours.entities import TradePolicy, TradeStance
from demesne.rules.words import listed
from demesne.views.agenda.item import AgendaKind, Item
from demesne.views.view import View


def trade_offers(view: View) -> Iterator[Item]:
    for offer in view.state.all(TradePolicy):
        answer = view.state.find(TradePolicy, (offer.partner, offer.kingdom))
        if offer.stance is TradeStance.OPEN and answer is None and view.speaks_for(offer.partner):
            asker, asked = view.profile(offer.kingdom), view.profile(offer.partner)
            text = f"{asked.name} has not answered an offer of trade from {asker.name}."
            lapses = view.state.rulebook.neighbours.trade.refuse_unanswered
            yield Item(AgendaKind.TRADE_OFFER, asked, text, 1 if lapses else None, asker.id)


def diplomacy(view: View) -> Iterator[Item]:
    for pending in view.state.all(PendingAction):
        if view.speaks_for(*pending.parties):
            actor = view.profile(pending.kingdom)
            targets = listed(view.profile(target).name for target in pending.targets)
            text = f"{pending.action.label}, by {actor.name} towards {targets}, will be rolled."
            yield Item(AgendaKind.DIPLOMACY, actor, text, pending.months_left, pending.id)


def obligations(view: View) -> Iterator[Item]:
    for obligation in view.state.all(Obligation):
        if view.speaks_for(*obligation.parties):
            debtor = view.profile(obligation.kingdom)
            yield Item(AgendaKind.OBLIGATION, debtor, obligation.text, subject=obligation.id)
