"""Hand-overs. The step that an application is owed follows from its records, and from nothing else.

So whatever changes an application calls `plan`, in the same transaction.
"""

from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Task
from shortlist.store.database import now

READING, DUPLICATES, SCREENING, RANKING = "reading", "duplicates", "screening", "ranking"
CORRECTION, FIRST_SCORE, NEW_SCORE = 0, 1, 2  # Priorities.
RETRY_SECONDS = (2, 4, 8)
EXPIRY = timedelta(days=1)  # A hand-over that waits longer is reported as overdue, and still done.


def plan(db: Session, application: Application, *, by: Actor) -> None:
    owed, task = _owed(application), application.task
    application.requested |= not application.job.on_request
    # A hold does not freeze a score, or the ranking would mix two rubrics.
    held = application.on_hold and application.score is None
    status = "queued" if application.requested and not held else "paused"
    if owed is None:
        application.task = None
    elif task is None or (task.agent, task.cv_id) != (owed, application.cv.id):
        _hand_over(db, application, by, to=owed, status=status)
    elif task.status not in (status, "failed"):
        _hand_over(db, application, by, to=owed, status=status, attempt=task.attempt)
    else:
        task.priority = min(task.priority, _priority(application))


def _owed(application: Application) -> str | None:
    cv = application.cv
    if not application.is_active:
        return None
    if cv.state != "checked":
        return DUPLICATES if cv.state == "read" else READING
    scored = application.scored_cv_id, application.scored_rubric_version
    current = scored == (cv.id, application.job.rubric_version)
    return None if current and application.scored_revision == application.revision else SCREENING


def _priority(application: Application) -> int:
    if application.score is None:
        return FIRST_SCORE
    return NEW_SCORE if application.scored_revision == application.revision else CORRECTION


def _hand_over(
    db: Session, application: Application, by: Actor, *, to: str, status: str, attempt: int = 1
) -> Task:
    """The task gets a new id, so a worker's result for the one before is thrown away."""
    terms = {"status": status, "priority": _priority(application), "attempt": attempt}
    due_at = now(db) + timedelta(seconds=(0, *RETRY_SECONDS)[attempt - 1])
    application.task = Task(agent=to, cv_id=application.cv.id, due_at=due_at, **terms)
    application.record(db, "handed_over", by, to=to, expires=(due_at + EXPIRY).isoformat(), **terms)
    return application.task


def fail(db: Session, application: Application, *, cause: str, code: str, retry: bool) -> None:
    """`cause` is for people, and may name one. `code` goes into the history."""
    task = application.task
    assert task
    by = agent(task.agent)
    application.record(db, "step_failed", by, attempt=task.attempt, code=code)
    if retry and task.attempt <= len(RETRY_SECONDS):
        task = _hand_over(
            db, application, by, to=task.agent, status=task.status, attempt=task.attempt + 1
        )
    else:
        task.status, task.worker = "failed", None
        application.record(db, "attention_needed", by)
    task.cause = cause


def rescore(db: Session, job: Job, *, by: Actor) -> int:
    applications = active_applications(db, job)
    for application in applications:
        plan(db, application, by=by)
    return sum(application.score is not None for application in applications)


def active_applications(db: Session, job: Job, **having: object) -> list[Application]:
    """Loaded with all that `plan` reads, for actions on a whole job."""
    query = (
        select(Application)
        .filter_by(job_id=job.id, merged_into_id=None, **having)
        .where(Application.stage.in_(OPEN))
        .options(selectinload(Application.cv), selectinload(Application.task))
        .order_by(Application.id)
    )
    return list(db.scalars(query))
