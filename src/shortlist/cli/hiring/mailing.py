"""What the mail commands share."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shortlist.cli.hiring.session import MOST_NAMED, parse_id
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, system_user

if TYPE_CHECKING:
    from shortlist.hiring.mail.model import MailView, Wording

LARGEST_TEXT = 200_000  # Bytes.


def parse_mail_id(text: str) -> int:
    try:
        return parse_id(text)
    except typer.BadParameter:
        raise typer.BadParameter(
            "That is not a mail's id. `shortlist outbox list` and `shortlist inbox list` show them."
        ) from None


MailId = Annotated[int, typer.Argument(metavar="ID", parser=parse_mail_id, help="A mail's id.")]
MailIds = Annotated[
    list[int], typer.Argument(metavar="ID", parser=parse_mail_id, help="The ids of mails.")
]
OfJob = Annotated[
    int | None, typer.Option("--job", metavar="JOB", parser=parse_id, help="Only this job's.")
]
Subject = Annotated[str | None, typer.Option("--subject", metavar="TEXT", help="The subject.")]
Text = Annotated[str | None, typer.Option("--text", metavar="TEXT", help="The whole text.")]
TextFile = Annotated[
    Path | None, typer.Option("--text-file", metavar="FILE", help="The text, from a UTF-8 file.")
]


def given_text(text: str | None, file: Path | None) -> str | None:
    if file is None:
        return text
    if text is not None:
        raise UserError("Give either --text or --text-file.")
    with file.open("rb") as opened:
        content = opened.read(LARGEST_TEXT + 1)
    if len(content) > LARGEST_TEXT:
        raise UserError(f"{file} is too long for a mail. Shorten it.")
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise UserError(f"{file} is not plain text. Save it as UTF-8.") from error


def worded(subject: str | None, text: str | None, before: "Wording | None" = None) -> "Wording":
    """What is not given stays as it was `before`."""
    from shortlist.hiring.checking import checked
    from shortlist.hiring.mail.model import Wording

    if before is None and (subject is None or text is None):
        raise UserError("Give the mail a --subject, and a --text or --text-file.")
    if subject is None and text is None:
        raise UserError("Say what to change, with --subject, --text or --text-file.")
    kept = {"subject": before.subject, "body": before.body} if before else {}
    given = {key: new for key, new in (("subject", subject), ("body", text)) if new is not None}
    return checked(Wording, kept | given, "The mail")


def deliver(ids: list[int]) -> list["MailView"]:
    """Sends those that are approved, and warns of each that has not gone."""
    from shortlist.hiring.mail import queries, sending
    from shortlist.store.database import Database

    if not ids:
        return []
    with Database.open() as database:
        sending.send_now(database, ids)
        with database.read() as db:
            mails = queries.views(db, queries.get_mails(db, ids, to=Actor(system_user())))
    for mail_ids, status, cause in by_cause([mail for mail in mails if mail.status != "sent"]):
        outcome = "May not have been sent" if status in ("unknown", "sending") else "Not sent"
        warn(f"{outcome}: mail {mail_ids} ({status}). {cause}")
    return mails


def by_cause(mails: list["MailView"]) -> list[tuple[str, str, str]]:
    """Ids, status and cause, so that a thousand mails with one fault make one warning."""
    alike = defaultdict[tuple[str, str], list[str]](list)
    for mail in mails:
        alike[mail.status, mail.cause or ""].append(str(mail.id))
    found = []
    for (status, cause), ids in alike.items():
        more = f" and {len(ids) - MOST_NAMED:,} more" * (len(ids) > MOST_NAMED)
        found.append((", ".join(ids[:MOST_NAMED]) + more, status, cause))
    return found


def warn(message: str) -> None:
    from shortlist.cli.terminal import notify

    notify(f"Warning: {' '.join(message.split())}", style="yellow")
