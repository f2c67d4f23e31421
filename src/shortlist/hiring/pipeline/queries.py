"""Finding applications, the ranked list, and the counts."""

import math
from collections.abc import Iterable

from sqlalchemy import ColumnElement, case, select
from sqlalchemy.orm import Session, selectinload

from shortlist.errors import UserError
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Attachment, Task

SHORTLIST_PERCENT, SHORTLIST_LEAST = 20, 3
OUT = ("rejected", "withdrawn")
IDS_PER_QUERY = 5000  # Both databases limit a statement's parameters.


def get_applications(db: Session, ids: Iterable[int]) -> list[Application]:
    """Each once, in the order given."""
    wanted = list(dict.fromkeys(ids))
    found: dict[int, Application] = {}
    query = select(Application).options(
        selectinload(Application.cv), selectinload(Application.task)
    )
    for start in range(0, len(wanted), IDS_PER_QUERY):
        some = Application.id.in_(wanted[start : start + IDS_PER_QUERY])
        found |= {application.id: application for application in db.scalars(query.where(some))}
    if missing := [str(id) for id in wanted if id not in found]:
        raise UserError(
            f"There is no application {', '.join(missing)}. `shortlist list JOB` shows their ids."
        )
    return [found[id] for id in wanted]


def get_application(db: Session, id: int) -> Application:
    return get_applications(db, [id])[0]


def require_unmerged(application: Application) -> None:
    if application.merged_into_id:
        raise UserError(
            f"Application {application.id} was merged into application "
            f"{application.merged_into_id}. Use that one."
        )


def rows(db: Session, *where: ColumnElement[bool]) -> list[Row]:
    """Best first, and without ranks."""
    query = (
        select(
            Application.id,
            Application.job_id.label("job"),
            Application.candidate_id.label("candidate"),
            Attachment.file_name.label("file"),
            Candidate.name,
            Candidate.email,
            Application.stage,
            Application.score,
            Application.advice,
            (Application.on_hold & Application.stage.in_(OPEN)).label("on_hold"),
            case(
                (Task.id.is_not(None) & ~Application.requested, "request"), else_=Task.agent
            ).label("waiting_for"),
            case((Task.status == "failed", Task.cause)).label("attention"),
        )
        .join(Application.cv)
        .join(Application.candidate)
        .outerjoin(Application.task)
        .where(*where)
        .order_by(Application.score.desc().nulls_last(), Application.id)
    )
    result = db.connection().execute(query)
    fields = list(result.keys())
    return [Row.model_validate(dict(zip(fields, row, strict=True))) for row in result.all()]


def ranked(db: Session, job: Job) -> list[Row]:
    """Equal scores share a rank, so the shortlist takes all of them or none."""
    found = rows(db, Application.job_id == job.id, Application.merged_into_id.is_(None))
    scored = [row for row in found if row.score is not None]
    size = shortlist_size(job, len(scored))
    first_at: dict[float | None, int] = {}
    for place, row in enumerate((row for row in scored if row.stage not in OUT), 1):
        row.rank = rank = first_at.setdefault(row.score, place)
        row.shortlisted = rank <= size
        row.pointed_out = rank > size and row.advice == "advance"
    return found


def shortlist_size(job: Job, screened: int) -> int:
    """A share of all who were screened, so that rejecting the weakest does not shrink it."""
    return job.shortlist_size or max(SHORTLIST_LEAST, math.ceil(screened * SHORTLIST_PERCENT / 100))


def needing_attention(db: Session) -> list[Row]:
    return sorted(rows(db, Task.status == "failed"), key=lambda row: row.id)
