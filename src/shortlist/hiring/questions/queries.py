"""What was asked and answered, and what it changed."""

from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.mail.queries import views
from shortlist.hiring.pipeline.blind import require_sighted, veil_of
from shortlist.hiring.pipeline.tables import Application, StoredAssessment
from shortlist.hiring.questions import lifecycle
from shortlist.hiring.questions.actions import get_question
from shortlist.hiring.questions.model import Outcome, QuestionnaireView
from shortlist.hiring.questions.tables import Question, Questionnaire, questionnaires
from shortlist.matching.corrections import requirement_key
from shortlist.matching.model import Assessment, Verdict

NOTHING_NEW = "The answer does not change what was known."


def asked_of(db: Session, application: Application, *, to: Actor) -> list[QuestionnaireView]:
    """An answer is shown once it has been sent, or the time is up."""
    application.require("see", to)
    found = [_view(db, application, round) for round in questionnaires(db, [application.id])]
    if found and (veil := veil_of(db, application)):
        for one in (one for view in found for one in view.questions):
            one.answer, one.reason = veil.cover(one.answer), one.reason and veil.cover(one.reason)
            if one.recording and one.recording.transcript:
                one.recording.transcript = veil.cover(one.recording.transcript)
    return found


def _view(db: Session, application: Application, round: Questionnaire) -> QuestionnaireView:
    is_open = round.state == "open"
    is_scored = not is_open and application.scored_revision == application.revision
    score_before, before = _verdicts(db, application, round.assessment_id)
    score_now, after = _verdicts(db, application, application.assessment_id if is_scored else None)
    outcomes = [Outcome.model_validate(one) for one in round.questions]
    for one in outcomes:
        key = requirement_key(one.requirement or "")
        if is_open:
            one.answer, one.recording = "", None
        elif one.answer and key in after:
            one.before, one.after = before[key].status if key in before else None, after[key].status
            counts = any(source.kind != "cv" for source in after[key].sources)
            one.reason = after[key].reason if counts else NOTHING_NEW
        elif one.answer and one.requirement and after:
            one.reason = "The rubric no longer asks for this, so the answer does not count."
    mail = lifecycle.invitation(db, round)
    return QuestionnaireView.model_validate(
        {
            "id": round.id,
            "state": round.state,
            "asked_at": round.asked_at,
            "expires_at": lifecycle.deadline(db, round),
            "invitation": mail and mail.id,
            "invitation_status": mail and views(db, [mail])[0].status,
            "score_before": score_before,
            "score_now": score_now,
            "questions": outcomes,
        }
    )


def _verdicts(
    db: Session, application: Application, assessment_id: int | None
) -> tuple[float | None, dict[str, Verdict]]:
    if assessment_id is None:
        return None, {}
    stored = db.get_one(StoredAssessment, assessment_id)
    result = Assessment.model_validate(stored.result)
    asked = get_rubric(db, application.job, stored.rubric_version).requirements
    keys = [requirement_key(one.text) for one in asked]
    return result.score, dict(zip(keys, result.verdicts, strict=True))


def sent_question(db: Session, application: Application, id: int, *, to: Actor) -> Question:
    application.require("see", to)
    require_sighted(db, application)
    question = get_question(db, application, id)
    if question.questionnaire.state == "open":
        raise NotFoundError("They have not sent this answer yet.")
    return question
