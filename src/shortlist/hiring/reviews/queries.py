"""All that one reviewer may see of an application."""

from datetime import datetime

from pydantic import BaseModel
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.teams import interviewers
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.names import unrelated
from shortlist.hiring.candidates.queries import count_proposals
from shortlist.hiring.careers.tables import submissions
from shortlist.hiring.deep_review.queries import DeepReviewView, deep_review
from shortlist.hiring.events import history, standing
from shortlist.hiring.pipeline.blind import Veil
from shortlist.hiring.pipeline.dossier import AssessmentView, Dossier, dossier
from shortlist.hiring.pipeline.queries import OUT
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.pipeline.undoing import next_to_undo
from shortlist.hiring.reviews.tables import Correction, in_force
from shortlist.matching.corrections import DegreeCorrection
from shortlist.profiles.profile import Job
from shortlist.screening.fixes import JobFix
from shortlist.screening.layout import Layout


class CorrectionView(BaseModel):
    id: int
    kind: str
    requirement: str | None  # A verdict's.
    author: str
    created_at: datetime


class CareerEntry(Job):
    number: int | None  # None if a reviewer added it.
    removed: bool = False
    correction: int | None = None


class Answer(BaseModel):
    question: str  # The condition's text.
    asked: str | None = None  # The form's wording, where that was kept.
    answer: str


class Person(BaseModel):
    id: int
    name: str


class Review(Dossier):
    job_title: str
    cv: int  # The file that the score in force was given for, or else the newest CV.
    source: str
    unconfirmed: bool
    answers: list[Answer]
    asked_to_withdraw: bool
    other_name: bool  # The CV has another name than the applicant typed.
    proposed_duplicates: int
    is_joined: bool  # With another application, by a merge that can be undone.
    career: list[CareerEntry]
    degree: DegreeCorrection | None
    corrections: list[CorrectionView]
    interviewers: list[Person]
    deep_review: DeepReviewView | None
    undoable: str | None  # The type of the event that undo would take back.

    @property
    def assessment(self) -> AssessmentView | None:
        return self.assessments[-1] if self.assessments else None


def review(db: Session, application: Application, *, to: Actor) -> Review:
    application.require("see", to)
    found = dossier(db, application)
    found.other_applications = [r for r in found.other_applications if to.may("see", r.job, r.id)]
    if not to.may("manage", application.job_id):  # A rank tells of the other candidates.
        found.rank, found.shortlisted, found.pointed_out = None, False, False
    layout = Layout.unpack(application.cv.layout) if application.cv.layout else None
    corrections = in_force(db, [application.id])
    career = _career(layout.jobs if layout else [], corrections)
    degrees = [DegreeCorrection(**c.content) for c in corrections if c.kind == "degree"]
    degree = degrees[-1] if degrees else layout.degree if layout else None
    if found.blind:
        cover = Veil(db, application).cover
        for job in career:
            job.title, job.employer = (text and cover(text) for text in (job.title, job.employer))
        if degree and degree.field:
            degree.field = cover(degree.field)
    forms = submissions(db, application)
    undoable = next_to_undo(events := history(db, application.id))
    return Review(
        **dict(found),
        job_title=application.job.title,
        cv=application.scored_cv_id or application.cv.id,
        source=application.source,
        unconfirmed=application.unconfirmed,
        answers=forms[-1].answers if forms else [],
        asked_to_withdraw=found.stage not in OUT and any(form.withdrawn_at for form in forms),
        other_name=bool(forms and layout and unrelated(application.cv.name, layout.name)),
        proposed_duplicates=count_proposals(db, application.id),
        is_joined=any(event.type == "merged" for event in standing(events)),
        career=career,
        degree=degree,
        corrections=[
            CorrectionView(
                id=correction.id,
                kind=correction.kind,
                requirement=correction.content.get("requirement"),
                author=correction.author,
                created_at=correction.created_at,
            )
            for correction in corrections
        ],
        interviewers=[Person(id=u.id, name=u.name) for u in interviewers(db, application)],
        deep_review=deep_review(db, application),
        undoable=undoable.type if undoable else None,
    )


def _career(jobs: list[Job], corrections: list[Correction]) -> list[CareerEntry]:
    career = [CareerEntry(number=number, **dict(job)) for number, job in enumerate(jobs)]
    for correction in corrections:
        if correction.kind != "job":
            continue
        fix = JobFix.model_validate(correction.content)
        if (number := fix.place(jobs)) is not None:
            terms = dict(fix.applied_to(jobs[number]) or jobs[number]) | {
                "removed": fix.now is None
            }
            career[number] = CareerEntry(number=number, correction=correction.id, **terms)
        elif fix.now and not fix.was:
            career.append(CareerEntry(number=None, correction=correction.id, **dict(fix.now)))
    return career
