"""Putting a past applicant forward for another job."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import ForbiddenError, UserError
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.candidates import merging
from shortlist.hiring.candidates.tables import Match
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline import intake, tasks
from shortlist.hiring.pipeline.blind import is_blind
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application, Attachment, File
from shortlist.hiring.search.pool import WITHDRAWN
from shortlist.hiring.search.tables import SEARCHED_CV


def add_past_applicant(
    db: Session, job: Job, past: Application, *, by: Actor
) -> tuple[Application, bool]:
    """Adds its CV to the job. Returns their application there, and whether it is new."""
    by.require("manage", job.id)
    past.require("manage", by)
    require_unmerged(past)
    if is_blind(db, past) and not job.blind:
        raise ForbiddenError(
            f"Application {past.id} is reviewed blind, and adding it to this job would show its "
            "name. Wait for its interview stage, or turn blind review off for its job."
        )
    theirs = select(Application).filter_by(candidate_id=past.candidate_id, merged_into_id=None)
    if known := db.scalar(theirs.filter_by(job_id=job.id).order_by(Application.id.desc())):
        return known, False
    state = select(WITHDRAWN, SEARCHED_CV).select_from(Application).join(Application.cv)
    withdrawn, cv_id = db.execute(state.where(Application.id == past.id)).one()
    if withdrawn:
        raise UserError(f"Application {past.id} was withdrawn. Ask them to apply themselves.")
    if past.in_pool is False:
        raise UserError(f"Application {past.id} did not agree to be kept for other jobs.")
    if cv_id is None:
        raise UserError(f"The CV of application {past.id} has not been read. See to that first.")
    cv = db.get_one(Attachment, cv_id)
    content = db.get_one(File, cv.file_id).content
    application, is_new = intake.receive(db, job, cv.file_name, content, by=by)
    if is_new:
        # Details that were typed stand, and a sender whom nobody has confirmed stays so.
        for detail in ("name", "email", "phone"):
            setattr(application.cv, detail, getattr(cv, detail))
        application.source, application.unconfirmed = "pool", cv.application.unconfirmed
        same = Match(application_id=application.id, other_id=past.id, grounds="file", likeness=100)
        merging.join(db, same, by=agent(tasks.DUPLICATES))
    return application, is_new
