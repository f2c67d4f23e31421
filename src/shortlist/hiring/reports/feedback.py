"""Plain feedback for a candidate, from the record of their assessment."""

from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.mail import drafting, outbox
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.dossier import latest_assessment
from shortlist.hiring.pipeline.tables import Application

_WORDS = {"not_stated": "we found nothing on this", "partial": "we found part of this"}


def draft_feedback(db: Session, application: Application, *, by: Actor) -> Mail:
    """It gives no score, and none of the team's notes."""
    application.require("manage", by)
    if not (found := latest_assessment(db, application)):
        raise UserError("It has not been screened, so there is nothing to report. Write by hand.")
    if waiting := [mail for mail in outbox.unsent(db, application) if mail.kind == "feedback"]:
        return waiting[0]
    judged = list(zip(found.requirements, found.verdicts, strict=True))
    met = [f"- {asked.text}" for asked, verdict in judged if verdict.status == "met"]
    unmet = [
        f"- {asked.text}: {_WORDS.get(verdict.status, 'what we found falls short of this')}"
        for asked, verdict in judged
        if asked.id in found.missing
    ]
    values = {"shown": "\n".join(met[:8]), "not_shown": "\n".join(unmet)}
    return drafting.draft(db, application, "feedback", by=by, values=values)
