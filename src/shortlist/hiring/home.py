"""What waits for one person."""

from pydantic import BaseModel
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.careers.tables import WITHDRAWING
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.model import Row, Status
from shortlist.hiring.pipeline.queries import OUT, rows
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.status import status
from shortlist.hiring.pipeline.tables import Application, Task

MOST_FAILURES = 5


class Home(BaseModel):
    status: Status
    reviews: dict[int, int]  # By job: how many are screened, and not on hold.
    failures: list[Row]  # The first few. `status` has the counts.
    withdrawals: list[Row]  # The applicant has asked to withdraw, and a person must confirm it.
    interviews: list[Row]
    titles: dict[int, str]  # Of the jobs that those are for.


def home(db: Session, *, to: Actor) -> Home:
    found = status(db, to=to)
    theirs = Application.job_id.in_([job.id for job in found.jobs])
    active = Application.stage.in_(OPEN), Application.merged_into_id.is_(None)
    waiting = (
        select(Application.job_id, func.count())
        .filter_by(stage="screened", on_hold=False, merged_into_id=None)
        .where(theirs)
        .group_by(Application.job_id)
    )
    failed = select(Task.application_id).join(Task.application).where(Task.status == "failed")
    failed = failed.where(theirs).order_by(Task.id).limit(MOST_FAILURES)
    interviews = rows(db, Application.id.in_(to.applications), *active)
    shown = {job.id for job in found.jobs} | {row.job for row in interviews}
    return Home(
        status=found,
        reviews=dict(db.execute(waiting).all()),
        failures=rows(db, Application.id.in_(db.scalars(failed).all())),
        withdrawals=rows(
            db, Application.id.in_(WITHDRAWING), theirs, Application.stage.not_in(OUT)
        ),
        interviews=interviews,
        titles={id: title for id, title in db.execute(select(Job.id, Job.title)) if id in shown},
    )
