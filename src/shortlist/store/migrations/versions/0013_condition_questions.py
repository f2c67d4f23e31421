"""The form asks only the conditions that have a question. Before, it asked them all."""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

JOBS = sa.table(
    "jobs",
    sa.column("id"),
    sa.column("state"),
    sa.column("published", sa.Boolean),
    sa.column("rubric_version"),
)
RUBRICS = sa.table(
    "rubrics",
    sa.column("id"),
    sa.column("job_id"),
    sa.column("version"),
    sa.column("content", sa.JSON),
)


def upgrade() -> None:
    db = op.get_bind()
    live = sa.select(JOBS.c.id, JOBS.c.rubric_version).where(
        JOBS.c.published, JOBS.c.state == "open"
    )
    on_a_form = {tuple(row) for row in db.execute(live)}
    for id, job, version in db.execute(sa.select(*RUBRICS.c["id", "job_id", "version"])).all():
        content = db.execute(sa.select(RUBRICS.c.content).where(RUBRICS.c.id == id)).scalar_one()
        if content.get("eligibility"):
            _add_questions(content, is_live=(job, version) in on_a_form)
            db.execute(RUBRICS.update().where(RUBRICS.c.id == id).values(content=content))


def _add_questions(rubric: dict[str, Any], *, is_live: bool) -> None:
    posting = _letters(rubric.get("posting", ""))
    for condition in rubric["eligibility"]:
        was_typed = _letters(condition["text"]) not in posting
        condition["question"] = _question(condition["text"]) if is_live or was_typed else None


def _letters(text: str) -> str:
    """Reading an advert changed a condition's line breaks, capitals and punctuation."""
    return re.sub(r"[\W_]+", "", text.casefold())


def _question(text: str) -> str:
    """The form showed the condition's own words, under "Do these work for you?"."""
    text = " ".join(text.split())
    if text.endswith("?"):
        return text
    return f"A condition of this job is “{text.rstrip(' .;,!')}”. Does that work for you?"
