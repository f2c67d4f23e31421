"""Taking in CVs and letters. An application, its file and its first task are stored together."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.documents.files import InputFile
from shortlist.documents.limits import EMPTY, MAX_BYTES
from shortlist.errors import StoreError, UnreadableError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.model import Intake, Received, Refused
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application, Attachment, File
from shortlist.store.database import Database, now
from shortlist.workers import Progress

BATCH = 25  # Files in one transaction. Other writers get a turn between two.


def add_files(
    database: Database,
    job_id: int,
    files: Sequence[InputFile],
    *,
    by: Actor,
    progress: Progress | None = None,
) -> Intake:
    """Commits as it goes. After a failure, running it again adds only what is missing."""
    intake, done = Intake(), 0
    for batch in _batches(files):
        try:
            with database.write() as db:
                job = get_job(db, job_id)
                for name, content in batch:
                    _take(db, job, name, content, intake, by)
        except UserError as error:
            if done or isinstance(error, StoreError):
                stored = f"The first {done:,} of {len(files):,} files are dealt with."
                raise type(error)(f"{error} {stored} It is safe to add them all again.") from error
            raise
        done += len(batch)
        if progress:
            progress(done, len(files))
    return intake


def _batches(files: Sequence[InputFile]) -> Iterator[list[tuple[str, bytes | UnreadableError]]]:
    batch: list[tuple[str, bytes | UnreadableError]] = []
    size = 0
    for place, file in enumerate(files, 1):
        try:
            batch.append((file.name, content := file.read()))
            size += len(content)
        except UnreadableError as error:
            batch.append((file.name, error))
        if len(batch) == BATCH or size > MAX_BYTES or place == len(files):
            yield batch
            batch, size = [], 0


def _take(
    db: Session, job: Job, name: str, content: bytes | UnreadableError, intake: Intake, by: Actor
) -> None:
    _require_open(job)
    if isinstance(content, UnreadableError):
        intake.unreadable.append(Refused(id=None, file=name, error=str(content)))
        return
    application, is_new = receive(db, job, name, content, by=by)
    if not is_new:
        intake.duplicates.append(Received(id=application.id, file=name))
    elif content:
        intake.added.append(Received(id=application.id, file=name))
    else:
        intake.unreadable.append(Refused(id=application.id, file=name, error=EMPTY))


def receive(
    db: Session, job: Job, name: str, content: bytes, *, by: Actor
) -> tuple[Application, bool]:
    """Returns the job's application for this CV, and whether it is new."""
    _require_open(job)
    file = _store(db, name, content)
    for cv in _cvs_with(db, file):
        if cv.application.job_id == job.id:
            return db.get_one(
                Application, cv.application.merged_into_id or cv.application_id
            ), False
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
    _attach(db, application, "cv", name, file, by)
    if not content:
        application.cv.state = "unreadable"
        tasks.fail(db, application, cause=EMPTY, code="unreadable", retry=False)
    return application, True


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
    for cv in _cvs_with(db, file):
        if cv.application.candidate_id != application.candidate_id:
            raise UserError(
                f"This file is the CV of application {cv.application_id}. If both are one "
                "person's, merge them."
            )
    _attach(db, application, kind, name, file, by)
    return True


def process_new(db: Session, job: Job, *, by: Actor) -> list[Application]:
    """Lets the agents start on every application that waits for a request. Holds stay."""
    applications = tasks.active_applications(db, job, requested=False)
    for application in applications:
        application.requested = True
        application.record(db, "requested", by)
        tasks.plan(db, application, by=by)
    return applications


def _cvs_with(db: Session, file: File) -> Sequence[Attachment]:
    query = select(Attachment).filter_by(file_id=file.id, kind="cv").order_by(Attachment.id)
    return db.scalars(query).all()


def _require_open(job: Job) -> None:
    if job.state != "open":
        raise UserError(
            f"Job {job.id} is {'a draft' if job.state == 'draft' else 'closed'}, and takes no "
            f"applications. `shortlist job open {job.id}` opens it."
        )


def _store(db: Session, name: str, content: bytes) -> File:
    # Two empty files are not one person's.
    digest = hashlib.sha256(content or f"empty {name}".encode()).hexdigest()
    if (file := db.scalar(select(File).filter_by(digest=digest))) is None:
        db.add(file := File(digest=digest, content=content))
        db.flush()
    return file


def _attach(
    db: Session, application: Application, kind: str, name: str, file: File, by: Actor
) -> None:
    attachment = Attachment(
        application=application, file_id=file.id, kind=kind, file_name=name, received_at=now(db)
    )
    db.add(attachment)
    db.flush()
    added_later = application.cv_id is not None
    application.record(db, f"{kind}_received", by, attachment=attachment.id, later=added_later)
    if kind == "cv":
        application.cv = attachment
        tasks.plan(db, application, by=by)
