"""Waiting for the pipeline's agents, so that the next step sees their results."""

import time

from sqlalchemy import func, select

from shortlist.assistant.results import Change
from shortlist.assistant.tools.tool import Context
from shortlist.hiring.pipeline import presence, worker
from shortlist.hiring.pipeline.tables import Application, Task
from shortlist.wording import count

PATIENCE, PAUSE = 60, 0.3  # Seconds.


def wait_for_agents(context: Context, change: Change) -> str | None:
    """Returns a notice if they are not done. A command does the work itself."""
    query = select(func.count(Task.id)).join(Task.application).where(Task.status == "queued")
    if change.job:
        query = query.where(Application.job_id == change.job)

    def left() -> int:
        with context.database.read() as db:
            return db.execute(query).scalar_one()

    with context.database.read() as db:
        has_worker = presence.count_alive(db) > 0
    if context.is_local and (expected := left()):
        worker.work_until(context.database, lambda: context.stop.is_set() or not left(), expected)
    deadline = time.monotonic() + PATIENCE * has_worker
    while left() and time.monotonic() < deadline and not context.stop.wait(PAUSE):
        pass
    if number := left():
        return f"The agents have {count(number, 'application')} to go, so the figures will change."
    return None
