"""Screening questions, their answers and recordings."""

import sqlalchemy as sa
from alembic import op

from shortlist.store.migrations.columns import column, reference, table

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("jobs", column("questions", sa.JSON, null=True))
    table(
        "questionnaires",
        reference("application_id", "applications"),
        column("state", sa.Text),
        column("link_digest", sa.Text),
        column("assessment_id", sa.Integer, null=True),
        column("asked_at", sa.DateTime),
        column("expires_at", sa.DateTime),
        column("consented_at", sa.DateTime, null=True),
        sa.UniqueConstraint("link_digest"),
        sa.Index(None, "state"),
    )
    table(
        "questions",
        reference("questionnaire_id", "questionnaires"),
        column("text", sa.Text),
        column("requirement", sa.Text, null=True),
        column("answer", sa.Text),
        column("spoken", sa.Boolean),
        column("rating", sa.Integer, null=True),
        column("rated_by", sa.Text, null=True),
    )
    table(
        "recordings",
        reference("question_id", "questions"),
        column("content", sa.LargeBinary),
        column("media_type", sa.Text),
        column("seconds", sa.Double),
        column("state", sa.Text),
        *(column(name, sa.Text, null=True) for name in ("transcript", "cause", "worker")),
        sa.UniqueConstraint("question_id"),
        sa.Index(None, "state"),
    )
