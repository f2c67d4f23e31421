"""The outbox, and where each application came from."""

import sqlalchemy as sa
from alembic import op

from shortlist.store.migrations.columns import column, reference, table

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("jobs", column("mail", sa.JSON, null=True))
    op.execute("ALTER TABLE applications RENAME COLUMN from_form TO unconfirmed")
    op.add_column(
        "applications", sa.Column("source", sa.Text, nullable=False, server_default="upload")
    )
    op.execute(
        "UPDATE applications SET source = 'form'"
        " WHERE id IN (SELECT application_id FROM submissions)"
    )
    texts = "topic address name calendar message_id link_digest sealed_link cause worker unpolished"
    flags = "follows_candidate automatic outdated awaits_answer"
    moments = (
        "remind_at send_after tried_at sent_at delivered_at opened_at link_used_at answered_at"
        " expires_at"
    )
    indexed = "topic address link_digest remind_at tried_at"
    table(
        "mails",
        reference("job_id", "jobs", null=True),
        reference("application_id", "applications", null=True),
        reference("user_id", "users", null=True),
        reference("parent_id", "mails", null=True),
        *(column(name, sa.Text) for name in ("kind", "subject", "body", "tag", "status")),
        *(column(name, sa.Text, null=True) for name in texts.split()),
        *(column(name, sa.Boolean) for name in flags.split()),
        *(column(name, sa.DateTime, null=True) for name in moments.split()),
        column("mentions", sa.JSON),
        column("references", sa.JSON),
        column("version", sa.Integer),
        column("attempt", sa.Integer),
        column("created_at", sa.DateTime),
        sa.UniqueConstraint("tag"),
        sa.Index(None, "status", "send_after"),
        *(sa.Index(None, name) for name in indexed.split()),
    )
    table(
        "mail_templates",
        *(column(name, sa.Text) for name in ("kind", "tone", "subject", "body")),
        sa.UniqueConstraint("kind", "tone"),
    )
    table("unsubscribed", column("address", sa.Text), sa.UniqueConstraint("address"))
