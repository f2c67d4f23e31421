"""Asking for a deep review. A worker then does it."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.deep_review.queries import best, last_run
from shortlist.hiring.deep_review.tables import DeepReview
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.tables import Application, Task
from shortlist.hiring.runs.actions import open_run
from shortlist.hiring.runs.tables import Run


def start_deep_review(db: Session, job: Job, *, by: Actor) -> Run:
    """While one is under way, that one is returned, so that a double click pays once."""
    by.require("manage", job.id)
    if (run := last_run(db, job)) and not run.is_complete:
        return run
    rescoring = select(Task.id).join(Task.application).where(Task.status == "queued")
    if db.scalar(rescoring.filter_by(job_id=job.id).where(Application.score.is_not(None)).limit(1)):
        raise UserError("This job's scores are changing. Try again when the workers are done.")
    if not (chosen := best(db, job)):
        raise UserError("This job has no screened, open application yet. Add CVs first.")
    run = open_run(db, "deep_review", job.id, by=by, parts=len(chosen))
    for place, application in enumerate(chosen):
        db.add(
            DeepReview(
                run_id=run.id,
                application_id=application.id,
                assessment_id=application.assessment_id,
                round=3 if place < job.round_three else 2,
            )
        )
    return run
