"""Adding many files to a job. Each one leaves a row, whatever becomes of it."""

from collections.abc import Iterator, Sequence

from sqlalchemy.orm import Session

from shortlist.documents.files import InputFile
from shortlist.documents.limits import EMPTY, MAX_BYTES
from shortlist.errors import StoreError, UnreadableError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.intake import receive, require_open
from shortlist.hiring.pipeline.model import Intake, Received, Refused
from shortlist.hiring.runs.actions import open_run
from shortlist.hiring.runs.tables import Run
from shortlist.hiring.uploads.tables import RunFile
from shortlist.store.database import Database, now
from shortlist.workers import Progress

BATCH = 25  # Files in one transaction. Other writers get a turn between two.


def start_run(db: Session, job: Job, *, by: Actor, parts: int = 1) -> Run:
    by.require("manage", job.id)
    require_open(job)
    return open_run(db, "upload", job.id, by=by, parts=parts)


def add_files(
    database: Database,
    job_id: int,
    files: Sequence[InputFile],
    *,
    by: Actor,
    run_id: int | None = None,
    progress: Progress | None = None,
) -> Intake:
    """Starts a run, or adds one part to it.

    It commits as it goes. After a failure, running it again adds only what is missing.
    """
    intake, done = Intake(), 0
    for batch in _batches(files):
        try:
            with database.write() as db:
                job = get_job(db, job_id)
                by.require("manage", job.id)
                run = db.get_one(Run, run_id) if run_id else start_run(db, job, by=by)
                intake.run = run_id = run.id
                for name, content in batch:
                    db.add(_take(db, job, name, content, intake, by))
                run.touched_at = now(db)
                run.parts_stored += done + len(batch) == len(files)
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
    """At least one, though it may be empty."""
    batch: list[tuple[str, bytes | UnreadableError]] = []
    size = 0
    for file in files:
        if len(batch) == BATCH or size > MAX_BYTES:
            yield batch
            batch, size = [], 0
        try:
            batch.append((file.name, content := file.read()))
            size += len(content)
        except UnreadableError as error:
            batch.append((file.name, error))
    yield batch


def _take(
    db: Session, job: Job, name: str, content: bytes | UnreadableError, intake: Intake, by: Actor
) -> RunFile:
    require_open(job)
    if isinstance(content, UnreadableError):
        intake.unreadable.append(Refused(id=None, file=name, error=str(content)))
        return RunFile(run_id=intake.run, file_name=name, is_new=False, error=str(content))
    application, is_new = receive(db, job, name, content, by=by)
    if not is_new:
        intake.duplicates.append(Received(id=application.id, file=name))
    elif content:
        intake.added.append(Received(id=application.id, file=name))
    else:
        intake.unreadable.append(Refused(id=application.id, file=name, error=EMPTY))
    return RunFile(run_id=intake.run, application_id=application.id, file_name=name, is_new=is_new)
