"""Consent, erasure and self-identification."""

import sqlalchemy as sa
from alembic import op

from shortlist.store.migrations.columns import column, reference, table

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("applications", column("in_pool", sa.Boolean, null=True))
    table(
        "legal_holds",
        reference("application_id", "applications"),
        column("reason", sa.Text),
    )
    table(
        "data_requests",
        column("address", sa.Text),
        column("kind", sa.Text),
        column("link_digest", sa.Text),
        column("asked_at", sa.DateTime),
        column("cause", sa.Text, null=True),
        sa.UniqueConstraint("link_digest"),
        sa.Index(None, "address"),
    )
    table(
        "self_ids",
        reference("application_id", "applications"),
        column("sex", sa.Text, null=True),
        column("race", sa.Text, null=True),
        sa.UniqueConstraint("application_id"),
    )
    erased = sa.Column("erased", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("applications", erased)
    op.create_index("ix_events_type", "events", ["type"])
