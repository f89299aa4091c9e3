"""Neighbours."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "borders",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("other", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_borders_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "other"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_borders_campaign_id_other"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_borders_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "other", name=op.f("pk_borders")),
    )
    with op.batch_alter_table("borders", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_borders_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_borders_campaign_id_other"), ["campaign_id", "other"], unique=False
        )

    op.create_table(
        "smuggling_orders",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("target", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_smuggling_orders_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "target"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_smuggling_orders_campaign_id_target"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_smuggling_orders_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "target", name=op.f("pk_smuggling_orders")),
    )
    with op.batch_alter_table("smuggling_orders", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_smuggling_orders_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_smuggling_orders_campaign_id_target"), ["campaign_id", "target"], unique=False
        )

    op.create_table(
        "smuggling_waits",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("target", sa.String(), nullable=False),
        sa.Column("months_left", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_smuggling_waits_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "target"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_smuggling_waits_campaign_id_target"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_smuggling_waits_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "target", name=op.f("pk_smuggling_waits")),
    )
    with op.batch_alter_table("smuggling_waits", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_smuggling_waits_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_smuggling_waits_campaign_id_target"), ["campaign_id", "target"], unique=False
        )

    op.create_table(
        "trade_policies",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("partner", sa.String(), nullable=False),
        sa.Column("stance", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_trade_policies_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "partner"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_trade_policies_campaign_id_partner"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_trade_policies_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "partner", name=op.f("pk_trade_policies")),
    )
    with op.batch_alter_table("trade_policies", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_trade_policies_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_trade_policies_campaign_id_partner"), ["campaign_id", "partner"], unique=False
        )

    op.create_table(
        "armies",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("col", sa.Integer(), nullable=False),
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("stealth", sa.Integer(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "col", "row"],
            ["hexes.campaign_id", "hexes.col", "hexes.row"],
            name=op.f("fk_armies_campaign_id_col_row"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_armies_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_armies_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_armies")),
    )
    with op.batch_alter_table("armies", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_armies_campaign_id_col_row"), ["campaign_id", "col", "row"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_armies_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "lingerings",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("army", sa.String(), nullable=False),
        sa.Column("months", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "army"],
            ["armies.campaign_id", "armies.id"],
            name=op.f("fk_lingerings_campaign_id_army"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_lingerings_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_lingerings_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "army", name=op.f("pk_lingerings")),
    )
    with op.batch_alter_table("lingerings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_lingerings_campaign_id_army"), ["campaign_id", "army"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_lingerings_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "sightings",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("army", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("col", sa.Integer(), nullable=False),
        sa.Column("row", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "army"],
            ["armies.campaign_id", "armies.id"],
            name=op.f("fk_sightings_campaign_id_army"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "col", "row"],
            ["hexes.campaign_id", "hexes.col", "hexes.row"],
            name=op.f("fk_sightings_campaign_id_col_row"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_sightings_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_sightings_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "army", name=op.f("pk_sightings")),
    )
    with op.batch_alter_table("sightings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_sightings_campaign_id_army"), ["campaign_id", "army"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_sightings_campaign_id_col_row"), ["campaign_id", "col", "row"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_sightings_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
