"""Interviews, calendars and integrations."""

import sqlalchemy as sa
from alembic import op

from shortlist.store.migrations.columns import column, reference, table

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("users", column("hours", sa.JSON, null=True))
    op.add_column("jobs", column("rounds", sa.JSON, null=True))
    table(
        "integrations",
        column("name", sa.Text),
        column("sealed", sa.Text),
        column("state", sa.JSON),
        column("paused", sa.Boolean),
        column("due_at", sa.DateTime, null=True),
        column("worker", sa.Text, null=True),
        column("ran_at", sa.DateTime, null=True),
        column("error", sa.Text, null=True),
        sa.UniqueConstraint("name"),
    )
    table(
        "calendars",
        reference("user_id", "users"),
        column("kind", sa.Text),
        column("label", sa.Text),
        column("sealed", sa.Text),
        column("from_page", sa.Boolean),
        column("content", sa.LargeBinary, null=True),
        column("read_at", sa.DateTime, null=True),
        column("error", sa.Text, null=True),
    )
    table(
        "interviews",
        reference("application_id", "applications"),
        column("number", sa.Integer),
        column("terms", sa.JSON),
        column("state", sa.Text),
        column("link_digest", sa.Text),
        column("sealed_link", sa.Text),
        column("approver", sa.Text, null=True),
        column("invite_at", sa.DateTime, null=True),
        column("timezone", sa.Text, null=True),
        column("starts_at", sa.DateTime, null=True),
        column("place", sa.Text, null=True),
        column("trouble", sa.Text, null=True),
        column("uid", sa.Text),
        column("google_id", sa.Integer, null=True),
        column("sequence", sa.Integer),
        column("published", sa.Integer),
        column("told", sa.Integer),
        column("attempt", sa.Integer),
        column("due_at", sa.DateTime, null=True),
        column("worker", sa.Text, null=True),
        sa.UniqueConstraint("link_digest"),
        sa.UniqueConstraint("uid"),
        sa.Index(None, "due_at"),
        sa.Index(None, "starts_at"),
        sa.Index(None, "state"),
    )
    table(
        "seats",
        reference("interview_id", "interviews"),
        reference("user_id", "users"),
        column("scorecard", sa.JSON, null=True),
        column("submitted_at", sa.DateTime, null=True),
    )
    table(
        "holds",
        reference("interview_id", "interviews"),
        reference("user_id", "users"),
        column("at", sa.DateTime),
        sa.UniqueConstraint("user_id", "at"),
    )
