"""Jobs, candidates, applications, their history and their tasks."""

import sqlalchemy as sa
from alembic import op

from shortlist.store.migrations.columns import DEFERRED, column, reference, table

revision = "0001"
down_revision = None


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
        column("description", sa.Text, null=True),
        column("published", sa.Boolean),
        column("blind", sa.Boolean),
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
    details = (column(name, sa.Text, null=True) for name in contact)
    table("candidates", *details, column("corrected", sa.Integer), column("words", sa.Text))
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
        column("scored_revision", sa.Integer, null=True),
        column("must_haves", sa.Integer, null=True),
        column("must_haves_met", sa.Integer, null=True),
        column("flags", sa.Text),
        column("statuses", sa.Text),
        column("revision", sa.Integer),
        column("from_form", sa.Boolean),
        column("eligible", sa.Text, null=True),
        column("created_at", sa.DateTime),
        sa.Index(None, "job_id", "merged_into_id", "score", "stage"),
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
        column("corrected", sa.Integer),
        column("employers", sa.JSON),
        column("layout_version", sa.Text, null=True),
        column("words", sa.Text),
        column("text", sa.Text),
        column("layout", sa.LargeBinary, null=True),
    )
    if op.get_bind().dialect.supports_alter:  # SQLite took the key with its table.
        op.create_foreign_key(None, "applications", "attachments", ["cv_id"], ["id"], **DEFERRED)
    table(
        "assessments",
        reference("application_id", "applications"),
        reference("cv_id", "attachments"),
        column("rubric_version", sa.Integer),
        column("revision", sa.Integer),
        column("statuses", sa.Text),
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
        reference("job_id", "jobs", null=True),
        reference("application_id", "applications", null=True),
        column("type", sa.Text),
        column("at", sa.DateTime),
        column("actor", sa.Text),
        column("user_id", sa.Integer, null=True),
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
