"""Perils."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "agents",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("grade", sa.String(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_agents_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_agents_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_agents")),
    )
    with op.batch_alter_table("agents", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_agents_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
    op.create_table(
        "assessments",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("settlement", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("month", sa.Integer(), nullable=False),
        sa.Column("threats", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_assessments_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "settlement"],
            ["settlements.campaign_id", "settlements.id"],
            name=op.f("fk_assessments_campaign_id_settlement"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_assessments_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "settlement", "kingdom", name=op.f("pk_assessments")),
    )
    with op.batch_alter_table("assessments", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_assessments_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_assessments_campaign_id_settlement"), ["campaign_id", "settlement"], unique=False
        )
    op.create_table(
        "community_ratings",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("settlement", sa.String(), nullable=False),
        sa.Column("attribute", sa.String(), nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("has_administrator", sa.Boolean(), nullable=False),
        sa.CheckConstraint("level >= 0", name=op.f("ck_community_ratings_level")),
        sa.ForeignKeyConstraint(
            ["campaign_id", "settlement"],
            ["settlements.campaign_id", "settlements.id"],
            name=op.f("fk_community_ratings_campaign_id_settlement"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_community_ratings_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("campaign_id", "settlement", "attribute", name=op.f("pk_community_ratings")),
    )
    with op.batch_alter_table("community_ratings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_community_ratings_campaign_id_settlement"),
            ["campaign_id", "settlement"],
            unique=False,
        )
    op.create_table(
        "features",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("settlement", sa.String(), nullable=False),
        sa.Column("attribute", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "settlement"],
            ["settlements.campaign_id", "settlements.id"],
            name=op.f("fk_features_campaign_id_settlement"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_features_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_features")),
    )
    with op.batch_alter_table("features", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_features_campaign_id_settlement"), ["campaign_id", "settlement"], unique=False
        )
    op.create_table(
        "perils",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("settlement", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("rank", sa.String(), nullable=False),
        sa.Column("attribute", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("obscurity", sa.Integer(), nullable=False),
        sa.Column("toll", sa.String(), nullable=True),
        sa.Column("months_left", sa.Integer(), nullable=True),
        sa.Column("drains", sa.JSON(), nullable=False),
        sa.Column("active_this_season", sa.Boolean(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "settlement"],
            ["settlements.campaign_id", "settlements.id"],
            name=op.f("fk_perils_campaign_id_settlement"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_perils_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_perils")),
    )
    with op.batch_alter_table("perils", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_perils_campaign_id_settlement"), ["campaign_id", "settlement"], unique=False
        )
    op.create_table(
        "threat_pools",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("settlement", sa.String(), nullable=False),
        sa.Column("threat", sa.Integer(), nullable=False),
        sa.CheckConstraint("threat >= 0", name=op.f("ck_threat_pools_threat")),
        sa.ForeignKeyConstraint(
            ["campaign_id", "settlement"],
            ["settlements.campaign_id", "settlements.id"],
            name=op.f("fk_threat_pools_campaign_id_settlement"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_threat_pools_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "settlement", name=op.f("pk_threat_pools")),
    )
    with op.batch_alter_table("threat_pools", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_threat_pools_campaign_id_settlement"), ["campaign_id", "settlement"], unique=False
        )
    op.create_table(
        "absences",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("peril", sa.String(), nullable=True),
        sa.Column("momentum", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_absences_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "peril"],
            ["perils.campaign_id", "perils.id"],
            name=op.f("fk_absences_campaign_id_peril"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_absences_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", name=op.f("pk_absences")),
    )
    with op.batch_alter_table("absences", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_absences_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_absences_campaign_id_peril"), ["campaign_id", "peril"], unique=False
        )
    op.create_table(
        "assignments",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("agent", sa.String(), nullable=False),
        sa.Column("peril", sa.String(), nullable=False),
        sa.Column("task", sa.String(), nullable=False),
        sa.Column("months_left", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "agent"],
            ["agents.campaign_id", "agents.id"],
            name=op.f("fk_assignments_campaign_id_agent"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id", "peril"],
            ["perils.campaign_id", "perils.id"],
            name=op.f("fk_assignments_campaign_id_peril"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_assignments_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "agent", name=op.f("pk_assignments")),
    )
    with op.batch_alter_table("assignments", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_assignments_campaign_id_agent"), ["campaign_id", "agent"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_assignments_campaign_id_peril"), ["campaign_id", "peril"], unique=False
        )
