"""The realm and its history."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("secret", sa.String(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("next_undo", sa.Integer(), nullable=True),
        sa.Column("next_redo", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaigns")),
    )
    op.create_table(
        "clocks",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("month", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_clocks_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", name=op.f("pk_clocks")),
    )
    op.create_table(
        "events",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("month", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("kingdom_id", sa.String(), nullable=True),
        sa.Column("kingdom", sa.JSON(), nullable=True),
        sa.Column("bp", sa.Integer(), nullable=False),
        sa.Column("audience", sa.JSON(), nullable=False),
        sa.Column("rolls", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_events_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "revision", "position", name=op.f("pk_events")),
        sa.UniqueConstraint("campaign_id", "id", name=op.f("uq_events_campaign_id_id")),
    )
    with op.batch_alter_table("events", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_events_campaign_id_kind_revision_position"),
            ["campaign_id", "kind", "revision", "position"],
            unique=False,
        )
        batch_op.create_index(
            batch_op.f("ix_events_campaign_id_kingdom_id_revision_position"),
            ["campaign_id", "kingdom_id", "revision", "position"],
            unique=False,
        )

    op.create_table(
        "hearings",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom_key", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_hearings_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint(
            "campaign_id", "kingdom_key", "revision", "position", name=op.f("pk_hearings")
        ),
    )
    op.create_table(
        "journal",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("move", sa.String(), nullable=False),
        sa.Column("target", sa.Integer(), nullable=True),
        sa.Column("next_undo", sa.Integer(), nullable=True),
        sa.Column("next_redo", sa.Integer(), nullable=True),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.Column("actor", sa.JSON(), nullable=False),
        sa.Column("mutations", sa.JSON(), nullable=False),
        sa.Column("saved_at", sa.BigInteger(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("changes", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_journal_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "revision", name=op.f("pk_journal")),
    )
    op.create_table(
        "kingdoms",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("alignment", sa.String(), nullable=False),
        sa.Column("color", sa.String(), nullable=False),
        sa.Column("backdrop", sa.Boolean(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_kingdoms_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_kingdoms")),
    )
    op.create_table(
        "receipts",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("token_id", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("request_hash", sa.String(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("saved_at", sa.BigInteger(), nullable=False),
        sa.Column("outcomes", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_receipts_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "token_id", "key", name=op.f("pk_receipts")),
    )
    with op.batch_alter_table("receipts", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_receipts_campaign_id_saved_at"), ["campaign_id", "saved_at"], unique=False
        )

    op.create_table(
        "rulebooks",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("rulebook", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_rulebooks_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", name=op.f("pk_rulebooks")),
    )
    op.create_table(
        "settings",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("layout", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_settings_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", name=op.f("pk_settings")),
    )
    op.create_table(
        "tokens",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("hash", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("label", sa.String(), nullable=False),
        sa.Column("kingdom_key", sa.BigInteger(), nullable=True),
        sa.Column("read_only", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_tokens_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_tokens")),
        sa.UniqueConstraint("hash", name=op.f("uq_tokens_hash")),
    )
    op.create_table(
        "acquaintances",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("other", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_acquaintances_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "other"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_acquaintances_campaign_id_other"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_acquaintances_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "other", name=op.f("pk_acquaintances")),
    )
    with op.batch_alter_table("acquaintances", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_acquaintances_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_acquaintances_campaign_id_other"), ["campaign_id", "other"], unique=False
        )

    op.create_table(
        "allowances",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("purpose", sa.String(), nullable=False),
        sa.Column("used", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_allowances_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_allowances_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "purpose", name=op.f("pk_allowances")),
    )
    with op.batch_alter_table("allowances", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_allowances_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "hexes",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("col", sa.Integer(), nullable=False),
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("terrain", sa.String(), nullable=False),
        sa.Column("road", sa.Boolean(), nullable=False),
        sa.Column("river", sa.Boolean(), nullable=False),
        sa.Column("owner", sa.String(), nullable=True),
        sa.Column("improvements", sa.JSON(), nullable=False),
        sa.Column("name", sa.String(), nullable=True),
        sa.Column("details", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.Column("set_in_play", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "owner"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_hexes_campaign_id_owner"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_hexes_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "col", "row", name=op.f("pk_hexes")),
    )
    with op.batch_alter_table("hexes", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_hexes_campaign_id_owner"), ["campaign_id", "owner"], unique=False
        )

    op.create_table(
        "leaders",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("modifier", sa.Integer(), nullable=False),
        sa.Column("chosen", sa.JSON(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_leaders_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_leaders_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "role", name=op.f("pk_leaders")),
    )
    with op.batch_alter_table("leaders", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_leaders_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "modifiers",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("stat", sa.String(), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("months_left", sa.Integer(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_modifiers_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_modifiers_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_modifiers")),
    )
    with op.batch_alter_table("modifiers", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_modifiers_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "policies",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("law", sa.String(), nullable=False),
        sa.Column("level", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_policies_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_policies_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "law", name=op.f("pk_policies")),
    )
    with op.batch_alter_table("policies", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_policies_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "standings",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("treasury", sa.Integer(), nullable=False),
        sa.Column("unrest", sa.Integer(), nullable=False),
        sa.CheckConstraint("unrest >= 0", name=op.f("ck_standings_unrest")),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_standings_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_standings_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", name=op.f("pk_standings")),
    )
    with op.batch_alter_table("standings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_standings_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "transfers",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("bp", sa.Integer(), nullable=False),
        sa.Column("gp", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_transfers_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_transfers_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_transfers")),
    )
    with op.batch_alter_table("transfers", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_transfers_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "charts",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("col", sa.Integer(), nullable=False),
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("surveyed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "col", "row"],
            ["hexes.campaign_id", "hexes.col", "hexes.row"],
            name=op.f("fk_charts_campaign_id_col_row"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_charts_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_charts_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "col", "row", name=op.f("pk_charts")),
    )
    with op.batch_alter_table("charts", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_charts_campaign_id_col_row"), ["campaign_id", "col", "row"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_charts_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "forfeits",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("col", sa.Integer(), nullable=False),
        sa.Column("row", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "col", "row"],
            ["hexes.campaign_id", "hexes.col", "hexes.row"],
            name=op.f("fk_forfeits_campaign_id_col_row"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_forfeits_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_forfeits_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", name=op.f("pk_forfeits")),
    )
    with op.batch_alter_table("forfeits", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_forfeits_campaign_id_col_row"), ["campaign_id", "col", "row"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_forfeits_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "settlements",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("col", sa.Integer(), nullable=False),
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("owner", sa.String(), nullable=True),
        sa.Column("is_capital", sa.Boolean(), nullable=False),
        sa.Column("buildings", sa.JSON(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "col", "row"],
            ["hexes.campaign_id", "hexes.col", "hexes.row"],
            name=op.f("fk_settlements_campaign_id_col_row"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "owner"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_settlements_campaign_id_owner"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_settlements_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_settlements")),
    )
    with op.batch_alter_table("settlements", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_settlements_campaign_id_col_row"), ["campaign_id", "col", "row"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_settlements_campaign_id_owner"), ["campaign_id", "owner"], unique=False
        )
