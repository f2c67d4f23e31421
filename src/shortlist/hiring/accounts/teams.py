"""Who works on a job, and who interviews a candidate. Both decide what a person can see."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.model import UserView
from shortlist.hiring.accounts.queries import get_user
from shortlist.hiring.accounts.tables import Assignment, Member, User
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application, carried_by


def team(db: Session, job: Job) -> list[UserView]:
    query = select(User).join(Member).filter_by(job_id=job.id).order_by(User.name)
    return [UserView.model_validate(user) for user in db.scalars(query)]


def set_team(db: Session, job: Job, user_ids: Collection[int], *, by: Actor) -> None:
    by.require("recruit")
    wanted = sorted({get_user(db, id).id for id in user_ids})
    if wanted != sorted(user.id for user in team(db, job)):
        db.execute(delete(Member).filter_by(job_id=job.id))
        db.add_all(Member(job_id=job.id, user_id=id) for id in wanted)
        add_event(db, "team_set", by, job.id, None, users=wanted)


def _assigned_to(application: Application) -> ColumnElement[bool]:
    return Assignment.application_id.in_(carried_by([application.id]))


def interviewers(db: Session, application: Application) -> list[UserView]:
    query = select(User).where(
        User.id.in_(select(Assignment.user_id).where(_assigned_to(application)))
    )
    return [UserView.model_validate(user) for user in db.scalars(query.order_by(User.name))]


def set_interviewers(
    db: Session, application: Application, user_ids: Collection[int], *, by: Actor
) -> None:
    application.require("manage", by)
    require_unmerged(application)
    wanted = sorted({get_user(db, id).id for id in user_ids})
    if wanted != sorted(user.id for user in interviewers(db, application)):
        db.execute(delete(Assignment).where(_assigned_to(application)))
        db.add_all(Assignment(application_id=application.id, user_id=id) for id in wanted)
        application.record(db, "interviewers_set", by, users=wanted)
