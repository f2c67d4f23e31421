"""What a candidate can do with their private link."""

from collections.abc import Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.actors import APPLICANT
from shortlist.hiring.mail.tracking import NO_SUCH_LINK
from shortlist.hiring.questions import lifecycle
from shortlist.hiring.questions.model import LONGEST_ANSWER, AnswerView, Sheet
from shortlist.hiring.questions.tables import Question, Questionnaire, Recording
from shortlist.store.database import now
from shortlist.voice.recordings import Audio

CLOSED = "These questions are closed. Copy what you have written, and reply to our mail with it."


def by_link(db: Session, secret: str) -> Questionnaire:
    if found := db.scalar(select(Questionnaire).filter_by(link_digest=digest(secret))):
        return found
    raise NotFoundError(NO_SUCH_LINK)


def sheet(db: Session, round: Questionnaire) -> Sheet:
    """Once it is closed, the link shows no answer."""
    state, expires_at = round.state, lifecycle.deadline(db, round)
    if state == "open" and not round.application.carrier(db).is_active:
        state = "cancelled"
    elif state == "open" and expires_at <= now(db):
        state = "expired"
    return Sheet.model_validate(
        {
            "job_title": round.application.job.title,
            "state": state,
            "expires_at": expires_at,
            "consented": bool(round.consented_at),
            "questions": [AnswerView.model_validate(q) for q in round.questions if state == "open"],
        }
    )


def open_question(db: Session, round: Questionnaire, id: int) -> Question:
    if sheet(db, round).state != "open":
        raise UserError(CLOSED)
    if found := [one for one in round.questions if one.id == id]:
        return found[0]
    raise NotFoundError("There is no such question. Reload the page.")


def save(db: Session, round: Questionnaire, answers: Mapping[int, str]) -> None:
    for id, text in answers.items():
        if len(text) > LONGEST_ANSWER:
            raise UserError(f"An answer can have {LONGEST_ANSWER:,} characters. Shorten it.")
        open_question(db, round, id).answer = text.strip()


def finish(db: Session, round: Questionnaire, answers: Mapping[int, str]) -> None:
    """Sending it twice changes nothing."""
    if round.state == "answered":
        return
    save(db, round, answers)
    if sheet(db, round).state != "open":
        raise UserError(CLOSED)
    queued = (one.recording and one.recording.state == "queued" for one in round.questions)
    if not (any(one.answer for one in round.questions) or any(queued)):
        raise UserError("Answer at least one question before you send them.")
    lifecycle.end(db, round, "answered", APPLICANT)


def record(
    db: Session, round: Questionnaire, id: int, content: bytes, audio: Audio, *, consents: bool
) -> None:
    """A retake replaces the earlier recording."""
    question = open_question(db, round, id)
    if not (consents or round.consented_at):
        raise UserError("Tick the box to agree to the recording, or type your answer.")
    if not round.consented_at:
        round.consented_at = now(db)
        round.application.record(db, "recording_agreed", APPLICANT, questionnaire=round.id)
    question.recording = None
    db.flush()
    terms = {"media_type": audio.media_type, "seconds": audio.seconds}
    question.recording = Recording(content=content, state="queued", **terms)


def delete_recording(db: Session, round: Questionnaire, id: int) -> None:
    """The text stays, for them to keep or to change."""
    question = open_question(db, round, id)
    question.recording, question.spoken = None, False


def transcribe_again(question: Question) -> None:
    if question.recording and question.recording.state == "failed":
        question.recording.state, question.recording.cause = "queued", None
