"""Diplomacy: the dominion sheet, the ten actions, and the dealings that come of them."""

from demesne.api.diplomacy import actions, dealings, decrees, dominion

__all__ = ["actions", "dealings", "decrees", "dominion"]
