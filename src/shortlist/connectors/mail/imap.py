"""Reading a mailbox. Nothing in it is changed, not even marked as read."""

import imaplib
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from shortlist.connectors.errors import ServiceError, SignInError, UnavailableError
from shortlist.connectors.mail.accounts import Account

TIMEOUT = 60
LARGEST_MEGABYTES = 40  # A CV of 25 MB grows by a third in a mail.
_HEAD = 64 * 1024


@dataclass
class Fetched:
    content: bytes
    arrived_at: datetime
    fault: str | None = None  # If there is one, `content` is only its beginning.


class Mailbox:
    def __init__(self, imap: imaplib.IMAP4, folder: str) -> None:
        self._imap = imap
        if imap.select(_quoted(folder), readonly=True)[0] != "OK":
            raise ServiceError(f"The mailbox has no folder {folder}. Check SHORTLIST_IMAP_URL.")
        self.validity = (imap.response("UIDVALIDITY")[1][0] or b"").decode()

    def uids_after(self, last: int) -> list[int]:
        status, found = self._imap.uid("SEARCH", "UID", f"{last + 1}:*")
        if status != "OK":
            raise UnavailableError("The mailbox could not be searched.")
        # A server gives the newest one even if it is below the range.
        return sorted(
            uid for part in found for uid in map(int, (part or b"").split()) if uid > last
        )

    def fetch(self, uid: int) -> Fetched | None:
        """None if it has been deleted since."""
        facts = b" ".join(filter(None, self._fetch(uid, "RFC822.SIZE INTERNALDATE")))
        size = re.search(rb"RFC822\.SIZE (\d+)", facts)
        date = re.search(rb'INTERNALDATE " ?([^"]+)"', facts)
        if not (size and date):
            return None
        try:
            arrived_at = datetime.strptime(date[1].decode(), "%d-%b-%Y %H:%M:%S %z")
        except ValueError:
            arrived_at = datetime.now(UTC)
        is_large = int(size[1]) > LARGEST_MEGABYTES * 2**20
        parts = self._fetch(uid, "BODY.PEEK[]" + f"<0.{_HEAD}>" * is_large)
        content = next((part[1] for part in parts if isinstance(part, tuple)), b"")
        if is_large:
            fault = f"It is over the limit of {LARGEST_MEGABYTES} MB. Read it in the mailbox."
            return Fetched(content, arrived_at, fault)
        if not content:
            empty = "The server gave none of it. Look for it in the mailbox."
            return Fetched(facts, arrived_at, empty)
        return Fetched(content, arrived_at)

    def _fetch(self, uid: int, what: str) -> list[Any]:
        status, parts = self._imap.uid("FETCH", str(uid), f"({what})")
        if status != "OK" and "BODY" not in what:
            raise UnavailableError("The mailbox could not be read.")
        return parts if status == "OK" else []


@contextmanager
def opened(account: Account) -> Iterator[Mailbox]:
    place, tls = f"The mailbox at {account.host}:{account.port}", ssl.create_default_context()
    try:
        if account.implicit_tls:
            imap: imaplib.IMAP4 = imaplib.IMAP4_SSL(
                account.host, account.port, ssl_context=tls, timeout=TIMEOUT
            )
        else:
            imap = imaplib.IMAP4(account.host, account.port, TIMEOUT)
        try:
            if account.needs_starttls:
                imap.starttls(tls)
            _sign_in(imap, account, place)
            yield Mailbox(imap, account.folder)
        finally:
            with suppress(OSError, imaplib.IMAP4.error):
                imap.logout()
    except (OSError, UnicodeError, imaplib.IMAP4.error) as error:
        raise UnavailableError(
            f"{place} cannot be read: {str(error).rstrip('.')}. Check SHORTLIST_IMAP_URL."
        ) from error


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def _sign_in(imap: imaplib.IMAP4, account: Account, place: str) -> None:
    try:
        if account.tokens:
            first = account.xoauth2().encode()  # A challenge with a text means a refusal.
            imap.authenticate("XOAUTH2", lambda challenge: b"" if challenge else first)
        else:
            imap.login(_quoted(account.user or ""), account.password or "")
    except imaplib.IMAP4.abort:
        raise
    except imaplib.IMAP4.error as error:
        if account.tokens:
            account.tokens.forget()
        raise SignInError(f"{place} refuses the sign-in. Check SHORTLIST_IMAP_URL.") from error
