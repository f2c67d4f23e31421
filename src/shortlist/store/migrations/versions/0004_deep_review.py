"""The knowledge base, deep reviews, language models, and runs of every kind."""

import sqlalchemy as sa
from alembic import op

from shortlist.store.migrations.columns import column, reference, table

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    runs()
    knowledge()
    for name, size in (("round_two", "10"), ("round_three", "5")):
        op.add_column("jobs", sa.Column(name, sa.Integer, nullable=False, server_default=size))
    table(
        "preferences",
        column("name", sa.Text),
        column("value", sa.JSON),
        sa.UniqueConstraint("name"),
    )
    table(
        "model_replies",
        reference("application_id", "applications", null=True),
        column("digest", sa.Text),
        column("reply", sa.Text),
        sa.Index(None, "digest"),
    )
    table(
        "deep_reviews",
        reference("run_id", "runs"),
        reference("application_id", "applications"),
        reference("assessment_id", "assessments"),
        column("round", sa.Integer),
        column("result", sa.JSON, null=True),
    )


def runs() -> None:
    if op.get_bind().dialect.name == "sqlite":
        # It cannot alter a column. Only rows that are put back, and not a renamed table, satisfy
        # the deferred keys that point here.
        op.execute("CREATE TEMPORARY TABLE old_runs AS SELECT * FROM runs")
        op.drop_table("runs")
        table(
            "runs",
            reference("job_id", "jobs", null=True),
            column("actor", sa.Text),
            column("created_at", sa.DateTime),
            column("parts", sa.Integer),
            column("parts_stored", sa.Integer),
            column("touched_at", sa.DateTime),
        )
        op.execute("INSERT INTO runs SELECT * FROM old_runs")
        op.execute("DROP TABLE old_runs")
    else:
        op.alter_column("runs", "job_id", nullable=True)
    op.add_column("runs", sa.Column("kind", sa.Text, nullable=False, server_default="upload"))
    op.add_column("runs", column("user_id", sa.Integer, null=True))
    op.add_column("runs", column("worker", sa.Text, null=True))
    op.add_column("runs", column("trace", sa.JSON, null=True))
    op.create_index(None, "runs", ["kind", "parts_stored"])


def knowledge() -> None:
    table(
        "articles",
        column("kind", sa.Text),
        reference("job_id", "jobs", null=True),
        column("version", sa.Integer),
        column("retired", sa.Boolean),
    )
    table(
        "article_versions",
        reference("article_id", "articles"),
        column("number", sa.Integer),
        column("title", sa.Text),
        column("html", sa.Text),
        column("author", sa.Text),
        column("created_at", sa.DateTime),
        sa.UniqueConstraint("article_id", "number"),
    )
    table(
        "article_passages",
        reference("article_id", "articles"),
        column("number", sa.Integer),
        column("heading", sa.Text),
        column("text", sa.Text),
        column("vector", sa.LargeBinary),
    )
