"""Users and their teams, runs, corrections, and the public form."""

import sqlalchemy as sa

from shortlist.store.migrations.columns import column, reference, table

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    accounts()
    runs()
    table(
        "corrections",
        reference("application_id", "applications"),
        column("kind", sa.Text),
        column("content", sa.JSON),
        column("author", sa.Text),
        column("created_at", sa.DateTime),
        column("in_force", sa.Boolean),
    )
    table(
        "submissions",
        reference("application_id", "applications"),
        column("answers", sa.JSON),
        column("link_digest", sa.Text),
        column("form_digest", sa.Text),
        column("sealed_link", sa.Text),
        column("withdrawn_at", sa.DateTime, null=True),
        sa.Index(None, "withdrawn_at"),
        sa.UniqueConstraint("link_digest"),
        sa.UniqueConstraint("form_digest"),
    )


def accounts() -> None:
    table(
        "organisations",
        column("name", sa.Text),
        column("website", sa.Text, null=True),
        column("contact_email", sa.Text, null=True),
    )
    table(
        "users",
        column("email", sa.Text),
        column("name", sa.Text),
        column("role", sa.Text),
        column("timezone", sa.Text, null=True),
        column("password_hash", sa.Text, null=True),
        column("active", sa.Boolean),
        sa.UniqueConstraint("email"),
    )
    table(
        "credentials",
        reference("user_id", "users", null=True),
        column("kind", sa.Text),
        column("digest", sa.Text),
        column("label", sa.Text),
        column("created_at", sa.DateTime),
        column("expires_at", sa.DateTime, null=True),
        sa.UniqueConstraint("digest"),
    )
    for name, owner in (("members", "job"), ("assignments", "application")):
        table(
            name,
            reference(f"{owner}_id", f"{owner}s"),
            reference("user_id", "users"),
            sa.UniqueConstraint(f"{owner}_id", "user_id"),
        )


def runs() -> None:
    table(
        "runs",
        reference("job_id", "jobs"),
        column("actor", sa.Text),
        column("created_at", sa.DateTime),
        column("parts", sa.Integer),
        column("parts_stored", sa.Integer),
        column("touched_at", sa.DateTime),
    )
    table(
        "run_files",
        reference("run_id", "runs"),
        reference("application_id", "applications", null=True),
        column("file_name", sa.Text),
        column("is_new", sa.Boolean),
        column("error", sa.Text, null=True),
    )
