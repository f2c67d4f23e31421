"""Jobs, candidates, applications, their history and their tasks."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

DEFERRED: dict[str, Any] = {"deferrable": True, "initially": "DEFERRED"}


def column(name: str, type: Any, *, null: bool = False) -> sa.Column[Any]:
    return sa.Column(name, type, nullable=null)


def reference(name: str, table: str, *, null: bool = False, late: bool = False) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{table}.id", use_alter=late, **DEFERRED)
    return sa.Column(name, sa.Integer, key, nullable=null, index=True)


def table(name: str, *parts: Any) -> None:
    id = sa.Column("id", sa.Integer, primary_key=True)
    op.create_table(name, id, *parts, sqlite_autoincrement=True)


def upgrade() -> None:
    jobs()
    applications()
    duplicates()
    work()
    events()


def jobs() -> None:
    table(
        "jobs",
        column("title", sa.Text),
        column("state", sa.Text),
        column("location", sa.Text, null=True),
        column("remote", sa.Text, null=True),
        column("pay_min", sa.Double, null=True),
        column("pay_max", sa.Double, null=True),
        column("currency", sa.Text, null=True),
        column("pay_period", sa.Text),
        column("openings", sa.Integer),
        column("on_request", sa.Boolean),
        column("shortlist_size", sa.Integer, null=True),
        column("rubric_version", sa.Integer),
        column("created_at", sa.DateTime),
    )
    table(
        "rubrics",
        reference("job_id", "jobs"),
        column("version", sa.Integer),
        column("content", sa.JSON),
        sa.UniqueConstraint("job_id", "version"),
    )


def applications() -> None:
    contact = ("name", "email", "phone")
    table("candidates", *(column(name, sa.Text, null=True) for name in contact))
    table(
        "files",
        column("digest", sa.Text),
        column("content", sa.LargeBinary),
        sa.UniqueConstraint("digest"),
    )
    table(
        "applications",
        reference("job_id", "jobs"),
        reference("candidate_id", "candidates"),
        reference("first_candidate_id", "candidates"),
        reference("merged_into_id", "applications", null=True),
        reference("cv_id", "attachments", null=True, late=True),
        column("stage", sa.Text),
        column("on_hold", sa.Boolean),
        column("requested", sa.Boolean),
        column("assessment_id", sa.Integer, null=True),
        column("score", sa.Double, null=True),
        column("advice", sa.Text, null=True),
        column("scored_cv_id", sa.Integer, null=True),
        column("scored_rubric_version", sa.Integer, null=True),
        column("created_at", sa.DateTime),
    )
    table(
        "attachments",
        reference("application_id", "applications"),
        reference("file_id", "files"),
        column("kind", sa.Text),
        column("file_name", sa.Text),
        column("received_at", sa.DateTime),
        column("state", sa.Text),
        column("has_career", sa.Boolean),
        *(column(name, sa.Text, null=True) for name in contact),
        column("employers", sa.JSON),
        column("text", sa.Text),
    )
    if op.get_bind().dialect.supports_alter:  # SQLite took the key with its table.
        op.create_foreign_key(None, "applications", "attachments", ["cv_id"], ["id"], **DEFERRED)
    table(
        "assessments",
        reference("application_id", "applications"),
        reference("cv_id", "attachments"),
        column("rubric_version", sa.Integer),
        column("as_of", sa.Date),
        column("engine_version", sa.Text),
        column("vocabulary_version", sa.Text),
        column("result", sa.JSON),
    )
    table("notes", reference("application_id", "applications"), column("text", sa.Text))


def duplicates() -> None:
    table(
        "matches",
        reference("application_id", "applications"),
        reference("other_id", "applications"),
        column("status", sa.Text),
        column("grounds", sa.Text),
        column("likeness", sa.Double, null=True),
    )
    hash = sa.Column("hash", sa.BigInteger, nullable=False, index=True)
    table("fingerprints", reference("cv_id", "attachments"), hash)


def work() -> None:
    table(
        "tasks",
        reference("application_id", "applications"),
        reference("cv_id", "attachments"),
        column("agent", sa.Text),
        column("status", sa.Text),
        column("priority", sa.Integer),
        column("attempt", sa.Integer),
        column("due_at", sa.DateTime),
        column("cause", sa.Text, null=True),
        column("worker", sa.Text, null=True),
        sa.Index(None, "status", "priority", "application_id"),
    )
    table(
        "workers",
        column("name", sa.Text),
        column("seen_at", sa.DateTime),
        sa.UniqueConstraint("name"),
    )


def events() -> None:
    table(
        "events",
        reference("job_id", "jobs"),
        reference("application_id", "applications", null=True),
        column("type", sa.Text),
        column("at", sa.DateTime),
        column("actor", sa.Text),
        column("by_person", sa.Boolean),
        column("data", sa.JSON),
    )
    refusal = "'Events can only be added'"
    if op.get_bind().dialect.name == "sqlite":
        action = f"BEGIN SELECT RAISE(ABORT, {refusal}); END"
    else:
        action = "EXECUTE FUNCTION refuse_change()"
        op.execute(
            "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
            f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = {refusal}; END $$"
        )
    for change in ("update", "delete"):
        op.execute(f"CREATE TRIGGER no_event_{change} BEFORE {change} ON events {action}")
