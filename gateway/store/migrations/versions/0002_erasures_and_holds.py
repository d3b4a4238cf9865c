"""Erasures, a custodian's legal hold, and what lets either stop a run."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "erasures",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("connection", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("namespace", sa.Text()),
        sa.Column("type", sa.Text()),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("erased_at", sa.DateTime(), nullable=False),
        sa.Column("bar", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", "connection", "source"),
    )
    op.alter_column("scopes", "legal_hold", new_column_name="policy_hold")
    op.add_column("scopes", sa.Column("custodian_hold", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("runs", sa.Column("overtaken_by", sa.Text()))
    op.execute("UPDATE counters SET name = 'purge' WHERE name = 'erasure'")
