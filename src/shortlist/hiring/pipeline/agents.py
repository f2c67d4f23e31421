"""The agents. A step's slow part changes nothing, so it is safe to run twice.

Its result is recorded in the transaction that ends the task, and so exactly once.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from shortlist.hiring.actors import agent
from shortlist.hiring.candidates import duplicates, merging
from shortlist.hiring.candidates.likeness import fingerprints
from shortlist.hiring.candidates.names import unrelated
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.mail import routine
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.tables import Application, Attachment, File, StoredAssessment, Task
from shortlist.hiring.pipeline.tasks import DUPLICATES, RANKING, READING, SCREENING
from shortlist.hiring.questions import lifecycle as questions
from shortlist.hiring.reviews.tables import fixes_for
from shortlist.screening import stored
from shortlist.screening.fixes import Fixes
from shortlist.screening.model import FirstReading, Judged, Reading

OTHER_NAME = (
    "The newer CV has another person's name. Undo takes it back. If it is theirs, retry goes on."
)


@dataclass(frozen=True)
class Agent:
    # Gives the slow part, to run in a child process and outside any transaction.
    prepare: Callable[[Session, Task], Callable[[], object]]
    # Takes that part's result, and the milliseconds that it took.
    record: Callable[[Session, Application, Any, int], None]


def _file(db: Session, task: Task) -> tuple[bytes, str]:
    query = select(File.content, Attachment.file_name).join(File).where(Attachment.id == task.cv_id)
    content, name = db.execute(query).one()
    return content, name


def prepare_reading(db: Session, task: Task) -> Callable[[], FirstReading]:
    return partial(stored.read, *_file(db, task))


def record_reading(db: Session, application: Application, reading: FirstReading, ms: int) -> None:
    for field, value in reading:
        if field in ("name", "email", "phone"):  # What a person has typed stands.
            value = getattr(application.cv, field) or value
        setattr(application.cv, field, value)
    application.cv.state = "read"
    application.record(db, "cv_read", agent(READING), cv=application.cv.id, ms=ms)
    if application.cv.application is not application:  # It was merged in before it was read.
        merging.settle(db, [application.candidate_id], by=agent(READING))
    elif unrelated(application.candidate.name, application.cv.name):
        tasks.plan(db, application, by=agent(READING))
        tasks.fail(db, application, cause=OTHER_NAME, code="other_name", retry=False)
    else:
        merging.describe(application.candidate, [application.cv, application.candidate])


def prepare_duplicates(db: Session, task: Task) -> Callable[[], set[int]]:
    cv = db.get_one(Attachment, task.cv_id, options=[undefer(Attachment.text)])
    return partial(fingerprints, Reading.model_validate(cv, from_attributes=True))


def record_duplicates(db: Session, application: Application, hashes: set[int], ms: int) -> None:
    application.record(db, "duplicates_checked", agent(DUPLICATES), cv=application.cv.id, ms=ms)
    merging.describe(application.candidate, [application.cv, application.candidate])
    duplicates.check(db, application.cv, hashes, by=agent(DUPLICATES))


def prepare_screening(db: Session, task: Task) -> Callable[[], Judged]:
    application = db.get_one(Application, task.application_id)
    job = application.job
    rubric = get_rubric(db, job).model_dump_json()
    return partial(
        stored.judge,
        *_file(db, task),
        rubric=rubric,
        version=job.rubric_version,
        as_of=date.today(),
        fixes=fixes_for(db, [application.id])[application.id] if application.revision else Fixes(),
        revision=application.revision,
        layout_version=db.get_one(Attachment, task.cv_id).layout_version,
    )


def record_screening(db: Session, application: Application, judged: Judged, ms: int) -> None:
    if (judged.rubric_version, judged.revision) != (
        application.job.rubric_version,
        application.revision,
    ):
        return  # The rubric or a correction has changed meanwhile, so the step is still owed.
    for field, value in judged.laid_out or ():
        setattr(application.cv, field, value)
    assessment = StoredAssessment(
        application_id=application.id,
        cv_id=application.cv.id,
        result=judged.assessment.model_dump(),
        **judged.model_dump(exclude={"assessment", "laid_out"}),
    )
    db.add(assessment)
    db.flush()
    if application.stage == "applied":
        change = {"from": "applied", "to": "screened", "ms": ms}
        application.record(db, "screened", agent(SCREENING), assessment=assessment.id, **change)
        application.stage = "screened"
    else:
        application.record(db, "rescored", agent(SCREENING), assessment=assessment.id)
    is_first = application.score is None
    application.rank_by(assessment)
    application.record(db, "ranked", agent(RANKING))
    if is_first:
        routine.after_screening(db, application)
        questions.after_screening(db, application)


AGENTS = {
    READING: Agent(prepare_reading, record_reading),
    DUPLICATES: Agent(prepare_duplicates, record_duplicates),
    SCREENING: Agent(prepare_screening, record_screening),
}
