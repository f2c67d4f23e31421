"""The ATS's jobs and applications, and webhook deliveries."""

import sqlalchemy as sa

from shortlist.store.migrations.columns import column, reference, table

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    table(
        "remote_jobs",
        column("service", sa.Text),
        column("remote_id", sa.Text),
        column("title", sa.Text),
        column("is_open", sa.Boolean),
        reference("job_id", "jobs", null=True),
        column("pushes", sa.Boolean),
        column("moves", sa.Boolean),
        column("stages", sa.JSON),
        column("stage_map", sa.JSON),
        sa.UniqueConstraint("service", "remote_id"),
    )
    table(
        "ats_links",
        reference("remote_job_id", "remote_jobs"),
        reference("application_id", "applications"),
        column("merged_from", sa.Integer, null=True),
        column("remote_id", sa.Text, null=True),
        column("person_id", sa.Text, null=True),
        column("url", sa.Text, null=True),
        column("was_sent", sa.Boolean),
        column("needs_cv", sa.Boolean),
        column("awaits_cv", sa.Boolean),
        column("is_unseen", sa.Boolean),
        column("stage", sa.Text),
        column("agreed_stage", sa.Text, null=True),
        column("remote_stage", sa.Text, null=True),
        column("assessment_id", sa.Integer, null=True),
        column("mails", sa.Integer),
        column("waits_for", sa.Text, null=True),
        column("cause", sa.Text, null=True),
        column("is_checked", sa.Boolean),
        sa.UniqueConstraint("remote_job_id", "remote_id"),
        sa.Index(None, "waits_for"),
    )
    table(
        "deliveries",
        reference("event_id", "events"),
        column("attempt", sa.Integer),
        column("due_at", sa.DateTime, null=True),
        column("worker", sa.Text, null=True),
        column("tried_at", sa.DateTime, null=True),
        column("error", sa.Text, null=True),
        sa.Index(None, "due_at"),
    )
