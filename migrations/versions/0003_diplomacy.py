"""Diplomacy."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "dominion_ratings",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("trait", sa.String(), nullable=False),
        sa.Column("value", sa.Integer(), nullable=False),
        sa.CheckConstraint("value >= 0", name=op.f("ck_dominion_ratings_value")),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_dominion_ratings_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_dominion_ratings_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", "trait", name=op.f("pk_dominion_ratings")),
    )
    with op.batch_alter_table("dominion_ratings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_dominion_ratings_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "obligations",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("owed_to", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("since", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_obligations_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "owed_to"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_obligations_campaign_id_owed_to"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_obligations_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_obligations")),
    )
    with op.batch_alter_table("obligations", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_obligations_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_obligations_campaign_id_owed_to"), ["campaign_id", "owed_to"], unique=False
        )

    op.create_table(
        "pending_actions",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("targets", sa.JSON(), nullable=False),
        sa.Column("treaties", sa.JSON(), nullable=False),
        sa.Column("tribute", sa.Integer(), nullable=False),
        sa.Column("committed", sa.Integer(), nullable=False),
        sa.Column("months_left", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_pending_actions_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_pending_actions_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_pending_actions")),
    )
    with op.batch_alter_table("pending_actions", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_pending_actions_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "renown",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("magnitude", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_renown_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_renown_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", name=op.f("pk_renown")),
    )
    with op.batch_alter_table("renown", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_renown_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "treaties",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("proposer", sa.String(), nullable=False),
        sa.Column("partner", sa.String(), nullable=False),
        sa.Column("value", sa.Integer(), nullable=True),
        sa.Column("committed", sa.Integer(), nullable=False),
        sa.Column("failed_to_disengage", sa.JSON(), nullable=False),
        sa.Column("since", sa.Integer(), nullable=False),
        sa.Column("ended", sa.Integer(), nullable=True),
        sa.Column("ending", sa.String(), nullable=True),
        sa.CheckConstraint("proposer <> partner", name=op.f("ck_treaties_two_parties")),
        sa.ForeignKeyConstraint(
            ["campaign_id", "partner"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_treaties_campaign_id_partner"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "proposer"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_treaties_campaign_id_proposer"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_treaties_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_treaties")),
    )
    with op.batch_alter_table("treaties", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_treaties_campaign_id_partner"), ["campaign_id", "partner"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_treaties_campaign_id_proposer"), ["campaign_id", "proposer"], unique=False
        )

    op.create_table(
        "wars",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.Column("aggressor", sa.String(), nullable=False),
        sa.Column("defender", sa.String(), nullable=False),
        sa.Column("since", sa.Integer(), nullable=False),
        sa.CheckConstraint("aggressor <> defender", name=op.f("ck_wars_two_parties")),
        sa.ForeignKeyConstraint(
            ["campaign_id", "aggressor"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_wars_campaign_id_aggressor"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "defender"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_wars_campaign_id_defender"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_wars_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_wars")),
    )
    with op.batch_alter_table("wars", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_wars_campaign_id_aggressor"), ["campaign_id", "aggressor"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_wars_campaign_id_defender"), ["campaign_id", "defender"], unique=False
        )
