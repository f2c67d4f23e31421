"""A worker's side of the tasks: taking some, and recording how each one ended."""

import logging
from collections.abc import Callable, Collection

from sqlalchemy import bindparam, func, or_, select
from sqlalchemy.orm import Session, contains_eager, joinedload

from shortlist.errors import ReaderFailedError, UnreadableError, UserError
from shortlist.hiring.actors import agent
from shortlist.hiring.candidates import merging
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.agents import AGENTS
from shortlist.hiring.pipeline.tables import Application, Task, Worker
from shortlist.store.database import is_outage, now

_OWNER = (
    select(Application)
    .join(Application.task)
    .where(Task.id == bindparam("task"), Task.status == "queued")
    .options(contains_eager(Application.task))
    .options(*map(joinedload, (Application.cv, Application.job, Application.candidate)))
)

log = logging.getLogger(__name__)


def free_tasks(db: Session, worker: str, in_hand: Collection[int], limit: int) -> list[Task]:
    """Those that are due, and that no living worker has in hand, oldest application first."""
    others = select(Worker.name).where(Worker.name != worker)
    query = (
        select(Task)
        .where(Task.status == "queued", Task.due_at <= now(db), Task.id.not_in(in_hand))
        .where(or_(Task.worker.is_(None), Task.worker.not_in(others)))
        .order_by(Task.priority, Task.application_id)
        .limit(limit)
    )
    return list(db.scalars(query))


def count_outstanding(db: Session) -> int:
    """Due work and retries, but no timer that lies ahead."""
    awaited = Task.status == "queued", or_(Task.due_at <= now(db), Task.attempt > 1)
    return db.execute(select(func.count()).where(*awaited)).scalar_one()


def finish(
    db: Session, task_id: int, result: Callable[[], object], ms: int = 0
) -> Application | None:
    """Records the result, or the failure that getting it raises. None if the task is gone."""
    application = db.scalar(_OWNER, {"task": task_id})
    if application is None or application.task is None:
        return None
    name = application.task.agent
    try:
        with db.begin_nested():  # One application's failure must cost no other its result.
            AGENTS[name].record(db, application, result(), ms)
            tasks.plan(db, application, by=agent(name))
    except Exception as error:
        if is_outage(error):
            raise
        _fail(db, application, error)
    return application


def _fail(db: Session, application: Application, error: Exception) -> None:
    if isinstance(error, UnreadableError) and not isinstance(error, ReaderFailedError):
        application.cv.state = "unreadable"
        tasks.fail(db, application, cause=str(error), code="unreadable", retry=False)
        if application.cv.application is not application:  # Its own CV counts again.
            merging.settle(db, [application.candidate_id], by=agent(tasks.READING))
        return
    code = type(error).__name__
    if isinstance(error, UserError):
        cause = str(error)
    else:
        log.error("A step of application %d failed.", application.id, exc_info=error)
        cause = f"Shortlist met a fault of its own ({code}). The worker's log has the details."
    tasks.fail(db, application, cause=cause, code=code, retry=True)
