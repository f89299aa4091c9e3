"""A treaty's record outlives one of its parties."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    with op.batch_alter_table("treaties") as treaties:
        treaties.add_column(sa.Column("removed_party", sa.JSON(), nullable=True))
        treaties.alter_column("proposer", existing_type=sa.String(), nullable=True)
        treaties.alter_column("partner", existing_type=sa.String(), nullable=True)
