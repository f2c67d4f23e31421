"""A language model as a job's second judge."""

import sqlalchemy as sa
from alembic import op

from shortlist.store.migrations.columns import column, reference, table

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("jobs", sa.Column("model_judge", sa.Text, nullable=False, server_default="off"))
    op.add_column("jobs", sa.Column("judge_best", sa.Integer, nullable=False, server_default="10"))
    op.add_column("applications", column("model_saw", sa.Integer, null=True))
    judged = sa.Column("model_judged", sa.Text, nullable=False, server_default="")
    op.add_column("applications", judged)
    table(
        "judgings",
        reference("job_id", "jobs"),
        reference("run_id", "runs", null=True),
        column("due_at", sa.DateTime),
        column("fault", sa.Text, null=True),
        column("worker", sa.Text, null=True),
        sa.UniqueConstraint("job_id"),
    )
