"""Campaign tokens. Only their hashes are stored."""

from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Row, bindparam, select

from demesne.store.campaigns import CAMPAIGNS, now
from demesne.store.rows import table_of
from demesne.store.tables.history import TokenRow
from demesne.store.wakeups import wake_listeners
from demesne.views.viewer import Role, Viewer

TOKENS = table_of(TokenRow)

_BY_HASH = select(TOKENS, CAMPAIGNS.c.revision).join(CAMPAIGNS).where(TOKENS.c.hash == bindparam("hash"))


class Grant(Struct, frozen=True):
    """What a token allows."""

    id: str
    campaign_id: str
    label: str
    viewer: Viewer


def add(connection: Connection, grant: Grant, token_hash: str) -> None:
    connection.execute(
        TOKENS.insert().values(
            campaign_id=grant.campaign_id,
            id=grant.id,
            hash=token_hash,
            role=grant.viewer.role.value,
            label=grant.label,
            kingdom_key=grant.viewer.kingdom_key,
            read_only=grant.viewer.read_only,
            created_at=now(),
        )
    )


def look_up(connection: Connection, token_hash: str) -> tuple[Grant, int] | None:
    """A token's grant and its campaign's revision: the one question that every request asks."""
    row = connection.execute(_BY_HASH, {"hash": token_hash}).first()
    return (_grant(row), row.revision) if row else None


def of_campaign(connection: Connection, campaign_id: str) -> list[Grant]:
    query = (
        select(TOKENS).where(TOKENS.c.campaign_id == campaign_id).order_by(TOKENS.c.created_at, TOKENS.c.id)
    )
    return [_grant(row) for row in connection.execute(query)]


def remove(connection: Connection, campaign_id: str, token_id: str) -> bool:
    deleted = connection.execute(
        TOKENS.delete().where(TOKENS.c.campaign_id == campaign_id, TOKENS.c.id == token_id)
    )
    wake_listeners(connection, campaign_id)
    return deleted.rowcount > 0


def remove_gms(connection: Connection, campaign_id: str) -> int:
    gms = [grant for grant in of_campaign(connection, campaign_id) if grant.viewer.role is Role.GM]
    return sum(remove(connection, campaign_id, grant.id) for grant in gms)


def _grant(row: Row[Any]) -> Grant:
    return Grant(row.id, row.campaign_id, row.label, Viewer(Role(row.role), row.kingdom_key, row.read_only))
