"""A guest's answer to a mailed invitation."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.connectors.calendars.invitations import reply_in
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.scheduling import lifecycle
from shortlist.hiring.scheduling.tables import Interview


def note_reply(db: Session, calendar: str) -> tuple[Application, str] | None:
    """Returns whose interview it is for, and the answer. One to an earlier time changes nothing."""
    if not (reply := reply_in(calendar)):
        return None
    uid, sequence, address, answer = reply
    if not (interview := db.scalar(select(Interview).filter_by(uid=uid))):
        return None
    if (answer, interview.state, sequence) == ("DECLINED", "booked", interview.sequence - 1):
        lifecycle.declined(db, interview, address)
    return interview.application.carrier(db), answer.lower()[:20]
