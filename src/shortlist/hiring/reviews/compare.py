"""A few candidates for one job, requirement by requirement."""

from collections.abc import Sequence

from pydantic import BaseModel
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.deep_review.queries import DeepReviewView, deep_review
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.dossier import AssessmentView, latest_assessment
from shortlist.hiring.pipeline.listing import Entry, entries
from shortlist.hiring.pipeline.queries import get_applications, require_unmerged
from shortlist.matching.corrections import same_requirement
from shortlist.matching.model import Part, Verdict
from shortlist.postings.model import Requirement

FEWEST, MOST = 2, 5


class Line(BaseModel):
    requirement: Requirement
    verdicts: list[Verdict | None]  # None for someone who was not scored on it.


class Comparison(BaseModel):
    applications: list[Entry]
    lines: list[Line]
    relevant_roles: list[Part | None]
    deep_reviews: list[DeepReviewView | None]


def compare(db: Session, job: Job, ids: Sequence[int], *, to: Actor) -> Comparison:
    to.require("manage", job.id)
    if not FEWEST <= len(set(ids)) <= MOST:
        raise UserError(f"Tick {FEWEST} to {MOST} candidates to compare them.")
    applications = get_applications(db, ids, to=to)
    for application in applications:
        require_unmerged(application)
        if application.job_id != job.id:
            raise UserError(f"Application {application.id} is for another job. Leave it out.")
    assessments = [latest_assessment(db, application) for application in applications]
    return Comparison(
        applications=entries(db, job, [application.id for application in applications]),
        lines=[
            Line(requirement=asked, verdicts=[_verdict(found, asked) for found in assessments])
            for asked in sorted(get_rubric(db, job).requirements, key=lambda r: not r.must)
        ],
        relevant_roles=[found.relevant_roles if found else None for found in assessments],
        deep_reviews=[deep_review(db, application) for application in applications],
    )


def _verdict(assessment: AssessmentView | None, asked: Requirement) -> Verdict | None:
    pairs = zip(assessment.requirements, assessment.verdicts, strict=True) if assessment else ()
    return next((verdict for r, verdict in pairs if same_requirement(r.text, asked.text)), None)
