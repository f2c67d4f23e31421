"""What the team does about questions."""

from collections.abc import Sequence

from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import outbox
from shortlist.hiring.mail.checks import bad_address
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline import decisions
from shortlist.hiring.pipeline.queries import get_applications, require_unmerged
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.questions import lifecycle
from shortlist.hiring.questions.model import RATINGS, Asked, OwnQuestions, Proposal
from shortlist.hiring.questions.tables import Question, questionnaires
from shortlist.matching.corrections import requirement_key


def set_own_questions(db: Session, job: Job, own: OwnQuestions, *, by: Actor) -> None:
    by.require("manage", job.id)
    decisions.refuse([_unknown(db, job, own.questions)])
    if own.model_dump() != job.questions:
        job.questions = own.model_dump()
        add_event(db, "job_edited", by, job.id, None, fields=["questions"])


def ask(db: Session, proposals: Sequence[Proposal], *, by: Actor) -> list[Mail]:
    """Approves the questions and their invitations, for all of them or none."""
    by.require_person()
    asked = {one.application: one.questions for one in proposals}
    if not asked:
        raise UserError("Choose whom to ask first. Nothing was changed.")
    applications = get_applications(db, asked, to=by)
    decisions.require_managed(applications, by)
    decisions.refuse([_obstacle(db, one, asked[one.id]) for one in applications])
    mails = [lifecycle.begin(db, one, asked[one.id], by=by) for one in applications]
    decisions.move(db, [a for a in applications if a.stage == "screened"], to="questions", by=by)
    for mail in mails:
        outbox.queue(db, mail, by=by)
    return mails


def may_be_asked(db: Session, application: Application) -> bool:
    is_free = application.is_active and not application.on_hold
    in_review = application.stage in ("screened", "questions")
    return is_free and in_review and not lifecycle.open_one(db, application)


def _obstacle(db: Session, application: Application, asked: Sequence[Asked]) -> str | None:
    require_unmerged(application)
    this = f"Application {application.id}"
    if lifecycle.open_one(db, application):
        return f"{this} has been asked already, and has yet to answer."
    if application.stage not in ("screened", "questions"):
        return f"{this} is at {application.stage}. Questions are for those who are in review."
    if application.on_hold:
        return f"{this} is on hold. Release it first."
    if not asked:
        return f"{this} has no question to answer. Write one."
    if cause := bad_address(application.candidate.email):
        return f"{this}: {cause}"
    return _unknown(db, application.job, asked)


def _unknown(db: Session, job: Job, asked: Sequence[Asked]) -> str | None:
    known = {requirement_key(one.text) for one in get_rubric(db, job).requirements}
    for one in asked:
        if one.requirement and requirement_key(one.requirement) not in known:
            return f"The rubric does not ask for “{one.requirement[:100]}”. Choose what it does."
    return None


def get_question(db: Session, application: Application, id: int) -> Question:
    for round in questionnaires(db, [application.id]):
        if found := [one for one in round.questions if one.id == id]:
            return found[0]
    raise NotFoundError(f"Application {application.id} has no question {id}.")


def rate(db: Session, application: Application, id: int, rating: int, *, by: Actor) -> None:
    """It is for the team to read, and moves no score."""
    application.require("manage", by)
    question = get_question(db, application, id)
    if question.requirement or not question.answer or question.questionnaire.state == "open":
        raise UserError("Only an answer that has been sent, and is not scored, can be rated.")
    if rating not in RATINGS:
        raise UserError("A rating goes from 1 for poor to 4 for excellent.")
    if (question.rating, question.rated_by) != (rating, by.name):
        question.rating, question.rated_by = rating, by.name
        application.record(db, "answer_rated", by, question=id, rating=rating)
