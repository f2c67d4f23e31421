"""What follows when an admin turns a job's model on or off, and when the model has judged."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.judging.tables import Judging
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.providers import setup
from shortlist.hiring.providers.asking import NO_MODEL
from shortlist.hiring.reviews.tables import BY_MODEL, Correction, ModelRound
from shortlist.store.database import now

JUDGING_AGENT = agent("judging")


def start_afresh(db: Session, job: Job, *, by: Actor) -> None:
    """After a change of `model_judge`: what the model said under the old one stops counting."""
    by.require("administer")
    if job.model_judge != "off" and setup.connection(db) is None:
        raise UserError(NO_MODEL)
    db.execute(delete(Judging).filter_by(job_id=job.id))
    if job.model_judge != "off":
        db.add(Judging(job_id=job.id, due_at=now(db)))
    db.execute(update(Application).filter_by(job_id=job.id).values(model_saw=None))
    given = select(Correction, Application).filter_by(kind=BY_MODEL, in_force=True)
    found = db.execute(given.join(Application).where(Application.job_id == job.id)).all()
    for correction, _ in found:
        correction.in_force = False
    for application in dict.fromkeys(owner.carrier(db) for _, owner in found):
        application.revision += 1  # A closed one keeps its score, unless it is opened again.
        tasks.plan(db, application, by=by)


def record_round(db: Session, application: Application, said: ModelRound, *, model: str) -> None:
    terms = {"kind": BY_MODEL, "content": said.model_dump(), "author": model}
    db.add(correction := Correction(application_id=application.id, created_at=now(db), **terms))
    db.flush()
    counts = {"asked": len(said.asked), "given": len(said.verdicts)}
    application.record(db, "model_judged", JUDGING_AGENT, correction=correction.id, **counts)
    if said.verdicts:
        application.revision += 1
        tasks.plan(db, application, by=JUDGING_AGENT)
