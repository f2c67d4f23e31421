"""Mail in a terminal. Anyone can write to the inbox, so every text goes through `printable`."""

from collections.abc import Sequence

import typer

from shortlist.cli.hiring.print_lists import table
from shortlist.cli.terminal import print_json
from shortlist.hiring.inbox.model import IncomingView
from shortlist.hiring.mail.model import KINDS, MailView, Messages
from shortlist.hiring.mail.tables import Mail
from shortlist.wording import count, printable


def print_letter(fields: dict[str, object], text: str = "") -> None:
    """The text is indented, so that no line of it can pass for a field."""
    lines = [f"{label:<13}{printable(str(value))}" for label, value in fields.items() if value]
    lines += ["", *(f"  {printable(line)}".rstrip() for line in text.splitlines())] * bool(text)
    typer.echo("\n".join(lines))


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]], otherwise: str) -> None:
    cells = [[printable(str(cell or "")) for cell in row] for row in rows]
    typer.echo("\n".join(table(header, cells)) if cells else otherwise)


def print_mails(mails: list[MailView], as_json: bool, otherwise: str = "No mail.") -> None:
    if as_json:
        print_json(Messages(messages=mails))
        return
    rows = [(m.id, m.status, m.application, m.to, m.subject, m.cause) for m in mails]
    print_table(("Mail", "Status", "Application", "To", "Subject", "Cause"), rows, otherwise)


def print_drafts(mails: list[MailView], as_json: bool) -> None:
    print_mails(mails, as_json)
    if not as_json and (ids := [mail.id for mail in mails if mail.status == "draft"]):
        typer.echo(f"Nothing is sent yet. {_how_to_send(ids)}")


def print_drafted(mails: Sequence[Mail]) -> None:
    """After a decision, which has drafted them."""
    if ids := [mail.id for mail in mails if mail.status == "draft"]:
        typer.echo(f"Drafted {count(len(ids), f'{mails[0].kind} mail')}. {_how_to_send(ids)}")
    for mail in mails:
        if mail.status == "held":
            typer.echo(printable(f"Mail {mail.id} is drafted, but held. {mail.cause}"))


def _how_to_send(ids: Sequence[int]) -> str:
    return (
        f"To read: shortlist outbox show {ids[0]}. "
        f"To send: shortlist outbox approve {' '.join(map(str, ids))}"
    )


def print_mail(mail: MailView, as_json: bool) -> None:
    if as_json:
        print_json(mail)
        return
    times = {
        "Sent": mail.sent_at,
        "Delivered": mail.delivered_at,
        "Opened": mail.opened_at,
        "Link used": mail.link_used_at,
        "Answered": mail.answered_at,
    }
    fields: dict[str, object] = {
        "Mail": f"{mail.id}: {KINDS.get(mail.kind, mail.kind)}",
        "Status": mail.status,
        "Cause": mail.cause,
        "Application": mail.application,
        **{label: at and f"{at:%Y-%m-%d %H:%M} UTC" for label, at in times.items()},
        "To": f"{mail.name or ''} <{mail.to or 'no address'}>",
        "Subject": mail.subject,
    }
    print_letter(fields, mail.body)


def print_incoming(mail: IncomingView) -> None:
    fields: dict[str, object] = {
        "Mail": f"{mail.id}: {mail.kind}{', waits for a person' * mail.waits}",
        "Cause": mail.cause,
        "Application": mail.application,
        "Received": f"{mail.received_at:%Y-%m-%d %H:%M} UTC",
        **{f"File {file.id}": f"{file.name} ({file.role})" for file in mail.files},
        "From": f"{mail.name or ''} <{mail.sender or 'no address'}>",
        "Subject": mail.subject,
    }
    print_letter(fields, mail.text)
