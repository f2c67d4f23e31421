"""Sending what is due. A mail is marked before it goes, so a crash can never send it again."""

import logging
import time
from contextlib import closing
from datetime import timedelta
from email.message import EmailMessage
from threading import Event

from sqlalchemy import ColumnElement, func, select, true, update
from sqlalchemy.orm import Session

from shortlist.connectors.errors import LostReplyError, ServiceError, UnavailableError
from shortlist.connectors.mail import accounts
from shortlist.connectors.mail.composing import in_ascii
from shortlist.connectors.mail.smtp import Line, ServerError
from shortlist.errors import StoreError, UserError
from shortlist.hiring.mail import checks, envelopes, outbox, tracking
from shortlist.hiring.mail.outbox import MAIL_AGENT
from shortlist.hiring.mail.tables import NEEDS_PUBLIC_URL, Mail
from shortlist.hiring.pipeline import presence
from shortlist.settings import Connections, Settings
from shortlist.store.database import Database, now

RETRY_SECONDS = (2, 60, 300, 900, 3600, 4 * 3600, 12 * 3600)
SOON = timedelta(seconds=3)  # A command waits for a retry that is due within this.
PAUSE_AFTER_FAULT = 60  # Seconds.
MOST_A_CONNECTION = 100
ASK_THEM = "Look in the sent mail or ask them. Then mark it as sent, or send it again."

log = logging.getLogger(__name__)


class Sender:
    def __init__(
        self, database: Database, worker: str, stop: Event, only: ColumnElement[bool] | None = None
    ) -> None:
        self._database, self._worker, self._stop = database, worker, stop
        self._has_server = bool(Connections().smtp_url)
        self._queued = (Mail.status == "queued") & (true() if only is None else only)
        if not Settings().public_url:
            self._queued &= ~NEEDS_PUBLIC_URL
        self._account: accounts.Account | None = None
        self._resume_at = 0.0

    def send_some(self) -> bool:
        """A chore."""
        settle_interrupted(self._database, idle=self._worker)
        if not self._has_server or time.monotonic() < self._resume_at:
            return False
        with self._database.read() as db:
            retried = (Mail.attempt > 0) & (Mail.send_after <= now(db) + SOON)
            if not db.scalar(select(Mail.id).where(self._queued, _is_due(db) | retried).limit(1)):
                return False
        try:
            self._use_one_connection()
        except StoreError:
            raise
        except UserError as error:  # The server or a setting is at fault, and no one mail.
            self._resume_at = time.monotonic() + PAUSE_AFTER_FAULT
            log.warning("%s The mail stays in the outbox.", error)
            with self._database.write() as db:
                waiting = update(Mail).where(self._queued, _is_due(db))
                db.execute(waiting.values(cause=str(error)))
            return False
        return True

    def _use_one_connection(self) -> None:
        self._account = account = self._account or accounts.smtp_account()
        assert account
        rate, sender = accounts.mails_per_minute(account), accounts.sender()[1]
        Settings().public_origin()
        with self._database.read() as db:
            is_time = _has_room(db, rate) and self._next(db)
        if not is_time:
            self._stop.wait(0.5)
            return
        with closing(Line(account, sender.rpartition("@")[2])) as line:
            for _ in range(MOST_A_CONNECTION):
                if self._stop.is_set() or not (taken := self._take(rate)):
                    return
                if not self._send(line, sender, *taken):
                    return

    def _next(self, db: Session) -> Mail | None:
        due = select(Mail).where(self._queued, _is_due(db))
        # A password reset must not wait behind a batch.
        return db.scalar(due.order_by(Mail.kind != "account", Mail.send_after, Mail.id).limit(1))

    def _take(self, rate: int) -> tuple[Mail, EmailMessage] | None:
        with self._database.write() as db:
            presence.beat(db, self._worker)
            while _has_room(db, rate) and (mail := self._next(db)):
                if message := _ready(db, mail):
                    mail.status, mail.worker, mail.tried_at = "sending", self._worker, now(db)
                    mail.attempt += 1
                    return mail, message
        return None

    def _send(self, line: Line, sender: str, taken: Mail, message: EmailMessage) -> bool:
        """Returns whether the connection is fit for another."""
        fault, report = None, bool(Connections().imap_url)
        try:
            line.send(message, sender, in_ascii(taken.address or ""), report=report)
        except ServiceError as error:
            fault = error
        with self._database.write() as db:
            mail = db.get(Mail, taken.id)
            # If this worker was taken for dead, a person may have sent it again since.
            if mail and (fault is None or mail.tried_at == taken.tried_at):
                _record(db, mail, fault)
        if isinstance(fault, ServerError):
            raise fault
        return fault is None


def _is_due(db: Session) -> ColumnElement[bool]:
    return Mail.send_after <= now(db)


def _has_room(db: Session, rate: int) -> bool:
    lately = select(func.count(Mail.id)).where(Mail.tried_at > now(db) - timedelta(minutes=1))
    return not rate or db.execute(lately).scalar_one() < rate


def _ready(db: Session, mail: Mail) -> EmailMessage | None:
    """Much can have changed since it was approved."""
    is_readdressed = outbox.readdress(mail)
    if cause := checks.outdated(db, mail):
        outbox.withdraw(db, mail, cause, by=MAIL_AGENT)
    elif is_readdressed or checks.unfit(mail):
        outbox.review(mail)
        mail.cause = mail.cause or "Their address has changed. Approve it again."
    elif cause := checks.bad_address(mail.address):
        outbox.fail(db, mail, cause)
    else:
        try:
            mail.message_id = envelopes.message_id(mail)
            return envelopes.as_message(db, mail)
        except (UserError, ValueError) as error:
            outbox.fail(db, mail, f"It cannot be put together. {error}")
    return None


def _record(db: Session, mail: Mail, fault: ServiceError | None) -> None:
    if mail.status in ("sent", "bounced"):  # News of it came first.
        return
    if fault is None:
        tracking.sent(db, mail)
    elif isinstance(fault, LostReplyError):
        outbox.fail(db, mail, f"{fault} {ASK_THEM}", "unknown")
    elif isinstance(fault, ServerError):
        mail.status, mail.worker, mail.attempt = "queued", None, mail.attempt - 1
    elif isinstance(fault, UnavailableError) and 0 < mail.attempt <= len(RETRY_SECONDS):
        mail.status, mail.worker, mail.cause = "queued", None, str(fault)
        mail.send_after = now(db) + timedelta(seconds=RETRY_SECONDS[mail.attempt - 1])
    else:
        outbox.fail(db, mail, str(fault))


def settle_interrupted(database: Database, idle: str | None = None) -> None:
    """A mail that a dead worker was sending is unknown. `idle` names one that is sending none."""

    def interrupted(db: Session) -> list[Mail]:
        found = db.scalars(select(Mail).filter_by(status="sending")).all()
        at_work = presence.alive(db) - {idle} if found else set()
        return [mail for mail in found if mail.worker not in at_work]

    with database.read() as db:
        if not interrupted(db):
            return
    with database.write() as db:
        for mail in interrupted(db):
            outbox.fail(db, mail, f"Shortlist stopped while sending it. {ASK_THEM}", "unknown")


def send_now(database: Database, ids: list[int]) -> None:
    """For a command. It waits for the sending rate, and for what other workers have taken."""
    if not ids:
        return
    with presence.present(database) as name:
        sender = Sender(database, name, Event(), Mail.id.between(min(ids), max(ids)))
        while sender.send_some():
            pass
    while True:
        settle_interrupted(database)
        with database.read() as db:
            if set(db.scalars(select(Mail.id).filter_by(status="sending"))).isdisjoint(ids):
                return
        time.sleep(0.1)


def distrust_restored(db: Session) -> None:
    """What was waiting when a backup was made may have gone since."""
    if Connections().smtp_url or db.scalar(select(Mail.id).where(Mail.tried_at.is_not(None))):
        for mail in db.scalars(select(Mail).where(Mail.status.in_(("queued", "sending")))).all():
            outbox.fail(db, mail, f"It may have gone after the backup. {ASK_THEM}", "unknown")
        doubt = "It may have been approved and sent after the backup. Look in the sent mail first."
        db.execute(update(Mail).filter_by(status="draft").values(cause=doubt))
        db.execute(update(Mail).where(Mail.remind_at <= now(db)).values(remind_at=None))
