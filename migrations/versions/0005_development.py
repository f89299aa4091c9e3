"""Development."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "developments",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("best", sa.String(), nullable=False),
        sa.Column("good", sa.JSON(), nullable=False),
        sa.Column("primary_skills", sa.JSON(), nullable=False),
        sa.Column("favoured", sa.JSON(), nullable=False),
        sa.Column("workers", sa.JSON(), nullable=False),
        sa.Column("stock", sa.JSON(), nullable=False),
        sa.CheckConstraint("level >= 1", name=op.f("ck_developments_level")),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["kingdoms.campaign_id", "kingdoms.id"],
            name=op.f("fk_developments_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_developments_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "kingdom", name=op.f("pk_developments")),
    )
    with op.batch_alter_table("developments", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_developments_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "institutions",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("bonuses", sa.JSON(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("shut_off", sa.Integer(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["developments.campaign_id", "developments.kingdom"],
            name=op.f("fk_institutions_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_institutions_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_institutions")),
    )
    with op.batch_alter_table("institutions", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_institutions_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )

    op.create_table(
        "notables",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("born", sa.BigInteger(), nullable=False),
        sa.Column("kingdom", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("skills", sa.JSON(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("gm_notes", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id", "kingdom"],
            ["developments.campaign_id", "developments.kingdom"],
            name=op.f("fk_notables_campaign_id_kingdom"),
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_notables_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_notables")),
    )
    with op.batch_alter_table("notables", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_notables_campaign_id_kingdom"), ["campaign_id", "kingdom"], unique=False
        )
