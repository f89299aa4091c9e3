"""What one action is handed: the draft, and the things in it that its sender may name."""

from typing import Any, NamedTuple

from demesne.play.limits import Limits
from demesne.rules.draft import Draft
from demesne.rules.realm.standing import require_order
from demesne.rules.world import Kingdom
from demesne.views.view import T, View
from demesne.views.viewer import Viewer


class Done(NamedTuple):
    """What an action has to say, when a created thing or a bool for its roll is not enough."""

    id: str | None = None
    success: bool | None = None
    report: Any = None
    """A struct with the further fields of a result type other than Outcome."""


class Act:
    def __init__(self, draft: Draft, viewer: Viewer, limits: Limits, free: bool) -> None:
        self.draft = draft
        self.view = View.of(draft, viewer)
        """Finds what an argument names, and refuses what the sender may not know or touch."""
        self.limits = limits
        self.acting: Kingdom | None = None
        self._free = free

    def kingdom(self, id: str) -> Kingdom:
        """The kingdom that a decree or a note is about."""
        self.acting = self.view.own_kingdom(id)
        return self.acting

    def ruler(self, id: str) -> Kingdom:
        """The kingdom that takes an in-game action, which anarchy forbids unless the GM decrees it free."""
        kingdom = self.kingdom(id)
        if not self._free:
            require_order(self.draft, kingdom)
        return kingdom

    def own(self, kind: type[T], id: str, held_by: str = "kingdom") -> T:
        """A thing that a decree or a note is about. The kingdom that holds it becomes the acting one."""
        thing = self.view.own(kind, id, held_by)
        if holder := getattr(thing, held_by):
            self.kingdom(holder)
        return thing

    def ruled(self, kind: type[T], id: str, held_by: str = "kingdom") -> T:
        """A thing that its kingdom takes an in-game action with."""
        thing = self.own(kind, id, held_by)
        if self.acting:
            self.ruler(self.acting.id)
        return thing
