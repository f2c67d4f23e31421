"""A job's ranked list: searched, filtered, sorted and paged, all in the database."""

from datetime import datetime
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field, model_validator
from sqlalchemy import ColumnElement, Select, UnaryExpression, and_, func, or_, select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.candidates.queries import PROPOSED
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.careers.tables import WITHDRAWING
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.queries import BEST_FIRST, NAMED, OUT, add_ranks, ranks, rows
from shortlist.hiring.pipeline.queries import shortlist_size as size_of
from shortlist.hiring.pipeline.stages import OPEN, Stage
from shortlist.hiring.pipeline.tables import Application, Attachment, Task
from shortlist.matching.corrections import UNSURE_MARK, requirement_key
from shortlist.matching.model import Advice, Flag, Status
from shortlist.screening.layout import search_words

MOST_WORDS = 12
Mark = Literal[
    Flag,
    "doubts",
    "unsure",
    "corrected",
    "duplicate",
    "withdrawing",
    "shortlisted",
    "on_hold",
    "attention",
]
Eligible = Literal["yes", "no", "discuss"]
_LIVE_FLAGS = {
    "duplicate": Application.id.in_(PROPOSED),
    "withdrawing": Application.id.in_(WITHDRAWING) & Application.stage.not_in(OUT),
}


class Filters(Paging):
    q: str = Field(default="", max_length=200, description="Words of the CV, name or email.")
    stage: Literal[Stage, "open", "all"] = "all"
    advice: Advice | None = None
    flag: Literal[Mark, "model"] | None = None
    eligible: Literal[Eligible, "not_asked"] | None = None
    requirement: str | None = Field(default=None, description="An id in the job's rubric.")
    verdict: Literal[Status, "unmet", "unsure"] = "met"
    sort: Literal["best", "worst", "newest", "oldest", "name"] = "best"

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in values.items() if value != ""}


class Entry(Row):
    flags: list[str]
    must_haves: int | None
    must_haves_met: int | None
    eligible: Eligible | None
    created_at: datetime


class Place(BaseModel):
    """Where an application stands in a filtered list."""

    number: int
    total: int
    previous: int | None
    next: int | None


def listing(db: Session, job: Job, filters: Filters) -> Page[Entry]:
    query = matching(db, job, filters)
    # Counted in the same pass, because a search reads every CV's words.
    found = db.execute(filters.cut(query.add_columns(func.count().over()))).all()
    if not found and filters.offset:
        return filters.page([], db, query)
    items, total = entries(db, job, [id for id, _ in found]), found[0][1] if found else 0
    return Page(items=items, total=total, limit=filters.limit, offset=filters.offset)


def entries(db: Session, job: Job, ids: list[int]) -> list[Entry]:
    found = {row.id: row for row in add_ranks(db, job, rows(db, Application.id.in_(ids)))}
    stored = {a.id: a for a in db.scalars(select(Application).where(Application.id.in_(ids)))}
    marked = {
        flag: set(db.scalars(select(Application.id).where(Application.id.in_(ids), test)))
        for flag, test in _LIVE_FLAGS.items()
    }
    return [
        Entry(
            **dict(found[id]),
            flags=stored[id].flags.split() + [flag for flag in marked if id in marked[flag]],
            must_haves=stored[id].must_haves,
            must_haves_met=stored[id].must_haves_met,
            eligible=stored[id].eligible,
            created_at=stored[id].created_at,
        )
        for id in ids
    ]


def matching(db: Session, job: Job, filters: Filters) -> Select[int]:
    """Their ids, in order."""
    query = select(Application.id).filter_by(job_id=job.id, merged_into_id=None)
    return query.where(*_conditions(db, job, filters)).order_by(*_order(job, filters))


def place_of(db: Session, application: Application, filters: Filters) -> Place:
    """It keeps its place after a decision has taken it out of the filter."""
    job = application.job
    kept = and_(Application.merged_into_id.is_(None), *_conditions(db, job, filters))
    order = _order(job, filters)
    numbered = (
        select(Application.id, func.row_number().over(order_by=order).label("number"))
        .filter_by(job_id=job.id)
        .where(or_(Application.id == application.id, kept))
        .cte()
    )
    own = select(numbered.c.number).where(numbered.c.id == application.id).scalar_subquery()
    total = select(func.count()).select_from(numbered).scalar_subquery()
    near = db.execute(
        select(numbered.c.number, numbered.c.id, total).where(
            numbered.c.number.between(own - 1, own + 1)
        )
    ).all()
    ids = {number: id for number, id, _ in near}
    number = next(number for number, id in ids.items() if id == application.id)
    return Place(
        number=number, total=near[0][2], previous=ids.get(number - 1), next=ids.get(number + 1)
    )


def stage_counts(db: Session, job: Job) -> dict[str, int]:
    query = select(Application.stage, func.count()).filter_by(job_id=job.id, merged_into_id=None)
    return dict(db.execute(query.group_by(Application.stage)).all())


def _conditions(db: Session, job: Job, filters: Filters) -> list[ColumnElement[bool]]:
    found: list[ColumnElement[bool]] = []
    if filters.stage != "all":
        stages = OPEN if filters.stage == "open" else [filters.stage]
        found.append(Application.stage.in_(stages))
    if filters.advice:
        found.append(Application.advice == filters.advice)
    if filters.eligible:
        found.append(func.coalesce(Application.eligible, "not_asked") == filters.eligible)
    if filters.flag:
        found.append(_flagged(db, job, filters.flag))
    if filters.requirement:
        found.append(_judged(db, job, filters.requirement, filters.verdict))
    if filters.q.strip():
        found.append(_searched(job, filters.q))
    return found


def _flagged(db: Session, job: Job, flag: Literal[Mark, "model"]) -> ColumnElement[bool]:
    match flag:
        case "on_hold":
            return Application.on_hold & Application.stage.in_(OPEN)
        case "attention":
            return Application.task.has(Task.status == "failed")
        case "shortlisted":
            ranked = ranks(job)
            return Application.id.in_(select(ranked.c.id).where(ranked.c.rank <= size_of(db, job)))
        case "unsure":
            return Application.statuses.contains(UNSURE_MARK)
        case "duplicate" | "withdrawing":
            return _LIVE_FLAGS[flag]
        case _:
            return Application.flags.contains(flag, autoescape=True)


def _judged(db: Session, job: Job, id: str, verdict: str) -> ColumnElement[bool]:
    texts = [r.text for r in get_rubric(db, job).requirements if r.id == id]
    if not texts:
        raise UserError("The rubric no longer has that requirement. Clear the filter.")
    key = f" {requirement_key(texts[0])}="
    if verdict == "unsure":
        marked = (f"{key}{status}{UNSURE_MARK}" for status in get_args(Status))
        return or_(*(Application.statuses.contains(one, autoescape=True) for one in marked))
    if verdict == "unmet":
        return Application.statuses.contains(key) & ~Application.statuses.contains(f"{key}met")
    return Application.statuses.contains(f"{key}{verdict}", autoescape=True)


def _searched(job: Job, text: str) -> ColumnElement[bool]:
    """A CV's words match whole, so that Java is not JavaScript. The start of a name is enough."""
    words = search_words(text).split()[:MOST_WORDS]
    in_cv = [Attachment.words.contains(f" {word} ") for word in words]
    by_name = or_(
        Application.candidate.has(and_(*(Candidate.words.contains(f" {w}") for w in words)))
        if words
        else Application.id.is_(None),
        Application.cv.has(Attachment.file_name.icontains(text.strip(), autoescape=True)),
    )
    found = [by_name & Application.stage.in_(NAMED) if job.blind else by_name]
    if words:
        in_text: ColumnElement[bool] = Application.cv.has(and_(*in_cv))
        if job.blind:  # An employer can bear their name.
            own = or_(*(Candidate.words.like(f"% {word} %|%") for word in words))
            in_text &= ~Application.candidate.has(own) | Application.stage.in_(NAMED)
        found.append(in_text)
    if (digits := text.strip().removeprefix("#")).isdecimal() and len(digits) < 10:
        found.append(Application.id == int(digits))
    return or_(*found)


def _order(job: Job, filters: Filters) -> list[UnaryExpression[Any]]:
    if filters.sort == "name" and not job.blind:
        name = select(Candidate.words).where(Candidate.id == Application.candidate_id)
        return [name.scalar_subquery().asc(), Application.id.asc()]
    orders: dict[str, list[UnaryExpression[Any]]] = {
        "worst": [Application.score.asc().nulls_last(), Application.id.asc()],
        "newest": [Application.id.desc()],
        "oldest": [Application.id.asc()],
    }
    return orders.get(filters.sort, BEST_FIRST)
