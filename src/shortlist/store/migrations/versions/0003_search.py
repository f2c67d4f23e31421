"""The search index."""

import sqlalchemy as sa

from shortlist.store.migrations.columns import column, reference, table

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    table(
        "search_entries",
        reference("application_id", "applications"),
        reference("cv_id", "attachments"),
        column("revision", sa.Integer),
        column("version", sa.Text),
        column("good_until", sa.Date),
        column("failed", sa.Boolean),
        column("career", sa.Text),
        column("tokens", sa.LargeBinary),
        column("vectors", sa.LargeBinary),
        column("passages", sa.LargeBinary),
        sa.Index(None, "application_id", "cv_id", "revision", "failed"),
    )
