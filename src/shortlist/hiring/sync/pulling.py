"""Bringing jobs and applicants in. A page's cursor is stored only after all of that page."""

from collections.abc import Iterator
from contextlib import suppress
from threading import Event

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.connectors.ats.base import Applicant, Ats, Cursor, File, Person
from shortlist.connectors.errors import ServiceError, SignInError, UnavailableError
from shortlist.errors import UserError
from shortlist.hiring.candidates.names import compatible
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import routine
from shortlist.hiring.pipeline import intake, tasks
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy.blocking import blocked
from shortlist.hiring.sync import stages
from shortlist.hiring.sync.systems import SYNC_AGENT, understood
from shortlist.hiring.sync.tables import Link, RemoteJob
from shortlist.store.database import Database

NO_CV = "no CV.txt"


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


def links_to(db: Session, service: str, page: list[Applicant]) -> list[Link]:
    jobs = [job.id for job in linked_jobs(db, service)]
    ours = select(Link).where(Link.remote_job_id.in_(jobs))
    return list(db.scalars(ours.where(Link.remote_id.in_([one.id for one in page]))))


def wanted(
    db: Session, service: str, page: list[Applicant]
) -> list[tuple[RemoteJob, Applicant, Link | None]]:
    """Those to bring in, or whose CV is still to come. It notes the stages of the known ones."""
    jobs, links = {job.remote_id: job for job in linked_jobs(db, service)}, {}
    there = {one.id: one for one in page}
    for known in links_to(db, service, page):
        one = there[known.remote_id or ""]
        if one.job_id != known.remote_job.remote_id:  # It has been moved to another job.
            stages.halt(db, known, "attention", stages.ORPHAN)
            continue
        if known.cause == stages.ORPHAN:
            known.waits_for = known.cause = None
        links[one.id], known.remote_stage, known.is_unseen = known, one.stage, False
    erased, found = blocked(db, (f"{service} {one.id}" for one in page)), []
    for one in there.values():
        job, link = jobs.get(one.job_id or ""), links.get(one.id)
        if not job or one.is_lead or one.stage in ("rejected", "hired"):
            continue
        is_owed = link.awaits_cv if link else f"{service} {one.id}" not in erased
        if is_owed and db.get_one(Job, job.job_id).state == "open":
            found.append((job, one, link))
    return found


def pull(
    database: Database, service: str, ats: Ats, cursor: Cursor, stop: Event
) -> Iterator[tuple[list[Applicant], Cursor]]:
    for page, following in ats.changes(cursor):
        with database.write() as db:
            new = wanted(db, service, page)
        for job, applicant, link in new:
            if stop.is_set():
                return
            person, cv = _fetch(ats, applicant)
            with database.write() as db:
                if not link:
                    _take(db, job, applicant, person, cv)
                elif isinstance(cv, File) and not blocked(db, [person.email]):
                    _attach(db, link.id, cv)
        yield page, following


def _fetch(ats: Ats, applicant: Applicant) -> tuple[Person, File | str]:
    """With their CV, or why there is none. A record that is refused holds up no other."""
    person = Person(applicant.person_id, "", None)
    try:
        with understood(ats):
            person = ats.person(applicant)
            cv = ats.cv(applicant)
    except (SignInError, UnavailableError):
        raise
    except ServiceError as error:
        return person, str(error)
    return person, cv if cv and cv.content else "The ATS has no CV for them."


def _attach(db: Session, id: int, cv: File) -> None:
    """Unless a person has attached one meanwhile."""
    if link := db.get(Link, id):
        link.awaits_cv = False
        if link.application.cv.file_name == NO_CV:
            with suppress(UserError):  # It goes on needing attention.
                intake.attach(db, link.application, "cv", *cv, by=SYNC_AGENT)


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
    db.flush()
    link.remote_id, link.person_id, link.url = applicant.id, applicant.person_id, person.url
    link.needs_cv = bool(ours) and isinstance(cv, str)
    link.awaits_cv = application.cv.file_name == NO_CV
    stages.begin(db, link, applicant.stage)
    application.record(
        db, "synced", SYNC_AGENT, service=job.service, what="linked" if ours else "pulled"
    )


def _open(
    db: Session, job: RemoteJob, applicant: Applicant, person: Person, cv: File | str
) -> Application | None:
    """With no CV it needs attention, and gets no score."""
    file = cv if isinstance(cv, File) else File(NO_CV, f"{job.service} {applicant.id}".encode())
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
