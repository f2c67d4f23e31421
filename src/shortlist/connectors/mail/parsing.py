"""What a received message says, as plain text. Call it in a worker process."""

import hashlib
import mimetypes
import re
from collections.abc import Iterator
from contextlib import suppress
from email import errors, message_from_bytes, policy
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage, Message
from email.utils import getaddresses
from typing import Literal

import nh3
from charset_normalizer import from_bytes
from lxml import etree, html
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
_FINAL = re.compile(r"(?i)permanent|given up|giving up")
_ARRIVED = re.compile(r"(?i)\bsuccess|\b(?:was|has been) delivered")
_AS_TEXT = HeaderRegistry(use_default_map=False)


class Report(BaseModel):
    action: Literal["failed", "delayed", "relayed", "delivered"]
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
    own = re.findall(rb"(?im)^(?:message-id|from|date|subject):.*(?:\n[ \t].*)*", head)
    return hashlib.sha256(b"\n".join([*(sorted(own) or [head]), *body])).hexdigest()


def parse(content: bytes, *, headers_only: bool = False) -> Parsed:
    try:
        message = message_from_bytes(content, policy=policy.default)
        parsed = _headers(message)
        if not headers_only:
            _fill(parsed, message)
    # The standard parser meets odd input with all of these.
    except (
        ValueError,
        LookupError,
        AttributeError,
        TypeError,
        RecursionError,
        errors.MessageError,
        etree.LxmlError,
    ) as error:
        raise UnreadableError("It is malformed. Open it in a mail program.") from error
    return parsed


def _headers(message: Message) -> Parsed:
    # From the raw text, since the standard parser fails on odd addresses and loses 8-bit letters.
    def raw(name: str) -> str:
        values = [str(value) for key, value in message.raw_items() if key.lower() == name]
        content = " ".join(values)[:20_000].encode(errors="surrogateescape")
        return " ".join(_decode(content, "utf-8", message.get_content_charset(), "cp1252").split())

    def header(name: str) -> str:
        return _plain(raw(name))

    def ids(name: str) -> list[str]:
        return MESSAGE_ID.findall(raw(name))[-50:]

    senders = [pair for pair in getaddresses([raw("from")]) if "@" in pair[1]]
    name, address = senders[0] if senders else ("", "")
    parsed = Parsed(
        address=address[:320] or None,
        name=_plain(name) or None,
        to=header("to"),
        subject=header("subject"),
        message_id=next(iter(ids("message-id")), None),
        references=list(dict.fromkeys([*ids("references"), *ids("in-reply-to")])),
    )
    if (
        header("auto-submitted").lower().partition(";")[0] not in ("", "no")
        or header("return-path") == "<>"
        or message.get_content_type() == "multipart/report"
        or "x-autoreply" in message
        or header("precedence").lower() == "auto_reply"
        or _AWAY.match(parsed.subject)
    ):
        parsed.author = "machine"
    elif (
        "list-id" in message
        or header("precedence").lower() in ("bulk", "list", "junk")
        or _NOBODY.match(address)
    ):
        parsed.author = "bulk"
    return parsed


def _fill(parsed: Parsed, message: EmailMessage) -> None:
    parts = list(message.walk())
    if any(isinstance(defect, _BROKEN) for defect in message.defects):
        raise UnreadableError(
            "Its parts are not where it says they are. Open it in a mail program."
        )
    text = "\n\n".join(filter(None, _texts(message)))
    parsed.text = text[:LONGEST_TEXT] + _CUT * (len(text) > LONGEST_TEXT)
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
        elif _is_file(part):
            name = (
                part.get_filename()
                or f"file{mimetypes.guess_extension(part.get_content_type()) or ''}"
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
    return (
        bool(part.get_filename())
        or kind != "text"
        or part.get_content_disposition() == "attachment"
    )


def _report(parsed: Parsed, message: EmailMessage) -> Report | None:
    for block in message.walk() if message.get_content_subtype() == "report" else ():
        if action := str(block.get("action", "")).strip().lower():
            said = f"{block.get('status', '')} {block.get('diagnostic-code', '')}"
            known = action if action in ("failed", "delayed", "delivered") else "relayed"
            return Report.model_validate({"action": known, "cause": _brief(said)})
    if _DAEMON.match(parsed.address or "") or "x-failed-recipients" in message:
        code = re.search(r"\b5\d\d[ -].*", parsed.text)
        opening, action = f"{parsed.subject} {parsed.text[:500]}", "failed"
        if not (code or _FINAL.search(opening)):
            if _DELAYED.search(opening):
                action = "delayed"
            elif _ARRIVED.search(parsed.subject):
                action = "delivered"
        cause = _brief(code[0] if code else parsed.subject)
        return Report.model_validate({"action": action, "cause": cause})
    return None


def _returned_ids(part: Message) -> Iterator[str]:
    yield from MESSAGE_ID.findall(str(part.get("message-id", "")))
    if part.get_content_maintype() == "text":
        yield from re.findall(rf"(?i)message-id:\s*({MESSAGE_ID.pattern})", _decoded(part))


def _texts(part: Message) -> Iterator[str]:
    """All of them: a text may go on after a file, or be in a mail that is attached."""
    if not part.is_multipart():
        if part.get_content_type() in ("text/plain", "text/html") and not _is_file(part):
            yield _text(part)
        return
    inner = [one for one in part.get_payload() if isinstance(one, Message)]
    if part.get_content_subtype() == "alternative":
        yield next(filter(None, ("\n\n".join(_texts(one)).strip() for one in inner)), "")
        return
    for one in inner:
        if part.get_content_type() == "message/rfc822":
            head = _headers(one)
            yield f"Attached mail from {head.address or 'nobody'}: {head.subject}"
        yield from _texts(one)


def _text(part: Message) -> str:
    text = _decoded(part)
    if part.get_content_subtype() == "html":
        text = _without_markup(text)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.rstrip, text.splitlines()))).strip()


def _without_markup(markup: str) -> str:
    """A link keeps its address, and a quotation gets the mark that it would have in plain text."""
    clean = nh3.clean(markup, clean_content_tags={"script", "style", "title"})
    root = html.fragment_fromstring(re.sub(r"[\s\x00-\x1f]+", " ", clean), create_parent=True)
    for link in root.iter("a"):
        if (url := link.get("href", "")).startswith("http") and url not in link.text_content():
            link.tail = f" <{url}>{link.tail or ''}"
    for block in root.iter("br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "hr"):
        block.tail = f"\n{block.tail or ''}"
        if block.tag == "div" and block.getparent() is not None and block.getprevious() is None:
            block.text = "\n" * bool((block.getparent().text or "").strip()) + (block.text or "")
    for cell in root.iter("td", "th"):
        cell.tail = f" {cell.tail or ''}"
    for quoted in root.iter("blockquote"):
        quoted.text = f"\n> {quoted.text or ''}"
    return "\n".join(line.strip() for line in root.text_content().splitlines())


def _decoded(part: Message) -> str:
    return _decode(_bytes(part), part.get_content_charset(), "utf-8")


def _decode(content: bytes, *charsets: str | None) -> str:
    """By the first that fits. Programs that say Latin-1 write Windows' superset of it."""
    for charset in filter(None, charsets):
        with suppress(ValueError, LookupError):
            return _sound(content.decode("cp1252" if charset == "iso-8859-1" else charset))
    return _sound(str(from_bytes(content).best() or content.decode(errors="replace")))


def _plain(header: str) -> str:
    return " ".join(_sound(str(_AS_TEXT("subject", header))).split())[:1000]


def _bytes(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _sound(text: str) -> str:
    """Fit for a database and a terminal."""
    return re.sub(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]", "", text.encode(errors="replace").decode())


def _brief(text: str) -> str:
    return " ".join(_sound(text).split())[:300]
