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
    versions = sa.select(*RUBRICS.c["id", "job_id", "version"]).order_by(RUBRICS.c.version)
    extracted: dict[int, set[str]] = {}
    for id, job, version in db.execute(versions).all():
        content = db.execute(sa.select(RUBRICS.c.content).where(RUBRICS.c.id == id)).scalar_one()
        if job not in extracted:
            extracted[job] = _extracted(content)
        if content.get("eligibility"):
            _add_questions(content, extracted[job], is_live=(job, version) in on_a_form)
            db.execute(RUBRICS.update().where(RUBRICS.c.id == id).values(content=content))


def _extracted(first: dict[str, Any]) -> set[str]:
    """The conditions that were read from the advert. Reading reworded some of them."""
    if not first.get("posting"):
        return set()
    return {_letters(condition["text"]) for condition in first.get("eligibility", [])}


def _add_questions(rubric: dict[str, Any], extracted: set[str], *, is_live: bool) -> None:
    for condition in rubric["eligibility"]:
        was_typed = _letters(condition["text"]) not in extracted
        condition["question"] = _question(condition["text"]) if is_live or was_typed else None


def _letters(text: str) -> str:
    """Saving a rubric could change a condition's spacing."""
    return re.sub(r"[\W_]+", "", text.casefold())


def _question(text: str) -> str:
    """The form showed the condition's own words, under "Do these work for you?"."""
    text = " ".join(text.split())
    if text.endswith("?"):
        return text
    return f"A condition of this job is “{text.rstrip(' .;,!')}”. Does that work for you?"
