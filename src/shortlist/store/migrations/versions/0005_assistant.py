"""Conversations, and changes that wait for approval."""

import sqlalchemy as sa

from shortlist.store.migrations.columns import column, reference, table

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    table(
        "turns",
        reference("user_id", "users", null=True),
        reference("job_id", "jobs", null=True),
        reference("run_id", "runs"),
        column("request", sa.Text),
        column("state", sa.Text),
        column("progress", sa.JSON),
        column("seen_at", sa.DateTime),
    )
    table(
        "approvals",
        reference("turn_id", "turns", null=True),
        reference("job_id", "jobs", null=True),
        reference("user_id", "users", null=True),
        column("asker", sa.Text),
        column("tool", sa.Text),
        column("change", sa.JSON),
        column("state", sa.Text),
        column("created_at", sa.DateTime),
        sa.Index(None, "state"),
    )
