"""A questionnaire's beginning and its end. No end rejects anybody."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.mail import drafting, outbox, routine, tracking
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.questions.drafting import own_questions, proposal
from shortlist.hiring.questions.model import Asked, State
from shortlist.hiring.questions.tables import Question, Questionnaire, questionnaires
from shortlist.store.database import Database, now
from shortlist.wording import count

QUESTIONS_AGENT = agent("questions")
LIFETIME = timedelta(days=7)


def begin(db: Session, application: Application, asked: Sequence[Asked], *, by: Actor) -> Mail:
    """Returns the invitation, as a draft."""
    secret = secrets.token_urlsafe(32)
    round = Questionnaire(
        application=application,
        state="open",
        link_digest=digest(secret),
        asked_at=now(db),
        expires_at=now(db) + LIFETIME,
        questions=[Question(**dict(one)) for one in asked],
    )
    db.add(round)
    db.flush()
    application.record(db, "questions_asked", by, questionnaire=round.id, questions=len(asked))
    values = {
        "how_many": count(len(asked), "question"),
        "questions": "\n".join(f"{number}. {one.text}" for number, one in enumerate(asked, 1)),
    }
    return drafting.draft(
        db,
        application,
        "questions",
        by=by,
        values=values,
        link=f"/answer/{secret}",
        topic=round.topic,
        awaits_answer=True,
    )


def open_one(db: Session, application: Application) -> Questionnaire | None:
    return next((one for one in questionnaires(db, [application.id]) if one.state == "open"), None)


def after_move(db: Session, application: Application, *, by: Actor | None = None) -> None:
    """With `by`, a move to `questions` drafts them. A rejection can be undone, so it ends none."""
    if application.stage == "questions":
        asked = by and not open_one(db, application) and proposal(db, application).questions
        if by and asked:
            begin(db, application, asked, by=by)
    elif application.is_active:
        while round := open_one(db, application):
            end(db, round, "cancelled")


def after_screening(db: Session, application: Application) -> None:
    """The job's own rule."""
    is_due = application.advice == "ask" or own_questions(application.job)
    is_free = application.stage == "screened" and not application.on_hold
    is_allowed = is_due and is_free and routine.is_automatic(application, "questions")
    if is_allowed and (asked := proposal(db, application).questions):
        move = {"from": "screened", "to": "questions"}
        application.record(db, "advanced", QUESTIONS_AGENT, **move)
        application.stage = "questions"
        invitation = begin(db, application, asked, by=QUESTIONS_AGENT)
        routine.let_go(db, invitation, wait=outbox.UNDO_WINDOW)


def end(db: Session, round: Questionnaire, state: State, by: Actor = QUESTIONS_AGENT) -> None:
    """Whatever has been answered now counts."""
    application = round.application.carrier(db)
    round.state, round.assessment_id = state, application.assessment_id
    answers = sum(bool(one.answer) for one in round.questions)
    if answers:
        tracking.topic_answered(db, round.topic)
    outbox.withdraw_topic(db, round.topic, "The questions are closed.")
    returns = application.stage == "questions" and not open_one(db, application)
    move = {"from": "questions", "to": "screened"} if returns else {}
    application.record(
        db, f"questions_{state}", by, questionnaire=round.id, answers=answers, **move
    )
    if returns:
        application.stage = "screened"
    count_answers(db, round)


def count_answers(db: Session, round: Questionnaire) -> None:
    if any(one.answer and one.requirement for one in round.questions):
        application = round.application.carrier(db)
        for one in {application, round.application}:  # A merge can be undone.
            one.revision += 1
        tasks.plan(db, application, by=QUESTIONS_AGENT)


def invitation(db: Session, round: Questionnaire) -> Mail | None:
    return db.scalar(select(Mail).filter_by(topic=round.topic, kind="questions"))


def deadline(db: Session, round: Questionnaire) -> datetime:
    """The week starts when the invitation goes."""
    mail = invitation(db, round)
    return mail.sent_at + LIFETIME if mail and mail.sent_at else round.expires_at


def expire_some(database: Database) -> bool:
    """A chore."""
    due = select(Questionnaire).filter_by(state="open").limit(50)
    with database.read() as db:
        if not db.scalar(due.where(Questionnaire.expires_at <= now(db))):
            return False
    with database.write() as db:
        for round in db.scalars(due.where(Questionnaire.expires_at <= now(db))).all():
            round.expires_at = deadline(db, round)
            if round.expires_at <= now(db):
                end(db, round, "expired")
    return True
