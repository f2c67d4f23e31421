"""The outbox, as one person may see it."""

from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, func, select, true
from sqlalchemy.orm import Session, selectinload

from shortlist.errors import ForbiddenError, NotFoundError
from shortlist.hiring.actors import Actor, Permission
from shortlist.hiring.mail.fields import filled, plain_name
from shortlist.hiring.mail.model import TROUBLED, UNSENT, MailView, Wording
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.blind import MASK, veil_of
from shortlist.hiring.pipeline.queries import IDS_PER_QUERY
from shortlist.hiring.pipeline.tables import Application
from shortlist.settings import Connections, Settings

NO_SERVER = "No mail server is set. Set SHORTLIST_SMTP_URL, or download it and send it yourself."
NO_PUBLIC_URL = "It has a link, so it waits until SHORTLIST_PUBLIC_URL is set."
NEEDS_ATTENTION = Mail.status.in_(TROUBLED) & ~Mail.outdated
FOLDERS = {
    "drafts": Mail.status.in_(("draft", "held")),
    "queued": Mail.status.in_(("queued", "sending")),
    "attention": NEEDS_ATTENTION,
    "sent": Mail.status == "sent",
    "all": true(),
}


def visible_to(actor: Actor) -> ColumnElement[bool]:
    """An invitation or a reset is as good as a password, so only an admin sees one."""
    actor.require("manage")
    if actor.may("administer"):
        return true()
    if actor.may("recruit"):
        return Mail.job_id.is_not(None) | (Mail.user_id.is_(None) & (Mail.kind != "privacy"))
    return Mail.job_id.in_(actor.jobs)


def require(mails: Sequence[Mail], by: Actor) -> None:
    for mail in mails:
        otherwise: Permission = "administer" if mail.user_id else "recruit"
        if not (by.may("manage", mail.job_id) if mail.job_id else by.may(otherwise)):
            raise ForbiddenError("This mail is not of a job that you manage. Ask an admin.")


def get_mails(db: Session, ids: Iterable[int], *, to: Actor) -> list[Mail]:
    wanted, found = list(dict.fromkeys(ids)), dict[int, Mail]()
    for start in range(0, len(wanted), IDS_PER_QUERY):
        some = Mail.id.in_(wanted[start : start + IDS_PER_QUERY])
        found |= {mail.id: mail for mail in find(db, some, to=to)}
    if missing := [str(id) for id in wanted if id not in found]:
        raise NotFoundError(f"There is no mail {', '.join(missing[:10])}. The outbox has the ids.")
    return [found[id] for id in wanted]


def find(
    db: Session, *where: ColumnElement[bool], to: Actor, limit: int | None = None, offset: int = 0
) -> list[Mail]:
    """Newest first."""
    people = selectinload(Mail.application).selectinload(Application.candidate)
    query = select(Mail).where(visible_to(to), *where).options(people).order_by(Mail.id.desc())
    return list(db.scalars(query.limit(limit).offset(offset)))


def counts(db: Session, *where: ColumnElement[bool], to: Actor) -> dict[str, int]:
    """By folder."""
    query = select(*(func.count(Mail.id).filter(test) for test in FOLDERS.values()))
    return dict(zip(FOLDERS, db.execute(query.where(visible_to(to), *where)).one(), strict=True))


def views(db: Session, mails: Sequence[Mail]) -> list[MailView]:
    has_server, has_url = bool(Connections().smtp_url), bool(Settings().public_url)
    found = []
    for mail in mails:
        view = _view(db, mail)
        if view.status == "queued" and mail.needs_public_url and not has_url:
            view.status, view.cause = "held", NO_PUBLIC_URL
        elif view.status == "queued" and not has_server:
            view.cause = NO_SERVER
        found.append(view)
    return found


def wording(db: Session, mail: Mail) -> Wording:
    """To edit, with its marks."""
    veil = veil_of(db, mail.application)
    subject, body = (veil.cover(text) if veil else text for text in (mail.subject, mail.body))
    return Wording.model_construct(subject=subject, body=body)


def _view(db: Session, mail: Mail) -> MailView:
    address, name = mail.address, mail.name
    if mail.application and mail.follows_candidate and mail.status in UNSENT:
        address = mail.application.candidate.email
        name = plain_name(mail.application.candidate.name)
    subject, body, cause = filled(mail.subject, name), filled(mail.body, name), mail.cause
    if veil := veil_of(db, mail.application):
        subject, body = (veil.cover(filled(text, MASK)) for text in (mail.subject, mail.body))
        cause = cause and veil.cover(cause)
        if not mail.user_id:
            address, name = address and MASK, f"Candidate {mail.application_id}"
    own = {"to": address, "name": name, "subject": subject, "body": body, "cause": cause}
    own_ids = {"job": mail.job_id, "application": mail.application_id, "blind": bool(veil)}
    own_ids["polished"] = mail.unpolished is not None
    rest = MailView.model_fields.keys() - {*own, *own_ids}
    return MailView.model_validate({key: getattr(mail, key) for key in rest} | own | own_ids)
