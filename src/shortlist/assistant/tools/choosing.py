"""Which job, and which of its applications, a tool is about."""

from typing import Literal

from pydantic import Field
from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from shortlist.assistant.tools.tool import Arguments, Context, Id
from shortlist.errors import UserError
from shortlist.hiring.jobs.queries import all_jobs, get_job
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.queries import BEST_FIRST, get_applications, ranks, shortlist_size
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application

Group = Literal["top", "bottom", "shortlist", "new", "passed", "not_passed", "on_hold", "all"]
_SCREENED = Application.stage == "screened"
_GROUPS: dict[str, ColumnElement[bool]] = {
    "top": Application.score.is_not(None),
    "bottom": Application.score.is_not(None),
    "new": Application.stage == "applied",
    "passed": _SCREENED & (Application.advice == "advance"),
    "not_passed": _SCREENED & (Application.advice != "advance"),
    "on_hold": Application.on_hold.is_(True),
    "all": Application.stage.in_(OPEN),
}


class OfJob(Arguments):
    job: Id | None = Field(default=None, description="By default, the current or the only job.")


class Who(OfJob):
    applications: list[Id] = Field(
        default=[], max_length=1000, description="Ids: 7 for Candidate 7. Or give a group."
    )
    group: Group | None = Field(
        default=None,
        description="Of open applications. new: not screened. passed: advised to advance.",
    )
    count: int | None = Field(default=None, ge=1, le=1000, description="For top and bottom.")


class OnePerson(Arguments):
    application: Id = Field(description="7 for Candidate 7.")


def jobs_meant(db: Session, context: Context, id: int | None) -> list[Job]:
    if id := id or context.job:
        return [get_job(db, id, to=context.actor)]
    jobs = all_jobs(db, to=context.actor)
    if not jobs:
        raise UserError("You have no job yet. A recruiter can add one, or add you to its team.")
    return [job for job in jobs if job.state != "closed"] or jobs


def job_meant(db: Session, context: Context, id: int | None) -> Job:
    if len(jobs := jobs_meant(db, context, id)) > 1:
        listed = "; ".join(f"{job.title} (job {job.id})" for job in jobs[:20])
        raise UserError(f"Which job do you mean? Name one of these: {listed}.")
    return jobs[0]


def in_group(db: Session, job: Job, group: Group, count: int | None = None) -> list[int]:
    query = select(Application.id).filter_by(job_id=job.id, merged_into_id=None)
    if group == "shortlist":
        ranked = ranks(job)
        best = select(ranked.c.id).where(ranked.c.rank <= shortlist_size(db, job))
        test: ColumnElement[bool] = Application.id.in_(best)
    else:
        test = _GROUPS[group]
    order = [Application.score.asc(), Application.id.desc()] if group == "bottom" else BEST_FIRST
    return list(db.scalars(query.where(_GROUPS["all"], test).order_by(*order).limit(count)))


def to_change(db: Session, context: Context, who: Who) -> list[Application]:
    """Someone who types "#1" may mean a rank, so it must not reach into another job."""
    meant, job = chosen(db, context, who), who.job or context.job
    if other := next((one for one in meant if job and one.job_id != job), None):
        raise UserError(
            f"#{other.id} is an application for {other.job.title}, and not for this job. "
            "Lists show each person's id."
        )
    return meant


def chosen(db: Session, context: Context, who: Who) -> list[Application]:
    if bool(who.applications) == bool(who.group):
        raise UserError("Say who is meant: either some applications, or a group.")
    if who.group in ("top", "bottom") and not who.count:
        raise UserError(f"Say how many of the {who.group} are meant.")
    ids = who.applications
    if who.group:
        ids = in_group(db, job_meant(db, context, who.job), who.group, who.count)
    return get_applications(db, ids, to=context.actor)
