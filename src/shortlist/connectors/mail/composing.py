"""A message from its parts. No text that is given can add a header."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import quote
from html import escape
from unicodedata import normalize

# Refolding would encode a long message id or URL, which other programs then cannot read.
POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
MOST_REFERENCES = 20


@dataclass
class Letter:
    sender: tuple[str, str] | None  # Each is a name and an address.
    to: tuple[str, str] | None
    subject: str
    body: str
    date: datetime
    message_id: str | None = None
    references: Sequence[str] = ()
    calendar: str | None = None
    pixel: str | None = None  # The URL of a picture that shows the mail was opened.
    headers: Mapping[str, str] = field(default_factory=dict)


def compose(letter: Letter) -> EmailMessage:
    message = EmailMessage(
        POLICY.clone(utf8=bool(letter.to and not in_ascii(letter.to[1]).isascii()))
    )
    for header, person in (("From", letter.sender), ("To", letter.to)):
        if person:
            message.set_raw(header, _mailbox(*person))
    message["Subject"], message["Date"] = _one_line(letter.subject), letter.date
    message.set_content(letter.body)
    if letter.pixel:
        text = re.sub(r"https?://[^\s<]+", r'<a href="\g<0>">\g<0></a>', escape(letter.body))
        picture = f'<img src="{escape(letter.pixel)}" width="1" height="1" alt="">'
        message.add_alternative(text.replace("\n", "<br>\n") + picture, "html")
    if letter.calendar and (method := re.search(r"(?m)^METHOD:(\w+)", letter.calendar)):
        message.add_alternative(
            letter.calendar, "calendar", cte="base64", params={"method": method[1]}
        )
    known = [id for id in letter.references if MESSAGE_ID.fullmatch(id)][-MOST_REFERENCES:]
    thread = {"In-Reply-To": known[-1], "References": "\n ".join(known)} if known else {}
    for name, value in {"Message-ID": letter.message_id, **thread, **letter.headers}.items():
        if value:
            message.set_raw(name, value)
    return message


def in_ascii(address: str) -> str:
    """As far as it can be: the part before the @ has no such form."""
    user, _, domain = address.rpartition("@")
    # Python's "idna" codec would turn straße.de into strasse.de, which may be someone else's.
    labels = (
        label if label.isascii() else f"xn--{label.lower().encode('punycode').decode()}"
        for label in normalize("NFKC", domain).split(".")
    )
    return f"{user}@{'.'.join(labels)}"


def _mailbox(name: str, address: str) -> str:
    """The library drops a long name's quotes as it folds it, and a comma then adds a recipient."""
    name, address = _one_line(name)[:200], in_ascii("".join(address.split()))
    shown = f'"{quote(name)}"' if name.isascii() else Header(name, "utf-8").encode()
    return f"{shown} <{address}>" if name else address


def _one_line(text: str) -> str:
    """An encoded word would be decoded on the way in, and could hold a line break."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).replace("=?", "= ?").split())
