"""Reading what is new in the mailbox. A mail and the place reached are stored together."""

import logging
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from threading import Event

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.connectors.mail import accounts, imap
from shortlist.connectors.mail.parsing import Parsed, fingerprint, parse
from shortlist.errors import StoreError, UnreadableError, UserError
from shortlist.hiring.events import add_event
from shortlist.hiring.inbox import filing, reading
from shortlist.hiring.inbox.tables import Incoming, IncomingFile, Mailbox
from shortlist.hiring.mail.outbox import MAIL_AGENT
from shortlist.settings import Connections
from shortlist.store.database import Database, is_outage, now
from shortlist.workers import Workers

STALE = timedelta(days=7)  # An older mail, as in a mailbox that is read for the first time.
OWN_FAULT = "Shortlist met a fault of its own with it. The worker's log has the details."

log = logging.getLogger(__name__)


class Poller:
    def __init__(self, database: Database, engine: Workers, stop: Event) -> None:
        self._database, self._engine, self._stop = database, engine, stop
        self._account: accounts.Account | None = None
        self._name = ""

    def poll(self) -> bool:
        """A chore."""
        if not Connections().imap_url:
            return False
        fault, uids = None, []
        try:
            self._account = account = self._account or accounts.imap_account()
            assert account
            self._name = f"{account.user} {account.host} {account.folder}"
            with imap.opened(account) as mailbox:
                with self._database.read() as db:
                    place = self._place(db)
                last = int(place.last_uid) if place.validity == mailbox.validity else 0
                for uid in (uids := mailbox.uids_after(last)):
                    if self._stop.is_set():
                        break
                    self._take(mailbox, uid)
        except StoreError:
            raise
        except UserError as error:
            fault = str(error)
        with self._database.write() as db:
            db.add(place := self._place(db))
            if fault and not place.fault:
                log.warning("%s", fault)
                add_event(db, "mailbox_failed", MAIL_AGENT, None, None)
            place.polled_at, place.fault = now(db), fault
        return bool(uids) and not fault

    def _place(self, db: Session) -> Mailbox:
        found = db.scalar(select(Mailbox).filter_by(name=self._name))
        return found or Mailbox(name=self._name, validity="", last_uid="0")

    def _take(self, mailbox: imap.Mailbox, uid: int) -> None:
        fetched, read = mailbox.fetch(uid), None
        known = select(Incoming.id).filter_by(fingerprint=fetched and fingerprint(fetched.content))
        with self._database.read() as db:
            is_new = not db.scalar(known)
        if fetched and is_new:
            read = self._read(fetched)
        with self._database.write() as db:
            db.add(place := self._place(db))
            place.validity, place.last_uid = mailbox.validity, str(uid)
            if fetched and read and not db.scalar(known):  # Another worker may have been quicker.
                _store(db, fetched, *read)

    def _read(self, fetched: imap.Fetched) -> tuple[Parsed, list[reading.File]]:
        """It notes a fault in `fetched`."""
        files = [] if fetched.fault else [reading.File("message.eml", fetched.content)]
        try:
            if not fetched.fault:
                return self._engine.call(partial(reading.read, fetched.content))
        except UnreadableError as error:
            fetched.fault = str(error)
        except UserError:
            raise  # The installation is at fault, so the mail is read again later.
        except Exception:
            log.exception("A mail could not be read.")
            fetched.fault = OWN_FAULT
        try:
            return self._engine.call(partial(parse, fetched.content, headers_only=True)), files
        except Exception:
            return Parsed(), files


def _store(db: Session, fetched: imap.Fetched, parsed: Parsed, files: list[reading.File]) -> None:
    mail = Incoming(
        fingerprint=fingerprint(fetched.content),
        kind="set_aside",
        waits=True,
        cause=fetched.fault,
        answerable=parsed.author == "person" and now(db) - fetched.arrived_at < STALE,
        received_at=fetched.arrived_at,
        files=[IncomingFile(**asdict(file)) for file in files],
        **parsed.model_dump(
            include={"address", "name", "subject", "text", "message_id", "references"}
        ),
    )
    db.add(mail)
    db.flush()
    if not fetched.fault:
        try:
            with db.begin_nested():
                filing.file(db, mail, parsed)
            return
        except Exception as error:
            if is_outage(error):
                raise
            if not isinstance(error, UserError):
                log.exception("Mail %d could not be filed.", mail.id)
            mail.cause = str(error) if isinstance(error, UserError) else OWN_FAULT
    mail.record(db, "mail_set_aside", MAIL_AGENT)
