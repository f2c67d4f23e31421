"""What a received message says, as plain text. Call it in a worker process."""

import hashlib
import mimetypes
import re
from collections.abc import Iterator
from email import errors, message_from_bytes, policy
from email.message import EmailMessage, Message
from email.utils import parseaddr
from typing import Literal

import nh3
from charset_normalizer import from_bytes
from lxml import html
from pydantic import BaseModel

from shortlist.connectors.mail.composing import MESSAGE_ID
from shortlist.errors import UnreadableError

LONGEST_TEXT, MOST_FILES = 100_000, 20
_CUT = "\n\n[The rest is left out here. The mailbox has all of it.]"
_BROKEN = errors.StartBoundaryNotFoundDefect, errors.NoBoundaryInMultipartDefect
_DAEMON = re.compile(r"(?i)(?:mailer-daemon|postmaster)@")
_NOBODY = re.compile(r"(?i)[\w.+-]*(?:no|do-?not)[-_.]?reply[\w.+-]*@")
_AWAY = re.compile(r"(?i)(?:auto(?:matic)?[ -]?(?:reply|response)|out of (?:the )?office)\b")
_DELAYED = re.compile(r"(?i)\bdelay|still trying|will (?:be )?retr|not yet been|warning")


class Report(BaseModel):
    action: Literal["failed", "delayed", "delivered"]
    cause: str


class Parsed(BaseModel):
    address: str | None = None
    name: str | None = None
    to: str = ""
    subject: str = ""
    text: str = ""
    message_id: str | None = None
    references: list[str] = []  # The parent's last.
    # bulk: a list or a job board passed it on, so a person may have written it.
    author: Literal["person", "bulk", "machine"] = "person"
    report: Report | None = None
    calendar: str | None = None
    files: list[tuple[str, bytes]] = []


def fingerprint(content: bytes) -> str:
    """The same for two deliveries of one mail, and not for two mails that share an id."""
    head, *body = re.split(rb"\r?\n\r?\n", content, maxsplit=1)
    own = re.findall(rb"(?im)^(?:message-id|from|date|subject):[^\r\n]*", head)
    return hashlib.sha256(b"\n".join([*(sorted(own) or [head]), *body])).hexdigest()


def parse(content: bytes, *, headers_only: bool = False) -> Parsed:
    try:
        message = message_from_bytes(content, policy=policy.default)
        parsed = _headers(message)
        if not headers_only:
            _fill(parsed, message)
    # The standard parser meets odd input with all of these.
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError) as error:
        raise UnreadableError("It is malformed. Open it in a mail program.") from error
    return parsed


def _headers(message: EmailMessage) -> Parsed:
    def header(name: str) -> str:
        return " ".join(_sound(str(message.get(name, ""))).split())[:1000]

    def ids(name: str) -> list[str]:
        raw = (str(value) for key, value in message.raw_items() if key.lower() == name)
        return MESSAGE_ID.findall(" ".join(raw))[-50:]

    name, address = parseaddr(header("from"))
    parsed = Parsed(
        address=address if "@" in address else None,
        name=name or None,
        to=header("to"),
        subject=header("subject"),
        message_id=next(iter(ids("message-id")), None),
        references=list(dict.fromkeys([*ids("references"), *ids("in-reply-to")])),
    )
    if (
        header("auto-submitted").lower().partition(";")[0] not in ("", "no")
        or header("return-path") == "<>"
        or "x-autoreply" in message
        or header("precedence").lower() == "auto_reply"
        or _AWAY.match(parsed.subject)
    ):
        parsed.author = "machine"
    elif "list-id" in message or header("precedence") or _NOBODY.match(address):
        parsed.author = "bulk"
    return parsed


def _fill(parsed: Parsed, message: EmailMessage) -> None:
    parts = list(message.walk())
    if any(isinstance(defect, _BROKEN) for defect in message.defects):
        raise UnreadableError(
            "Its parts are not where it says they are. Open it in a mail program."
        )
    if body := message.get_body(("plain", "html")):
        parsed.text = _text(body)
    if not parsed.text and (body := message.get_body(("html",))):
        parsed.text = _text(body)
    if report := _report(parsed, message):
        parsed.report, parsed.author = report, "machine"
        quoted = (_returned_ids(part) for part in parts[1:] or parts)
        parsed.references += [id for ids in quoted for id in ids][:50]
        return
    if not parsed.address:
        raise UnreadableError("It names no sender. Open it in a mail program.")
    for part in parts:
        if part.get_content_type() == "text/calendar":
            parsed.calendar = _decoded(part)[:LONGEST_TEXT]
        elif part is not body and _is_file(part):
            name = (
                part.get_filename() or f"file{mimetypes.guess_extension(part.get_content_type())}"
            )
            parsed.files.append((_sound(name)[-300:], _bytes(part)))
    if len(parsed.files) > MOST_FILES:
        raise UnreadableError(f"It has over {MOST_FILES} files. Save them from a mail program.")


def _is_file(part: Message) -> bool:
    kind = part.get_content_maintype()
    if part.is_multipart() or "signature" in part.get_content_subtype():
        return False
    if kind == "image" and "content-id" in part and part.get_content_disposition() != "attachment":
        return len(_bytes(part)) > 100_000  # A smaller one is a logo, and no photo of a CV.
    return bool(part.get_filename()) or kind == "application"


def _report(parsed: Parsed, message: EmailMessage) -> Report | None:
    for block in message.walk() if message.get_content_subtype() == "report" else ():
        if action := str(block.get("action", "")).strip().lower():
            said = f"{block.get('status', '')} {block.get('diagnostic-code', '')}"
            known = action if action in ("failed", "delayed") else "delivered"
            return Report.model_validate({"action": known, "cause": _brief(said)})
    if _DAEMON.match(parsed.address or "") or "x-failed-recipients" in message:
        code = re.search(r"\b5\d\d[ -].*", parsed.text)
        is_delay = not code and _DELAYED.search(f"{parsed.subject} {parsed.text[:500]}")
        cause = _brief(code[0] if code else parsed.subject)
        return Report(action="delayed" if is_delay else "failed", cause=cause)
    return None


def _returned_ids(part: Message) -> Iterator[str]:
    yield from MESSAGE_ID.findall(str(part.get("message-id", "")))
    if part.get_content_maintype() == "text":
        yield from re.findall(rf"(?i)message-id:\s*({MESSAGE_ID.pattern})", _decoded(part))


def _text(part: Message) -> str:
    text = _decoded(part)
    if part.get_content_subtype() == "html":
        text = _without_markup(text)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.rstrip, text.splitlines()))).strip()
    return text[:LONGEST_TEXT] + _CUT * (len(text) > LONGEST_TEXT)


def _without_markup(markup: str) -> str:
    """A link keeps its address, and a quotation gets the mark that it would have in plain text."""
    clean = nh3.clean(markup, clean_content_tags={"script", "style", "title"})
    root = html.fragment_fromstring(re.sub(r"[\s\x00-\x1f]+", " ", clean), create_parent=True)
    for link in root.iter("a"):
        if (url := link.get("href", "")).startswith("http") and url not in link.text_content():
            link.tail = f" <{url}>{link.tail or ''}"
    for block in root.iter("br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "hr"):
        block.tail = f"\n{block.tail or ''}"
    for quoted in root.iter("blockquote"):
        quoted.text = f"\n> {quoted.text or ''}"
    return "\n".join(line.strip() for line in root.text_content().splitlines())


def _decoded(part: Message) -> str:
    try:
        return _sound(_bytes(part).decode(part.get_content_charset() or "utf-8"))
    except (ValueError, LookupError):
        return str(from_bytes(_bytes(part)).best() or "")


def _bytes(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _sound(text: str) -> str:
    return text.encode(errors="replace").decode()


def _brief(text: str) -> str:
    return " ".join(_sound(text).split())[:300]
