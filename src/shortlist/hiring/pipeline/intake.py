"""Taking in CVs and letters. An application, its file and its first task are stored together."""

import hashlib
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.documents.limits import EMPTY
from shortlist.errors import UserError
from shortlist.hiring.actors import APPLICANT, Actor
from shortlist.hiring.candidates.merging import describe
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application, Attachment, File
from shortlist.hiring.privacy.blocking import blocked
from shortlist.store.database import now

ERASED = "This person's data was erased, so it is not brought back. They can apply again."


class Arrival(NamedTuple):
    file: str
    content: bytes
    name: str | None = None
    email: str | None = None
    phone: str | None = None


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


def receive_many(
    db: Session, job: Job, arrivals: Sequence[Arrival], source: str, *, by: Actor
) -> list[tuple[int | None, bool]]:
    """As `receive`, in a few statements. The id is None for someone who has been erased."""
    by.require("manage", job.id)
    require_open(job)
    digests = [_digest(one.file, one.content) for one in arrivals]
    barred = blocked(db, [*digests, *(one.email for one in arrivals)])
    files = {file.digest: file for file in db.scalars(select(File).where(File.digest.in_(digests)))}
    owner = func.coalesce(Application.merged_into_id, Application.id)
    had = select(File.digest, owner, Application.job_id).select_from(File)
    had = had.join(Attachment).join(Attachment.application)
    had = had.where(File.digest.in_(files), Attachment.kind == "cv", ~Application.unconfirmed)
    ids = {digest: id for digest, id, of_job in db.execute(had) if of_job == job.id}
    new: dict[str, Arrival] = {}
    for digest, one in zip(digests, arrivals, strict=True):
        if not (digest in ids or {digest, one.email} & barred):
            new.setdefault(digest, one)
            files.setdefault(digest, File(digest=digest, content=one.content))
    people = [Candidate() for _ in new]
    db.add_all([*people, *files.values()])
    db.flush()
    cvs = [
        Attachment(
            application=_application(db, job, person, source),
            file_id=files[digest].id,
            kind="cv",
            file_name=one.file,
            received_at=now(db),
            **{detail: getattr(one, detail) for detail in ("name", "email", "phone")},
        )
        for (digest, one), person in zip(new.items(), people, strict=True)
    ]
    db.add_all([*cvs, *(cv.application for cv in cvs)])
    db.flush()
    for digest, cv in zip(new, cvs, strict=True):
        describe(cv.application.candidate, [cv])
        _received(db, cv.application, cv, by)
        ids[digest] = cv.application.id
    return [(ids.get(d), new.get(d) is one) for d, one in zip(digests, arrivals, strict=True)]


def _application(
    db: Session, job: Job, candidate: Candidate, source: str = "upload"
) -> Application:
    return Application(
        job=job,
        candidate=candidate,
        first_candidate_id=candidate.id,
        stage="applied",
        source=source,
        requested=not job.on_request,
        created_at=now(db),
        task=None,
    )


def open_application(db: Session, job: Job, name: str, content: bytes, *, by: Actor) -> Application:
    db.add(candidate := Candidate())
    db.flush()
    db.add(application := _application(db, job, candidate))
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
    _received(db, application, attachment, by)


def _received(db: Session, application: Application, attachment: Attachment, by: Actor) -> None:
    later = application.cv_id is not None and by is not APPLICANT  # So it can be undone.
    application.record(db, f"{attachment.kind}_received", by, attachment=attachment.id, later=later)
    if attachment.kind == "cv":
        application.cv = attachment
        tasks.plan(db, application, by=by)
