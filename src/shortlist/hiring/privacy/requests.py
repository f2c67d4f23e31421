"""A person asks for their data or its erasure, and confirms by a link to the stored address."""

import secrets
from datetime import timedelta

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.actors import APPLICANT, Actor, agent
from shortlist.hiring.events import add_event
from shortlist.hiring.mail import outbox
from shortlist.hiring.mail.model import LINK
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy import erasing, exporting
from shortlist.hiring.privacy.subjects import Subject, find_subject, with_email
from shortlist.hiring.privacy.tables import DataRequest
from shortlist.store.database import now

LIFETIME = timedelta(days=1)
MOST_A_DAY = 3
_ASKS = {"export": "a copy of your data", "erase": "your data to be erased"}
PRIVACY_AGENT = agent("privacy")


def ask(db: Session, address: str, kind: str) -> None:
    """It gives nothing away: for an address that is not known, it does nothing."""
    address = address.strip().lower()
    lately = select(func.count(DataRequest.id)).filter_by(address=address)
    if (
        db.execute(lately.where(DataRequest.asked_at > now(db) - LIFETIME)).scalar_one()
        >= MOST_A_DAY
    ):
        return
    try:
        find_subject(db, address)
    except NotFoundError:
        return
    except UserError:
        pass  # Several people share it, so an admin will see to it.
    secret = secrets.token_urlsafe(32)
    db.add(DataRequest(address=address, kind=kind, link_digest=digest(secret), asked_at=now(db)))
    body = (
        f"Someone asked us for {_ASKS[kind]}. If that was you, confirm it within a day: {LINK}\n\n"
        "If it was not, you need do nothing."
    )
    terms = {"address": address, "body": body, "expires_at": now(db) + LIFETIME}
    mail = Mail(kind="privacy", subject="Confirm your request about your data", **terms)
    outbox.queue(
        db, outbox.add(db, mail, by=PRIVACY_AGENT, link=f"/privacy/{secret}"), by=PRIVACY_AGENT
    )


def by_link(db: Session, secret: str) -> DataRequest:
    found = db.scalar(select(DataRequest).filter_by(link_digest=digest(secret)))
    if found and found.asked_at > now(db) - LIFETIME:
        return found
    raise NotFoundError("This link has expired, or has been used. Ask for a new one.")


def confirm(db: Session, request: DataRequest) -> bytes | erasing.Erasure | None:
    """None if it has to wait for an admin."""
    try:
        who = find_subject(db, request.address)
        _require_own(db, who, request.address)
        if request.kind == "export":
            return exporting.export(db, who, by=APPLICANT)
        return erasing.erase(db, who, by=PRIVACY_AGENT)
    except UserError as error:
        if not request.cause:
            add_event(db, "request_waits", PRIVACY_AGENT, None, None, about="account")
        request.cause = str(error)
        return None


def _require_own(db: Session, who: Subject, address: str) -> None:
    """The link proves only the address. Anyone can send another's CV with their own."""
    owners = [one.id for one in with_email(db, {address})]
    others = select(Application.id).where(
        Application.id.in_(who.applications), Application.candidate_id.not_in(owners)
    )
    if id := db.scalar(others.limit(1)):
        raise UserError(f"Application {id} may be theirs too, but has another address.")


def waiting(db: Session, *, to: Actor) -> list[DataRequest]:
    to.require("administer")
    return list(db.scalars(select(DataRequest).where(DataRequest.cause.is_not(None))))


def close(db: Session, id: int, *, by: Actor) -> None:
    by.require("administer")
    db.execute(delete(DataRequest).filter_by(id=id))
    add_event(db, "request_closed", by, None, None, request=id)
