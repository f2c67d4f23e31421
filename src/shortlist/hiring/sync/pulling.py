"""Bringing jobs and applicants in. A page's cursor is stored only after all of that page."""

from collections.abc import Iterator
from threading import Event

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.connectors.ats.base import Applicant, Ats, Cursor, File, Person
from shortlist.connectors.errors import ServiceError, SignInError, UnavailableError
from shortlist.hiring.candidates.names import compatible
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import routine
from shortlist.hiring.pipeline import intake, tasks
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy.blocking import blocked
from shortlist.hiring.sync.systems import SYNC_AGENT
from shortlist.hiring.sync.tables import Link, RemoteJob
from shortlist.store.database import Database


def pull_jobs(database: Database, service: str, ats: Ats) -> None:
    found = dict(ats.jobs())
    with database.write() as db:
        for job in db.scalars(select(RemoteJob).filter_by(service=service)).all():
            job.is_open, job.title = job.remote_id in found, found.pop(job.remote_id, job.title)
        db.add_all(
            RemoteJob(service=service, remote_id=id, title=title, is_open=True)
            for id, title in found.items()
        )


def linked_jobs(db: Session, service: str) -> list[RemoteJob]:
    query = select(RemoteJob).filter_by(service=service).join(Job).where(Job.state != "draft")
    return list(db.scalars(query.order_by(RemoteJob.id)))


def strangers(
    db: Session, service: str, page: list[Applicant]
) -> list[tuple[RemoteJob, Applicant]]:
    """Those to bring in. It notes the stages of the others."""
    jobs = {job.remote_id: job for job in linked_jobs(db, service)}
    ours = select(Link).where(Link.remote_job_id.in_([job.id for job in jobs.values()]))
    links = {
        one.remote_id: one
        for one in db.scalars(ours.where(Link.remote_id.in_([a.id for a in page])))
    }
    erased, found = blocked(db, (f"{service} {one.id}" for one in page)), []
    for one in page:
        if link := links.get(one.id):
            link.remote_stage = one.stage
        elif (job := jobs.get(one.job_id or "")) and one.stage not in ("rejected", "hired"):
            is_wanted = db.get_one(Job, job.job_id).state == "open"
            found += [(job, one)] * (is_wanted and f"{service} {one.id}" not in erased)
    return found


def pull(
    database: Database, service: str, ats: Ats, cursor: Cursor, stop: Event
) -> Iterator[tuple[list[Applicant], Cursor]]:
    for page, following in ats.changes(cursor):
        with database.write() as db:
            new = strangers(db, service, page)
        for job, applicant in new:
            if stop.is_set():
                return
            person, cv, fault = ats.person(applicant), None, "The ATS has no CV for them."
            try:
                cv = ats.cv(applicant)
            except (SignInError, UnavailableError):
                raise
            except ServiceError as error:
                fault = str(error)
            with database.write() as db:
                _take(db, job, applicant, person, cv if cv and cv.content else fault)
        yield page, following


def _take(
    db: Session, job: RemoteJob, applicant: Applicant, person: Person, cv: File | str
) -> None:
    """One who is here already, as after a push whose reply was lost, is only linked."""
    linked = (
        select(Link.application_id)
        .filter_by(remote_job_id=job.id)
        .where(Link.remote_id.is_not(None))
    )
    same = (
        select(Application)
        .filter_by(job_id=job.job_id, merged_into_id=None)
        .join(Application.candidate)
    )
    same = same.where(
        func.lower(Candidate.email) == (person.email or "").lower(), Application.id.not_in(linked)
    )
    ours = next((a for a in db.scalars(same) if compatible(a.candidate.name, person.name)), None)
    application = ours or _open(db, job, applicant, person, cv)
    if application is None:
        return
    link = db.scalar(
        select(Link).filter_by(remote_job_id=job.id, application_id=application.id, remote_id=None)
    )
    db.add(link := link or Link(remote_job_id=job.id, application_id=application.id))
    link.remote_id, link.person_id, link.url = applicant.id, applicant.person_id, person.url
    link.remote_stage, link.agreed_stage = applicant.stage, applicant.stage if ours else None
    link.needs_cv, link.waits_for = bool(ours) and isinstance(cv, str), None
    application.record(
        db, "synced", SYNC_AGENT, service=job.service, what="linked" if ours else "pulled"
    )


def _open(
    db: Session, job: RemoteJob, applicant: Applicant, person: Person, cv: File | str
) -> Application | None:
    """With no CV it needs attention, and gets no score."""
    file = (
        cv if isinstance(cv, File) else File("no CV.txt", f"{job.service} {applicant.id}".encode())
    )
    arrival = intake.Arrival(*file, person.name or None, person.email, person.phone)
    [(id, is_new)] = intake.receive_many(
        db, db.get_one(Job, job.job_id), [arrival], "ats", by=SYNC_AGENT
    )
    if id is None:
        return None
    application = db.get_one(Application, id)
    if is_new and isinstance(cv, str):
        application.cv.state = "unreadable"
        tasks.fail(db, application, cause=f"{cv} Attach one.", code="unreadable", retry=False)
    if is_new:
        routine.acknowledge(db, application)
    return application
