"""Finding applications, the ranked list, and the counts."""

import math
from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Subquery, UnaryExpression, case, func, select
from sqlalchemy.orm import Session, selectinload

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Attachment, Task
from shortlist.matching.corrections import UNSURE_MARK

SHORTLIST_PERCENT, SHORTLIST_LEAST = 20, 3
OUT = ("rejected", "withdrawn")
IDS_PER_QUERY = 5000  # Both databases limit a statement's parameters.
NAMED = ("interview", "offer", "hired")  # Blind mode ends here: nobody can interview a number.
BEST_FIRST: list[UnaryExpression[Any]] = [
    Application.score.desc().nulls_last(),
    Application.id.asc(),
]
_BLIND = Job.blind & Application.stage.not_in(NAMED)
_UNSURE = func.length(Application.statuses) - func.length(
    func.replace(Application.statuses, UNSURE_MARK, "")
)
_ROWS = TypeAdapter(list[Row])


def get_applications(
    db: Session, ids: Iterable[int], *, to: Actor | None = None
) -> list[Application]:
    """Each once, in the order given. One that they may not see looks like one that is not there."""
    wanted = list(dict.fromkeys(ids))
    found: dict[int, Application] = {}
    query = select(Application).options(
        selectinload(Application.cv), selectinload(Application.task)
    )
    for start in range(0, len(wanted), IDS_PER_QUERY):
        some = Application.id.in_(wanted[start : start + IDS_PER_QUERY])
        found |= {application.id: application for application in db.scalars(query.where(some))}
    seen = {id for id, one in found.items() if to is None or to.may("see", one.job_id, id)}
    if missing := [str(id) for id in wanted if id not in seen]:
        where = "A job's list has" if to else "`shortlist list JOB` shows"
        raise NotFoundError(f"There is no application {', '.join(missing)}. {where} their ids.")
    if erased := [id for id in wanted if found[id].erased]:
        raise NotFoundError(f"Application {erased[0]} was erased. Only its counts remain.")
    return [found[id] for id in wanted]


def get_application(db: Session, id: int, *, to: Actor | None = None) -> Application:
    return get_applications(db, [id], to=to)[0]


def require_unmerged(application: Application) -> None:
    if application.merged_into_id:
        raise UserError(
            f"Application {application.id} was merged into application "
            f"{application.merged_into_id}. Use that one."
        )


def rows(db: Session, *where: ColumnElement[bool]) -> list[Row]:
    """Best first, without ranks, and masked where the review is blind."""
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
            _UNSURE.label("unsure"),
            (Application.on_hold & Application.stage.in_(OPEN)).label("on_hold"),
            case(
                (Task.id.is_not(None) & ~Application.requested, "request"), else_=Task.agent
            ).label("waiting_for"),
            case((Task.status == "failed", Task.cause)).label("attention"),
            _BLIND.label("blind"),
        )
        .join(Application.job)
        .join(Application.cv)
        .join(Application.candidate)
        .outerjoin(Application.task)
        .where(*where)
        .order_by(*BEST_FIRST)
    )
    result = db.connection().execute(query)
    fields = list(result.keys())
    found = _ROWS.validate_python([dict(zip(fields, row, strict=True)) for row in result.all()])
    return [row.masked() if row.blind else row for row in found]


def ranked(db: Session, job: Job) -> list[Row]:
    found = rows(db, Application.job_id == job.id, Application.merged_into_id.is_(None))
    return add_ranks(db, job, found)


def ranks(job: Job) -> Subquery:
    """Equal scores share a rank, so the shortlist takes all of them or none."""
    return (
        select(Application.id, func.rank().over(order_by=Application.score.desc()).label("rank"))
        .filter_by(job_id=job.id, merged_into_id=None)
        .where(Application.score.is_not(None), Application.stage.not_in(OUT))
        .subquery()
    )


def add_ranks(db: Session, job: Job, some: list[Row]) -> list[Row]:
    query = select(everyone := ranks(job))
    if len(some) <= IDS_PER_QUERY:
        query = query.where(everyone.c.id.in_([row.id for row in some]))
    found = {row[0]: row[1] for row in db.connection().execute(query).all()}
    size = shortlist_size(db, job)
    for row in some:
        if rank := found.get(row.id):
            row.rank = rank
            if rank <= size:
                row.shortlisted = True
            elif row.advice == "advance":
                row.pointed_out = True
    return some


def shortlist_size(db: Session, job: Job) -> int:
    """A share of all who were screened, so that rejecting the weakest does not shrink it."""
    scored = select(func.count(Application.score)).filter_by(job_id=job.id, merged_into_id=None)
    return job.shortlist_size or top_share(db.execute(scored).scalar_one())


def top_share(screened: int) -> int:
    return max(SHORTLIST_LEAST, math.ceil(screened * SHORTLIST_PERCENT / 100))


def needing_attention(db: Session, *, to: Actor | None = None) -> list[Row]:
    found = sorted(rows(db, Task.status == "failed"), key=lambda row: row.id)
    return [row for row in found if to is None or to.may("manage", row.job)]


def applied(db: Session, job_id: int, emails: Iterable[str | None]) -> dict[str, int]:
    """The job's applications from these addresses, by whatever way they came."""
    email, id = (
        func.lower(Candidate.email),
        func.coalesce(Application.merged_into_id, Application.id),
    )
    theirs = (
        select(email, id)
        .select_from(Application)
        .join(Application.candidate)
        .where(Application.job_id == job_id)
    )
    return dict(db.execute(theirs.where(email.in_(list(filter(None, emails))))).all())
