"""The notes that an application is owed. Each ends in a mark, by which it is found again."""

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from shortlist.hiring.mail.fields import filled
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.dossier import latest_assessment
from shortlist.hiring.pipeline.tables import Application
from shortlist.wording import SELDOM_WRITTEN, STATUSES, excerpt


def sent_to(application_id: object) -> ColumnElement[bool]:
    is_theirs = (Mail.application_id == application_id) & Mail.user_id.is_(None)
    return is_theirs & Mail.sent_at.is_not(None)


def assessment_note(db: Session, application: Application) -> tuple[str, str] | None:
    if not (found := latest_assessment(db, application)):
        return None
    lines = [
        f"Shortlist scores this {found.score:.0f} of 100, with {found.must_haves_met} of "
        f"{found.must_haves} must-haves. Its advice is: {found.advice}. A person decides.",
        *found.warnings,
        "",
    ]
    for asked, verdict in zip(found.requirements, found.verdicts, strict=True):
        is_excused = asked.assumed and verdict.status == "not_stated"
        reason = SELDOM_WRITTEN if is_excused else verdict.reason
        lines.append(f"{asked.text}: {STATUSES[verdict.status]}. {reason}")
        lines += [f"  “{excerpt(quote, 300)}”" for quote in verdict.quotes[:2]]
    stamp = f"{application.created_at:%y%m%d%H%M%S}"  # Another installation has the same ids.
    return f"[Shortlist assessment {found.id}-{stamp}]", excerpt("\n".join(lines), 20_000)


def mail_notes(db: Session, application: Application) -> list[tuple[str, str]]:
    """Without their private links."""
    return [
        (
            f"[Shortlist mail {mail.id}-{mail.created_at:%y%m%d%H%M%S}]",
            filled(f"Mailed on {mail.sent_at:%Y-%m-%d}: {mail.subject}\n\n{mail.body}", mail.name),
        )
        for mail in db.scalars(select(Mail).where(sent_to(application.id)).order_by(Mail.id))
    ]
