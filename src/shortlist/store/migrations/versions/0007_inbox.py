"""Received mail, and notices to the staff."""

import sqlalchemy as sa
from alembic import op

from shortlist.store.migrations.columns import column, reference, table

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("users", sa.Column("notices", sa.Text, nullable=False, server_default="daily"))
    op.add_column(
        "users", sa.Column("noticed_event", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column("users", column("noticed_at", sa.DateTime, null=True))
    op.execute("UPDATE users SET noticed_event = (SELECT coalesce(max(id), 0) FROM events)")
    table(
        "mailboxes",
        *(column(name, sa.Text) for name in ("name", "validity", "last_uid")),
        column("polled_at", sa.DateTime, null=True),
        column("fault", sa.Text, null=True),
        sa.UniqueConstraint("name"),
    )
    table(
        "incoming_mails",
        reference("job_id", "jobs", null=True),
        reference("application_id", "applications", null=True),
        *(column(name, sa.Text) for name in ("fingerprint", "kind", "subject", "text")),
        *(column(name, sa.Text, null=True) for name in ("cause", "address", "name", "message_id")),
        column("waits", sa.Boolean),
        column("answerable", sa.Boolean),
        column("references", sa.JSON),
        column("received_at", sa.DateTime),
        sa.UniqueConstraint("fingerprint"),
        *(sa.Index(None, name) for name in ("waits", "address", "message_id")),
    )
    table(
        "incoming_files",
        reference("incoming_id", "incoming_mails"),
        column("name", sa.Text),
        column("content", sa.LargeBinary),
        column("role", sa.Text),
        column("owner", sa.Text, null=True),
        column("email", sa.Text, null=True),
    )
