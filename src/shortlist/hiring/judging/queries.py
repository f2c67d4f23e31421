"""What a job's language model is still to be asked, and how each judge has fared."""

from collections import Counter

from pydantic import BaseModel
from sqlalchemy import ColumnElement, SQLColumnExpression, func, select
from sqlalchemy.orm import Session

from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.judging.tables import Judging
from shortlist.hiring.pipeline.model import Listing
from shortlist.hiring.pipeline.queries import BEST_FIRST
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, StoredAssessment, Task
from shortlist.hiring.reviews.tables import BY_MODEL, Correction, model_rounds
from shortlist.matching.corrections import requirement_key
from shortlist.matching.model import Assessment
from shortlist.postings.model import Requirement
from shortlist.screening.judging import ENGINE_STANDS, Scope, open_to_model
from shortlist.wording import count


class Record(BaseModel):
    verdicts: int
    overturned: int  # A reviewer gave another status.


class Judges(BaseModel):
    by_engine: Record
    by_model: Record
    waiting: int  # Applications that the model is still to look at.
    notices: list[str]  # Where the engine's verdicts stand for want of the model's.


class JudgedListing(Listing):
    judges: Judges


def owed(db: Session, job: Job) -> list[int]:
    """The applications whose score in force the model has not looked at, best first."""
    if job.model_judge == "off":
        return []
    scored = select(Application.id).where(*_open(job), Application.assessment_id.is_not(None))
    scored = scored.order_by(*BEST_FIRST)
    query = scored.where(Application.model_saw.is_distinct_from(Application.assessment_id))
    if job.model_judge == "best":
        best = db.scalars(scored.limit(job.judge_best)).all()
        query = query.where(Application.id.in_(best))
    return list(db.scalars(query.where(~Application.task.has())))


def due_now(db: Session, job: Job) -> list[int]:
    """Who the best are is not known while scores are changing."""
    queued = select(Task.id).join(Task.application).where(Task.status == "queued", *_open(job))
    return [] if job.model_judge == "best" and db.scalar(queued.limit(1)) else owed(db, job)


def awaiting_model(db: Session, job: Job) -> list[int]:
    """Nobody waits for a model that is down."""
    return [] if _fault(db, job) else owed(db, job)


def questions(db: Session, application: Application) -> list[Requirement]:
    """The model is asked once about each requirement, for each CV."""
    stored = db.get_one(StoredAssessment, application.assessment_id)
    requirements = get_rubric(db, application.job, stored.rubric_version).requirements
    verdicts = Assessment.model_validate(stored.result).verdicts
    scope: Scope = "best" if application.job.model_judge == "best" else "unsure"
    done = {key for _, said in model_rounds(db, [application.id]) for key in said.asked}
    wanted = open_to_model(requirements, verdicts, scope)
    return [one for one in wanted if requirement_key(one.text) not in done]


def judges(db: Session, job: Job) -> Judges:
    counts = select(_words(Application.statuses), _words(Application.model_judged))
    in_all, by_model = db.execute(counts.filter_by(job_id=job.id, merged_into_id=None)).one()
    overturned, waiting = _overturned(db, job), len(owed(db, job))
    notices = []
    if waiting and (fault := _fault(db, job)):
        notices.append(f"The language model cannot judge just now. {fault} {ENGINE_STANDS}")
    if lost := _lost(db, job):
        notices.append(
            f"For {count(lost, 'verdict')}, the language model gave nothing that passed the "
            "checks, so the engine's stands."
        )
    return Judges(
        by_engine=Record(verdicts=max(0, in_all - by_model), overturned=overturned["engine"]),
        by_model=Record(verdicts=by_model, overturned=overturned["model"]),
        waiting=waiting,
        notices=notices,
    )


def _open(job: Job) -> list[ColumnElement[bool]]:
    is_own = Application.job_id == job.id
    return [is_own, Application.merged_into_id.is_(None), Application.stage.in_(OPEN)]


def _fault(db: Session, job: Job) -> str | None:
    return db.scalar(select(Judging.fault).filter_by(job_id=job.id))


def _words(column: SQLColumnExpression[str]) -> ColumnElement[int]:
    """Their number over all rows. Each has a space before it."""
    spaces = func.length(column) - func.length(func.replace(column, " ", ""))
    return func.coalesce(func.sum(spaces), 0)


def _overturned(db: Session, job: Job) -> Counter[str]:
    """A correction that names no judge is from before there was any but the engine."""
    query = select(Correction.content).filter_by(kind="verdict", in_force=True)
    made = db.scalars(query.join(Application).where(Application.job_id == job.id))
    return Counter(fix.get("judge", "engine") for fix in made if fix["status"] != fix.get("was"))


def _lost(db: Session, job: Job) -> int:
    total = func.sum(Correction.content["lost"].as_integer())
    query = select(total).select_from(Correction).filter_by(kind=BY_MODEL, in_force=True)
    return db.scalar(query.join(Application).where(*_open(job))) or 0
