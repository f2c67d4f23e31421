"""A filtered list as a spreadsheet."""

from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.listing import Filters, matching
from shortlist.hiring.pipeline.queries import ranked
from shortlist.hiring.pipeline.tables import Application
from shortlist.matching.corrections import read_statuses, requirement_key
from shortlist.sheets import write_csv
from shortlist.wording import MARKS, STATUSES

COLUMNS = (
    *("Id", "Rank", "Name", "Email", "File", "Stage", "Score", "Advice", "Must-haves met"),
    *("Must-haves", "Eligible", "Flags", "Applied"),
)


def export(db: Session, job: Job, filters: Filters) -> bytes:
    """Every match, on whatever page."""
    return write_csv(_lines(db, job, filters))


def _lines(db: Session, job: Job, filters: Filters) -> Iterator[list[object]]:
    requirements = get_rubric(db, job).requirements
    keys = [requirement_key(requirement.text) for requirement in requirements]
    yield [*COLUMNS, *(f"{'Must' if r.must else 'Nice'}: {r.text}" for r in requirements)]
    rows = {row.id: row for row in ranked(db, job)}
    stored = {a.id: a for a in db.execute(select(Application.__table__).filter_by(job_id=job.id))}
    for id in db.scalars(matching(db, job, filters)):
        row, application = rows[id], stored[id]
        statuses = read_statuses(application.statuses)
        yield [
            *(row.id, row.rank, row.name, row.email, row.file, row.stage),
            None if row.score is None else f"{row.score:.2f}",
            *(row.advice, application.must_haves_met, application.must_haves, application.eligible),
            "; ".join(MARKS[flag] for flag in application.flags.split()),
            f"{application.created_at:%Y-%m-%d}",
            *(STATUSES.get(statuses.get(key, "")) for key in keys),
        ]
