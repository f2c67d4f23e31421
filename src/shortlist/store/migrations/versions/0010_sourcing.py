"""Feeds, prospects and look-ups."""

import sqlalchemy as sa

from shortlist.store.migrations.columns import column, reference, table

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    table(
        "feeds",
        reference("job_id", "jobs"),
        column("kind", sa.Text),
        column("terms", sa.JSON),
        column("state", sa.JSON),
        column("due_at", sa.DateTime, null=True),
        column("worker", sa.Text, null=True),
        column("ran_at", sa.DateTime, null=True),
        column("error", sa.Text, null=True),
        sa.UniqueConstraint("job_id", "kind"),
    )
    table(
        "prospects",
        reference("job_id", "jobs"),
        column("key", sa.Text),
        column("source", sa.Text),
        column("by_agent", sa.Boolean),
        column("state", sa.Text),
        column("name", sa.Text, null=True),
        column("email", sa.Text, null=True),
        column("url", sa.Text, null=True),
        column("headline", sa.Text, null=True),
        column("colleague", sa.Text, null=True),
        column("text", sa.Text),
        reference("past_id", "applications", null=True),
        reference("application_id", "applications", null=True),
        column("found_at", sa.DateTime),
        column("rubric_version", sa.Integer, null=True),
        column("score", sa.Double, null=True),
        column("completeness", sa.Integer, null=True),
        column("assessment", sa.JSON, null=True),
        sa.UniqueConstraint("job_id", "key"),
        sa.Index(None, "rubric_version"),
    )
    table(
        "lookups",
        reference("application_id", "applications"),
        column("kind", sa.Text),
        column("at", sa.DateTime),
        column("items", sa.JSON),
        column("error", sa.Text, null=True),
    )
    table(
        "blocks",
        column("digest", sa.Text),
        sa.UniqueConstraint("digest"),
    )
