"""Change sets as the journal keeps them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec

from demesne.rules.entity import KINDS, Change, Entity
from demesne.rules.refusal import Unavailable

FORMAT = 2
"""The shape of stored entities, rulebooks included. A release that changes it must still read the older."""

_stored = msgspec.json.Decoder(list[tuple[str, msgspec.Raw, msgspec.Raw]])


def encode_changes(changes: Iterable[Change]) -> str:
    return msgspec.json.encode([(type(change.entity).__name__, *change) for change in changes]).decode()


def decode_changes(text: str | msgspec.Raw, format: int) -> list[Change]:
    require_known(format)
    return [
        Change(decode_entity(kind, before), decode_entity(kind, after))
        for kind, before, after in _stored.decode(text)
    ]


def decode_entity(kind: str, stored: msgspec.Raw) -> Entity | None:
    entity: Entity | None = _decoder(kind).decode(stored)
    return entity


@cache
def _decoder(kind: str) -> msgspec.json.Decoder[Any]:
    if kind not in KINDS:
        raise msgspec.ValidationError(f'This release knows no kind of record called "{kind}"')
    return msgspec.json.Decoder(KINDS[kind] | None)


def require_known(format: int) -> None:
    if format > FORMAT:
        raise Unavailable(f"A newer release of Demesne stored this, in format {format}. Upgrade to open it.")
