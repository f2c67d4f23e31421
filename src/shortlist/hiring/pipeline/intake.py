"""Taking in CVs and letters. An application, its file and its first task are stored together."""

import hashlib
from collections.abc import Sequence
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.documents.limits import EMPTY
from shortlist.errors import UserError
from shortlist.hiring.actors import APPLICANT, Actor
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application, Attachment, File
from shortlist.store.database import now


def receive(
    db: Session, job: Job, name: str, content: bytes, *, by: Actor
) -> tuple[Application, bool]:
    """Returns the job's application for this CV, and whether it is new."""
    by.require("manage", job.id)
    require_open(job)
    for cv in _cvs_with(db, _digest(name, content)):
        # Whoever sent it by the form may not be its owner, so that is left to the duplicate check.
        if (known := cv.application).job_id == job.id and not known.unconfirmed:
            return db.get_one(Application, known.merged_into_id or known.id), False
    return open_application(db, job, name, content, by=by), True


def open_application(db: Session, job: Job, name: str, content: bytes, *, by: Actor) -> Application:
    db.add(candidate := Candidate())
    db.flush()
    application = Application(
        job=job,
        candidate=candidate,
        first_candidate_id=candidate.id,
        stage="applied",
        requested=not job.on_request,
        created_at=now(db),
        task=None,
    )
    db.add(application)
    add_attachment(db, application, "cv", name, content, by=by)
    if not content:
        application.cv.state = "unreadable"
        tasks.fail(db, application, cause=EMPTY, code="unreadable", retry=False)
    return application


def attach(
    db: Session,
    application: Application,
    kind: Literal["cv", "letter"],
    name: str,
    content: bytes,
    *,
    by: Actor,
) -> bool:
    """Adds a newer CV, which is then screened, or a letter. False if it is there already."""
    application.require("manage", by)
    require_unmerged(application)
    if not content:
        raise UserError(f"{name} cannot be attached. {EMPTY}")
    if kind == "cv" and not application.is_active:
        raise UserError(
            f"Application {application.id} is closed as {application.stage}. Undo that first, or "
            "add this CV as a new application."
        )
    file = _store(db, name, content)
    letters = select(Attachment).filter_by(application=application, kind="letter", file_id=file.id)
    if application.cv.file_id == file.id if kind == "cv" else db.scalar(letters):
        return False
    for cv in _cvs_with(db, file.digest):
        if cv.application.candidate_id != application.candidate_id:
            raise UserError(
                f"This file is the CV of application {cv.application_id}. If both are one "
                "person's, merge them."
            )
    add_attachment(db, application, kind, name, content, by=by)
    return True


def process_new(db: Session, job: Job, *, by: Actor) -> list[Application]:
    """Lets the agents start on every application that waits for a request. Holds stay."""
    by.require("manage", job.id)
    applications = tasks.active_applications(db, job, requested=False)
    request(db, applications, by=by)
    return applications


def request(db: Session, applications: Sequence[Application], *, by: Actor) -> None:
    for application in applications:
        application.require("manage", by)
        if not application.requested:
            application.requested = True
            application.record(db, "requested", by)
            tasks.plan(db, application, by=by)


def _cvs_with(db: Session, digest: str) -> Sequence[Attachment]:
    query = select(Attachment).filter_by(kind="cv").join(File).filter_by(digest=digest)
    return db.scalars(query.order_by(Attachment.id)).all()


def require_open(job: Job) -> None:
    if job.state != "open":
        raise UserError(
            f"Job {job.id} is {'a draft' if job.state == 'draft' else 'closed'}, and takes no "
            f"applications. Open it in its settings, or with `shortlist job open {job.id}`."
        )


def _digest(name: str, content: bytes) -> str:
    # Two empty files are not one person's.
    return hashlib.sha256(content or f"empty {name}".encode(errors="replace")).hexdigest()


def _store(db: Session, name: str, content: bytes) -> File:
    digest = _digest(name, content)
    if (file := db.scalar(select(File).filter_by(digest=digest))) is None:
        db.add(file := File(digest=digest, content=content))
        db.flush()
    return file


def add_attachment(
    db: Session, application: Application, kind: str, name: str, content: bytes, *, by: Actor
) -> None:
    file = _store(db, name, content)
    attachment = Attachment(
        application=application, file_id=file.id, kind=kind, file_name=name, received_at=now(db)
    )
    db.add(attachment)
    db.flush()
    added_later = application.cv_id is not None and by is not APPLICANT  # So it can be undone.
    application.record(db, f"{kind}_received", by, attachment=attachment.id, later=added_later)
    if kind == "cv":
        application.cv = attachment
        tasks.plan(db, application, by=by)
