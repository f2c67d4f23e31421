"""What a person can do to mail. An action on several changes all of them, or none."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.checking import checked
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import checks, drafting, envelopes, outbox, tracking
from shortlist.hiring.mail.fields import job_mail, plain_name
from shortlist.hiring.mail.model import TROUBLED, UNSENT, JobMail, Wording
from shortlist.hiring.mail.queries import require
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.decisions import refuse, require_managed
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application
from shortlist.store.database import now

DOUBLE_CLICK = timedelta(minutes=10)


def set_job_mail(db: Session, job: Job, changes: Mapping[str, object], *, by: Actor) -> None:
    by.require("recruit")
    before = job_mail(job)
    if (after := checked(JobMail, dict(before) | dict(changes), "The job")) != before:
        job.mail = after.model_dump()
        add_event(db, "job_edited", by, job.id, None, fields=["mail"])


def draft(db: Session, applications: Sequence[Application], kind: str, *, by: Actor) -> list[Mail]:
    require_managed(applications, by)
    if kind not in drafting.ONCE:
        raise UserError(f"Choose one of these kinds: {', '.join(drafting.ONCE)}.")
    refuse([_no_draft(db, application, kind) for application in applications])
    return [drafting.draft(db, application, kind, by=by) for application in applications]


def _no_draft(db: Session, application: Application, kind: str) -> str | None:
    require_unmerged(application)
    cause = checks.untrue(db, kind, application)
    if kind == "outreach" and checks.is_unsubscribed(db, application.candidate.email):
        cause = "They have unsubscribed."
    return cause and f"Application {application.id}: {cause}"


def write(
    db: Session,
    applications: Sequence[Application],
    wording: Wording,
    *,
    by: Actor,
    awaits_answer: bool = False,
    **columns: object,
) -> list[Mail]:
    """In a person's own words. For a reply, `columns` give `address`, `name` and `references`."""
    require_managed(applications, by)
    mails, wording = [], _tidy(wording)
    for application in applications:
        require_unmerged(application)
        same = {"kind": "free", "application_id": application.id, **dict(wording)}
        lately = select(Mail).filter_by(**same).where(Mail.created_at > now(db) - DOUBLE_CLICK)
        candidate = application.candidate
        to = {"address": candidate.email, "name": plain_name(candidate.name)} | columns
        mail = Mail(job_id=application.job_id, awaits_answer=awaits_answer, **same, **to)
        mail.follows_candidate = "address" not in columns
        twin = db.scalar(lately.filter_by(outdated=False, address=mail.address))
        mails.append(twin or outbox.add(db, mail, by=by))
    return mails


def _tidy(wording: Wording) -> Wording:
    subject, body = " ".join(wording.subject.split()), wording.body.replace("\r\n", "\n")
    return Wording.model_construct(subject=subject, body=body)


def edit(
    db: Session, mail: Mail, wording: Wording, *, by: Actor, version: int | None = None
) -> None:
    """An approved one becomes a draft again."""
    require([mail], by)
    refuse([_changed(mail, version), None if mail.status in UNSENT else _is_past(mail)])
    wording = _tidy(wording)
    mail.subject, mail.body = wording.subject, wording.body
    mail.version += 1
    outbox.readdress(mail)
    outbox.review(mail)
    mail.record(db, "mail_edited", by)


def unpolish(db: Session, mail: Mail, *, by: Actor) -> None:
    if mail.unpolished is None:
        raise UserError(f"No model has reworded mail {mail.id}, so it has no earlier text.")
    edit(db, mail, Wording.model_construct(subject=mail.subject, body=mail.unpolished), by=by)
    mail.unpolished = None


def approve(
    db: Session,
    mails: Sequence[Mail],
    *,
    by: Actor,
    at_once: bool = False,
    versions: Mapping[int, int] = {},
) -> list[Mail]:
    """Returns those that it queued. Approving again changes nothing, unless `at_once` hurries it.

    `versions` are those that the person saw.
    """
    by.require_person()
    require(mails, by)
    drafts = [mail for mail in mails if mail.status == "draft"]
    for mail in drafts:
        outbox.readdress(mail)
    refuse([_changed(mail, versions.get(mail.id)) or _obstacle(db, mail) for mail in mails])
    for mail in drafts:
        waits = mail.kind == "rejection" and not at_once
        outbox.queue(db, mail, by=by, wait=outbox.UNDO_WINDOW * waits)
    for mail in mails:
        if at_once and mail.status == "queued":
            mail.send_after = now(db)
    return drafts


def approvable(db: Session, mails: Sequence[Mail]) -> list[Mail]:
    """For "approve all", which leaves out what `approve` would refuse."""
    return [m for m in mails if m.status in ("draft", "queued") and not _obstacle(db, m)]


def _obstacle(db: Session, mail: Mail) -> str | None:
    if mail.status in ("held", "withdrawn"):
        return f"Mail {mail.id} is {mail.status}. {mail.cause}"
    cause = mail.status == "draft" and (checks.outdated(db, mail) or checks.unfit(mail))
    return f"Mail {mail.id} cannot go. {cause}" if cause else None


def discard(db: Session, mails: Sequence[Mail], *, by: Actor) -> None:
    require(mails, by)
    refuse([_is_past(m) for m in mails if m.status not in (*UNSENT, *TROUBLED, "withdrawn")])
    for mail in mails:
        if mail.status in ("unknown", "bounced"):  # It stays what it is, but needs no attention.
            mail.outdated = True
            mail.record(db, "mail_dismissed", by)
        else:
            outbox.withdraw(db, mail, "A person discarded it.", by=by)


def retry(db: Session, mails: Sequence[Mail], *, by: Actor) -> None:
    """For an unknown one, the person takes the risk that it arrives twice."""
    by.require_person()
    require(mails, by)
    troubled = [mail for mail in mails if mail.status in TROUBLED]
    refuse([_is_past(mail) for mail in mails if mail.status in ("draft", "held", "withdrawn")])
    refuse([(why := checks.outdated(db, m)) and f"Mail {m.id} cannot go. {why}" for m in troubled])
    for mail in troubled:
        outbox.readdress(mail)
        outbox.queue(db, mail, by=by)


def mark_sent(db: Session, mails: Sequence[Mail], *, by: Actor) -> None:
    """A person sent the .eml file themselves, or found that an unknown one did arrive."""
    by.require_person()
    require(mails, by)
    refuse([_is_past(m) for m in mails if m.status not in (*UNSENT, "unknown", "sent")])
    for mail in mails:
        if mail.status != "sent":
            if mail.status in UNSENT:
                outbox.readdress(mail)
            mail.message_id = envelopes.message_id(mail)  # The file's, which a reply will name.
            tracking.sent(db, mail, by=by)


def _changed(mail: Mail, version: int | None) -> str | None:
    is_other = version is not None and version != mail.version
    return f"Mail {mail.id} has just been edited. Read it again." if is_other else None


def _is_past(mail: Mail) -> str:
    return f"Mail {mail.id} is {mail.status}, so that cannot be done to it."
