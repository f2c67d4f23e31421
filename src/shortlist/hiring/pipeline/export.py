"""A filtered list as a spreadsheet, or as JSON Resume."""

import json
from collections.abc import Iterator
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.listing import Filters, matching
from shortlist.hiring.pipeline.queries import ranked
from shortlist.hiring.pipeline.resumes import as_resume
from shortlist.hiring.pipeline.tables import Application, StoredAssessment
from shortlist.matching.corrections import read_statuses, requirement_key, unsure_keys
from shortlist.sheets import write_csv, write_xlsx
from shortlist.store.database import Database
from shortlist.wording import MARKS, status_words

TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}
COLUMNS = (
    *("Id", "Rank", "Name", "Email", "File", "Stage", "Score", "Advice", "Must-haves met"),
    *("Must-haves", "Eligible", "Flags", "Applied"),
)


def export(database: Database, job: Job, filters: Filters, format: str, *, by: Actor) -> bytes:
    """Every match, on whatever page."""
    with database.write() as db:
        add_event(db, "exported", by, job.id, None, what=format)
    with database.read() as db:
        if format != "json":
            return (write_xlsx if format == "xlsx" else write_csv)(_lines(db, job, filters))
        rows = {row.id: row for row in ranked(db, job)}
        resumes = [as_resume(db, rows[id]) for id in db.scalars(matching(db, job, filters)).all()]
    return json.dumps(resumes, indent=1).encode()


def _lines(db: Session, job: Job, filters: Filters) -> Iterator[list[object]]:
    requirements = get_rubric(db, job).requirements
    keys = [requirement_key(requirement.text) for requirement in requirements]
    asked = [f"{'Must' if r.must else 'Nice'}: {r.text}" for r in requirements]
    yield [*COLUMNS, *asked, "Unsure"]
    rows = {row.id: row for row in ranked(db, job)}
    stored = {a.id: a for a in db.execute(select(Application.__table__).filter_by(job_id=job.id))}
    for id in db.scalars(matching(db, job, filters)):
        row, application = rows[id], stored[id]
        statuses, unsure = read_statuses(application.statuses), unsure_keys(application.statuses)
        by_model = set()
        if "model" in application.flags.split():
            by_model = db.get_one(StoredAssessment, application.assessment_id).model_keys
        said = {key: status_words(statuses[key], by_model=key in by_model) for key in statuses}
        yield [
            *(row.id, row.rank, row.name, row.email, row.file, row.stage),
            None if row.score is None else Decimal(f"{row.score:.2f}"),
            *(row.advice, application.must_haves_met, application.must_haves, application.eligible),
            "; ".join(MARKS[flag] for flag in application.flags.split()),
            f"{application.created_at:%Y-%m-%d}",
            *map(said.get, keys),
            "; ".join(r.text for r, key in zip(requirements, keys, strict=True) if key in unsure),
        ]
