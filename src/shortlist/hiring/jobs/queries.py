from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.jobs.tables import Job, RubricVersion
from shortlist.postings.model import Rubric


def get_job(db: Session, id: int) -> Job:
    if job := db.get(Job, id):
        return job
    raise UserError(f"There is no job {id}. `shortlist job list` shows the jobs.")


def all_jobs(db: Session) -> list[Job]:
    return list(db.scalars(select(Job).order_by(Job.id)))


def get_rubric(db: Session, job: Job, version: int | None = None) -> Rubric:
    """The one in use, unless a version is given."""
    query = select(RubricVersion.content).filter_by(
        job_id=job.id, version=version or job.rubric_version
    )
    if content := db.scalar(query):
        return Rubric.model_validate(content)
    raise UserError(f"Job {job.id} has rubric versions 1 to {job.rubric_version}. Choose one.")
