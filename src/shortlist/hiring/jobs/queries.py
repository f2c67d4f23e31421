from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.tables import Job, RubricVersion
from shortlist.postings.model import Rubric


def get_job(db: Session, id: int, *, to: Actor | None = None) -> Job:
    """A job that is not theirs looks like one that is not there."""
    if (job := db.get(Job, id)) and (to is None or to.may("manage", id)):
        return job
    where = "The home page lists yours" if to else "`shortlist job list` shows the jobs"
    raise NotFoundError(f"There is no job {id}. {where}.")


def all_jobs(db: Session, *, to: Actor | None = None) -> list[Job]:
    jobs = db.scalars(select(Job).order_by(Job.id))
    return [job for job in jobs if to is None or to.may("manage", job.id)]


def get_rubric(db: Session, job: Job, version: int | None = None) -> Rubric:
    """The one in use, unless a version is given."""
    query = select(RubricVersion.content).filter_by(
        job_id=job.id, version=version or job.rubric_version
    )
    if content := db.scalar(query):
        return Rubric.model_validate(content)
    raise UserError(f"Job {job.id} has rubric versions 1 to {job.rubric_version}. Choose one.")
