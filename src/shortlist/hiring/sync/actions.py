"""What people do about a sync."""

from datetime import UTC, datetime
from functools import partial
from html import escape
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.jobs.actions import add_job
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.sync import pulling, pushing, stages
from shortlist.hiring.sync.systems import connect, understood
from shortlist.hiring.sync.tables import Link, RemoteJob
from shortlist.postings.load import load_rubric
from shortlist.store.database import Database, now
from shortlist.workers import Workers

Answer = Literal["retry", "same", "different", "ours", "theirs"]


class Pairing(BaseModel):
    job: Annotated[int, Field(ge=1, lt=2**31)] | Literal["new"] | None = None
    pushes: bool = False
    moves: bool = False
    stage_map: dict[str, str] = {}


def start(db: Session, service: str, *, by: Actor, compare: bool = False) -> None:
    """A worker runs it."""
    by.require("administer")
    connect(db, service)
    if row := integrations.find(db, service):
        row.due_at, row.paused = now(db), False
        if compare:
            row.state = row.state | {"compared_at": datetime(2000, 1, 1, tzinfo=UTC).isoformat()}


def remote_jobs(db: Session, service: str) -> list[RemoteJob]:
    query = select(RemoteJob).filter_by(service=service).order_by(RemoteJob.title)
    return list(db.scalars(query.where(RemoteJob.is_open | RemoteJob.job_id.is_not(None))))


def pair(database: Database, engine: Workers, id: int, asked: Pairing, *, by: Actor) -> RemoteJob:
    """A new job is a draft, whose rubric is read from the posting there."""
    by.require("administer")
    with database.read() as db:
        if not (remote := db.get(RemoteJob, id)):
            raise NotFoundError("The ATS has no such job. Reload the page.")
        ats = connect(db, remote.service, patient=False)
    with understood(ats):
        theirs = dict(ats.stages(remote.remote_id)) if asked.job else {}
        text = ats.posting(remote.remote_id) if asked.job == "new" else None
    page = f"<html><h1>{escape(remote.title)}</h1>{text}".encode(errors="replace")
    rubric = None if text is None else engine.call(partial(load_rubric, page, name="posting.html"))
    if set(asked.stage_map) - set(stages.MAPPED) or set(asked.stage_map.values()) - set(theirs):
        raise UserError("The stage map names a stage that is not there. Reload the page.")
    for stage, target in asked.stage_map.items():
        if not stages.fits(stage, target):
            raise UserError(f"{stage.title()} cannot be “{theirs[target]}” there. Choose another.")
    with database.write() as db:
        job_id = get_job(db, asked.job).id if isinstance(asked.job, int) else None
        if rubric:
            job_id = add_job(db, rubric, {"title": remote.title[:200]}, by=by, draft=True).id
        others = select(RemoteJob).filter_by(service=remote.service, job_id=job_id)
        if job_id and db.scalar(others.where(RemoteJob.id != id)):
            raise UserError("That job is linked to another one there. Unlink that first.")
        remote = db.get_one(RemoteJob, id)
        if job_id not in (None, remote.job_id):
            elsewhere = select(Application.id).where(Application.job_id != job_id)
            db.execute(
                delete(Link).filter_by(remote_job_id=id).where(Link.application_id.in_(elsewhere))
            )
        remote.job_id, remote.stages, remote.stage_map = job_id, theirs, asked.stage_map
        remote.pushes, remote.moves = asked.pushes, asked.moves
        add_event(db, "sync_paired", by, job_id, None, service=remote.service, moves=asked.moves)
    return remote


def dry_run(database: Database, service: str, *, by: Actor) -> list[str]:
    """It reads from the ATS, and changes nothing on either side."""
    by.require("administer")
    with database.read() as db:
        ats = connect(db, service, patient=False)
    with understood(ats):
        there = [one for page, _ in ats.changes({}) for one in page]
    with database.write() as db:
        pages = (there[start : start + 1000] for start in range(0, len(there), 1000))
        new = [found for page in pages for found in pulling.wanted(db, service, page)]
        lines = [
            f"Bring in applicant {one.id}, for {job.title}." for job, one, had in new if not had
        ]
        for job in pulling.linked_jobs(db, service):
            # An admin needs to see the moves before opting in.
            caveat, job.moves = ", if changes of stage were sent" * (not job.moves), True
            for id in pushing.out_of_step(db, job):
                link = db.get_one(Link, id)
                before, work = link.application.stage, pushing.owed(db, id)
                stage = link.application.stage
                steps = [f"move to {stage} here"] * (stage != before)
                steps += work.steps() if work else ["ask a person"] * bool(link.waits_for)
                said = "; ".join(steps) + caveat * bool(work and work.target)
                lines += [f"Application {link.application_id}: {said}."] * bool(steps)
        db.rollback()
    return lines


def links_of(db: Session, application: Application) -> list[Link]:
    found = db.scalars(select(Link).filter_by(application_id=application.id)).all()
    return [link for link in found if link.remote_job.job_id]


def halted(db: Session, *, to: Actor) -> list[Link]:
    query = (
        select(Link)
        .join(RemoteJob)
        .where(Link.waits_for.is_not(None), RemoteJob.job_id.is_not(None))
    )
    found = db.scalars(query.order_by(Link.id).limit(200)).all()
    return [link for link in found if to.may("manage", link.application.job_id)]


def answer(db: Session, application: Application, said: Answer, *, by: Actor) -> None:
    application.require("manage", by)
    fitting = {"retry": "attention", "same": "confirm", "different": "confirm"}.get(
        said, "conflict"
    )
    if not (waiting := [link for link in links_of(db, application) if link.waits_for == fitting]):
        raise UserError("That no longer waits for an answer. Reload the page.")
    link = waiting[0]
    if link.cause == stages.ORPHAN:
        link.remote_id = link.person_id = link.assessment_id = link.agreed_stage = None
        link.remote_stage, link.needs_cv, link.mails, link.stage = None, True, 0, "screened"
        link.url, link.was_sent, link.awaits_cv, link.is_unseen = None, False, False, False
    link.waits_for = link.cause = None
    if fitting == "confirm":
        link.is_checked, link.person_id = True, link.person_id if said == "same" else None
    elif said == "ours":
        link.agreed_stage = link.remote_stage
    elif said == "theirs":
        link.stage = stages.ours(link)
        stages.take_theirs(db, link)
    application.record(db, "sync_answered", by, said=said)
    if row := integrations.find(db, link.service):
        row.due_at = now(db)
