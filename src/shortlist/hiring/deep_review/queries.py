"""The stored deep reviews, as a reviewer may see them."""

from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.deep_review.model import Findings
from shortlist.hiring.deep_review.tables import DeepReview
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.blind import Veil, is_blind
from shortlist.hiring.pipeline.listing import Entry, entries
from shortlist.hiring.pipeline.queries import BEST_FIRST
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, StoredAssessment
from shortlist.hiring.reviews.tables import fixes_for
from shortlist.hiring.runs.tables import Run
from shortlist.matching.corrections import read_statuses, requirement_key
from shortlist.screening.opinions import Opinion


class Disagreement(Opinion):
    text: str  # The requirement's.
    verdict: str  # The one in force.


class DeepReviewView(Findings):
    run: int
    round: int
    created_at: datetime
    cv: int  # The id of the file that it quotes.
    outdated: bool  # The application has been scored again since.
    disagreements: list[Disagreement]  # Those that no reviewer has settled.


class Reviewed(Entry):
    deep_review: DeepReviewView | None


class Rounds(BaseModel):
    run: int | None  # The latest.
    left: int  # How many of its candidates are still to be done.
    applications: list[Reviewed]  # The best, as the job is ranked now.


def best(db: Session, job: Job) -> list[Application]:
    query = select(Application).filter_by(job_id=job.id, merged_into_id=None)
    query = query.where(Application.stage.in_(OPEN), Application.score.is_not(None))
    return list(db.scalars(query.order_by(*BEST_FIRST).limit(job.round_two)))


def last_run(db: Session, job: Job) -> Run | None:
    query = select(Run).filter_by(kind="deep_review", job_id=job.id)
    return db.scalar(query.order_by(Run.id.desc()).limit(1))


def rounds(db: Session, job: Job, *, to: Actor) -> Rounds:
    to.require("manage", job.id)
    run, applications = last_run(db, job), best(db, job)
    rows = entries(db, job, [application.id for application in applications])
    return Rounds(
        run=run.id if run else None,
        left=run.parts - run.parts_stored if run else 0,
        applications=[
            Reviewed(**dict(row), deep_review=deep_review(db, application))
            for row, application in zip(rows, applications, strict=True)
        ],
    )


def deep_review(db: Session, application: Application) -> DeepReviewView | None:
    """The latest that is done."""
    query = select(DeepReview).filter_by(application_id=application.id)
    query = query.where(DeepReview.result.is_not(None)).order_by(DeepReview.id.desc())
    if (stored := db.scalar(query.limit(1))) is None:
        return None
    findings = Findings.model_validate(stored.result)
    if findings.notices and not findings.model:  # A failure must not hide an earlier model's work.
        earlier = db.scalars(query.filter_by(assessment_id=stored.assessment_id))
        if better := next((one for one in earlier if one.result and one.result["model"]), None):
            notices = [f"A later review failed. {notice}" for notice in findings.notices]
            stored, findings = better, Findings.model_validate(better.result)
            findings.notices += notices
    if is_blind(db, application):
        _mask(findings, Veil(db, application))
    assessment = db.get_one(StoredAssessment, stored.assessment_id)
    same_cv = assessment.cv_id == application.scored_cv_id
    return DeepReviewView(
        **dict(findings),
        run=stored.run_id,
        round=stored.round,
        created_at=db.get_one(Run, stored.run_id).created_at,
        cv=assessment.cv_id,
        outdated=assessment.id != application.assessment_id,
        disagreements=_disagreements(db, application, assessment, findings) if same_cv else [],
    )


def _disagreements(
    db: Session, application: Application, then: StoredAssessment, findings: Findings
) -> list[Disagreement]:
    if not findings.opinions:
        return []
    asked = get_rubric(db, application.job, then.rubric_version).requirements
    texts = {requirement.id: requirement.text for requirement in asked}
    open = read_statuses(application.statuses)
    for fix in fixes_for(db, [application.id])[application.id].verdicts:
        open.pop(requirement_key(fix.requirement), None)
    found = []
    for opinion in findings.opinions:
        text = texts[opinion.requirement]
        if (verdict := open.get(requirement_key(text), opinion.status)) != opinion.status:
            found.append(Disagreement(**dict(opinion), text=text, verdict=verdict))
    return found


def _mask(findings: Findings, veil: Veil) -> None:
    for claim in findings.claims():
        claim.text, claim.quotes = veil.cover(claim.text), list(map(veil.cover, claim.quotes))
    for said in findings.opinions:
        said.reason, said.quotes = veil.cover(said.reason), list(map(veil.cover, said.quotes))
