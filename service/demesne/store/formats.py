"""Change sets as the journal keeps them."""

from collections.abc import Iterable

import msgspec

from demesne.rules.entity import KINDS, Change
from demesne.rules.refusal import Unavailable

FORMAT = 1
"""The shape of stored entities, rulebooks included. A release that changes it must upgrade what it reads."""

_stored = msgspec.json.Decoder(list[tuple[str, msgspec.Raw, msgspec.Raw]])


def encode_changes(changes: Iterable[Change]) -> str:
    return msgspec.json.encode([(type(change.entity).__name__, *change) for change in changes]).decode()


def decode_changes(text: str, format: int) -> list[Change]:
    require_known(format)
    readers = {name: msgspec.json.Decoder(kind | None).decode for name, kind in KINDS.items()}
    return [
        Change(readers[kind](before), readers[kind](after)) for kind, before, after in _stored.decode(text)
    ]


def require_known(format: int) -> None:
    if format > FORMAT:
        raise Unavailable(f"A newer release of Demesne stored this, in format {format}. Upgrade to open it.")
