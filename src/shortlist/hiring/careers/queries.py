"""What the public may know: the published jobs, and where one's own application stands."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError
from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.careers.tables import Submission
from shortlist.hiring.events import history, standing
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application
from shortlist.matching.corrections import requirement_key
from shortlist.postings.model import EligibilityItem
from shortlist.store.database import now

GRACE = timedelta(days=1)  # A decision that nobody has passed on can be undone unseen for so long.
CLOSED = "This job is not open for applications. It may have just closed."
State = Literal["received", "interview", "closed", "hired", "withdrawn", "ended"]
_VAGUE: dict[State, State] = {"interview": "received", "hired": "ended", "withdrawn": "ended"}
_PUBLISHED = select(Job).filter_by(state="open", published=True).order_by(Job.id.desc())


class Standing(BaseModel):
    job_title: str
    applied_at: datetime
    state: State
    unreadable: bool
    in_pool: bool


def published_jobs(db: Session) -> list[Job]:
    return list(db.scalars(_PUBLISHED))


def published_job(db: Session, id: int) -> Job:
    if job := db.scalar(_PUBLISHED.filter_by(id=id)):
        return job
    raise NotFoundError(CLOSED)


def questions(db: Session, job: Job) -> dict[str, EligibilityItem]:
    """The conditions to ask about, by their words, so that no edit moves an answer to another."""
    conditions = get_rubric(db, job).eligibility
    return {requirement_key(item.text): item for item in conditions if item.question}


def get_submission(db: Session, link: str) -> Submission:
    if found := db.scalar(select(Submission).filter_by(link_digest=digest(link))):
        return found
    raise NotFoundError("This link leads to no application. Check that you copied all of it.")


def standing_of(db: Session, submission: Submission) -> Standing:
    application = submission.application
    if submission.withdrawn_at:
        state: State = "withdrawn"
    elif application.merged_into_id:  # The other one may not be the sender's, so it says little.
        other = _state(db, db.get_one(Application, application.merged_into_id))
        state = _VAGUE.get(other, other)
    else:
        state = _state(db, application)
    return Standing(
        job_title=application.job.title,
        applied_at=application.created_at,
        state=state,
        in_pool=bool(application.in_pool),
        unreadable=application.cv.state == "unreadable" and state == "received",
    )


def _state(db: Session, application: Application) -> State:
    events = standing(history(db, application.id))
    moves = [event for event in events if "from" in event.data]
    stage = application.stage
    if stage in ("rejected", "hired"):
        told = any(
            e.type == "decision_sent"
            or (e.type == "mail_sent" and e.data["about"] in ("rejection", "hired"))
            for e in events
            if e.id > moves[-1].id
        )
        if told or now(db) - moves[-1].at > GRACE:
            return "closed" if stage == "rejected" else "hired"
        stage = moves[-1].data["from"]
    if stage not in OPEN:
        return "withdrawn"
    return "interview" if stage in ("interview", "offer") else "received"
