"""Which questions an application would be asked now."""

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import Session

from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.queries import BEST_FIRST
from shortlist.hiring.pipeline.tables import Application, StoredAssessment
from shortlist.hiring.questions.model import MOST_DRAFTED, Asked, OwnQuestions, Proposal
from shortlist.hiring.questions.tables import Questionnaire, questionnaires
from shortlist.matching.answers.asking import question_for
from shortlist.matching.corrections import requirement_key


def own_questions(job: Job) -> list[Asked]:
    return OwnQuestions.model_validate(job.questions or {}).questions


def proposal(db: Session, application: Application) -> Proposal:
    """Without what they have answered already."""
    rounds = questionnaires(db, [application.id])
    answered = {_key(one) for round in rounds for one in round.questions if one.answer}
    own = own_questions(application.job)
    taken = answered | {_key(one) for one in own}
    drafted = [one for one in _unproven(db, application) if _key(one) not in taken]
    questions = drafted[:MOST_DRAFTED] + [one for one in own if _key(one) not in answered]
    return Proposal(application=application.id, questions=questions)


def _key(asked: object) -> str:
    one = Asked.model_validate(asked)
    return requirement_key(one.requirement or one.text)


def _unproven(db: Session, application: Application) -> list[Asked]:
    """The must-haves that the CV leaves unsaid or, if there are none, shows only in part."""
    if application.assessment_id is None:
        return []
    stored = db.get_one(StoredAssessment, application.assessment_id)
    rubric = get_rubric(db, application.job, stored.rubric_version)
    asked = {one.id: one for one in rubric.requirements}
    missing = [v for v in stored.result["verdicts"] if v["requirement"] in stored.result["missing"]]
    missing.sort(key=lambda verdict: -verdict["possible"])
    unsaid, partial = (
        [asked[verdict["requirement"]] for verdict in missing if verdict["status"] == status]
        for status in ("not_stated", "partial")
    )
    return [
        Asked(text=question_for(one)[:500], requirement=one.text[:2000])
        for one in unsaid or partial
    ]


def waiting(job: Job, *, borderline: bool = False) -> Select[int]:
    """Those who are due questions and have had none, best first."""
    asked = select(Questionnaire.application_id).where(Questionnaire.state != "cancelled")
    due: list[ColumnElement[bool]] = [~Application.task.has(), Application.id.not_in(asked)]
    if borderline or not own_questions(job):
        due.append(Application.advice == "ask")
        due += [] if own_questions(job) else [Application.must_haves > 0]
    found = select(Application.id).filter_by(job_id=job.id, merged_into_id=None)
    return found.filter_by(stage="screened", on_hold=False).where(*due).order_by(*BEST_FIRST)
