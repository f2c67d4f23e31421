"""Each event, signed as Standard Webhooks says. A receiver may get one twice, with the same id."""

import hmac
import json
import time
from base64 import b64decode, b64encode
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.connectors.errors import UnavailableError
from shortlist.connectors.http import Client
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import Event, last_event_id
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.pipeline.presence import claim
from shortlist.hiring.sync.tables import Delivery
from shortlist.store.database import Database, now

RETRY_SECONDS = (2, 4, 8, 60, 600, 3600, 6 * 3600, 24 * 3600)
TYPES = """job_added job_moved cv_received screened rescored advanced rejected withdrawn undone
    merged questions_answered interview_booked interview_moved interview_cancelled interview_missed
    interview_scored mail_sent mail_bounced erased""".split()


def _key(secret: str) -> bytes:
    """The standard's libraries write a key as "whsec_" and base64."""
    if not secret.startswith("whsec_"):
        return secret.encode()
    try:
        return b64decode(secret.removeprefix("whsec_") + "==")
    except ValueError as error:
        raise UserError("The signing secret is not base64 after “whsec_”.") from error


def post(access: dict[str, str], id: str, payload: dict[str, object]) -> None:
    body, stamp = json.dumps(payload), str(int(time.time()))
    signature = hmac.digest(_key(access["key"]), f"{id}.{stamp}.{body}".encode(), "sha256")
    headers = {"webhook-id": id, "webhook-timestamp": stamp, "Content-Type": "application/json"}
    headers["webhook-signature"] = f"v1,{b64encode(signature).decode()}"
    client = Client("The webhook", guarded=True, patient=False)
    client.send("POST", access["url"], content=body, headers=headers, writes=True)


def deliver_next(database: Database, worker: str) -> bool:
    """A chore."""
    with database.read() as db:
        if not (hook := integrations.find(db, "webhook")):
            return False
        has_news = hook.state["event"] < last_event_id(db)
    if has_news:
        with database.write() as db:
            _queue(db)
    if not (taken := claim(database, Delivery, worker)):
        return False
    fault = None
    try:
        with database.read() as db:
            event, access = db.get_one(Event, taken.event_id), integrations.access(db, "webhook")
        data = event.data | {"job": event.job_id, "application": event.application_id}
        post(
            access,
            f"event_{event.id}",
            {"type": event.type, "timestamp": event.at.isoformat(), "data": data},
        )
    except UserError as error:
        fault = error
    with database.write() as db:
        _record(db, db.get_one(Delivery, taken.id), fault)
    return fault is None


def _queue(db: Session) -> None:
    if hook := integrations.find(db, "webhook"):
        news = select(Event.id).where(Event.id > hook.state["event"], Event.type.in_(TYPES))
        db.add_all(
            Delivery(event_id=id, due_at=now(db))
            for id in db.scalars(news.order_by(Event.id)).all()
        )
        hook.state = hook.state | {"event": last_event_id(db)}


def _record(db: Session, delivery: Delivery, fault: UserError | None) -> None:
    delivery.error, delivery.tried_at = str(fault) if fault else None, now(db)
    delivery.worker = delivery.due_at = None
    if fault and delivery.attempt < len(RETRY_SECONDS):
        asked = fault.retry_after or 0 if isinstance(fault, UnavailableError) else 0
        wait = max(RETRY_SECONDS[delivery.attempt], min(asked, RETRY_SECONDS[-1]))
        delivery.due_at = now(db) + timedelta(seconds=wait)
    delivery.attempt += 1
    if hook := integrations.find(db, "webhook"):
        hook.ran_at, hook.error = now(db), delivery.error


def log(db: Session, *, to: Actor) -> list[tuple[Delivery, str]]:
    to.require("administer")
    query = select(Delivery, Event.type).join(Event).order_by(Delivery.id.desc()).limit(30)
    return [(delivery, type) for delivery, type in db.execute(query)]


def send_again(db: Session, *, by: Actor) -> None:
    by.require("administer")
    for delivery in db.scalars(select(Delivery).where(Delivery.error.is_not(None))):
        delivery.attempt, delivery.due_at = 0, now(db)
