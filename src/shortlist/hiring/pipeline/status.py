"""Where everything stands, in counts."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.queries import count_proposals
from shortlist.hiring.jobs.queries import all_jobs
from shortlist.hiring.pipeline import presence
from shortlist.hiring.pipeline.model import JobStatus, Status
from shortlist.hiring.pipeline.stages import OPEN, STAGES
from shortlist.hiring.pipeline.tables import Application, Task
from shortlist.hiring.pipeline.tasks import EXPIRY
from shortlist.store.database import now


def status(db: Session, *, to: Actor | None = None) -> Status:
    jobs = {
        job.id: JobStatus(
            id=job.id,
            title=job.title,
            state=job.state,
            openings=job.openings,
            stages=dict.fromkeys(STAGES, 0),
        )
        for job in all_jobs(db, to=to)
    }
    groups = Application.job_id, Application.stage, Application.on_hold, Task.status
    counts = (
        select(*groups, func.count())
        .outerjoin(Application.task)
        .where(Application.merged_into_id.is_(None), Application.job_id.in_(jobs))
        .group_by(*groups)
    )
    for job_id, stage, on_hold, task_status, count in db.execute(counts):
        job = jobs[job_id]
        job.stages[stage] += count
        job.queued += count * (task_status == "queued")
        job.on_request += count * (task_status == "paused" and not on_hold)
        job.on_hold += count * (on_hold and stage in OPEN)
        job.attention += count * (task_status == "failed")
    overdue = select(func.count()).where(Task.status == "queued", Task.due_at < now(db) - EXPIRY)
    return Status(
        jobs=list(jobs.values()),
        workers=presence.count_alive(db),
        overdue=db.execute(overdue).scalar_one(),
        proposed_duplicates=count_proposals(db) if to is None or to.may("recruit") else 0,
    )
