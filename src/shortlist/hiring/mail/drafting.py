"""Drafts from templates."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.accounts.tables import Member, User
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import fields, outbox, templates
from shortlist.hiring.mail.model import LINK, MAYBE_SENT, UNSENT
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.blind import Veil
from shortlist.hiring.pipeline.queries import ranked
from shortlist.hiring.pipeline.tables import Application
from shortlist.settings import Settings

ONCE = ("acknowledgement", "outreach", "passed", "on_hold", "rejection", "offer", "hired")
AWAITING = ("outreach", "offer")
MOST_SUMMARISED = 50
_SOURCES = {
    **dict.fromkeys(("form", "mail"), "We have your details because you applied to us before."),
    **dict.fromkeys(
        ("upload", "pool", "import", "linkedin", "folder", "drive"),
        "We have your details from your CV, which we hold.",
    ),
}


def draft(
    db: Session,
    application: Application,
    kind: str,
    *,
    by: Actor,
    values: Mapping[str, str | None] = {},
    link: str | None = None,
    **columns: object,
) -> Mail:
    """To the candidate, unless `columns` give an `address` and a `name`.

    `values` are the kind's own fields. Of a kind in ONCE, an unsent one is returned instead.
    """
    candidate = application.candidate
    to = {"address": candidate.email, "name": fields.plain_name(candidate.name)}
    own = {"follows_candidate": "address" not in columns, "awaits_answer": kind in AWAITING}
    ids = {"application_id": application.id, "job_id": application.job_id}
    mail = Mail(kind=kind, **ids, **to | own | columns)
    twin = _twin(db, mail) if kind in ONCE else None
    if twin and twin.status in UNSENT and twin.application_id == application.id:
        return twin
    wording = templates.template(db, kind, fields.tone_of(application.job))
    known = fields.common(db, application.job, mail.name) | {"link": link and LINK}
    if templates.fields_of(wording) & {"skill", "quote"}:
        known["skill"], known["quote"] = next(iter(fields.evidence(db, application)), (None, None))
    known["source"] = _SOURCES.get(application.source)
    rendered = templates.render(wording, {**known, **values})
    mail.subject, mail.body = rendered.subject, rendered.body
    outbox.add(db, mail, by=by, link=link)
    if twin:
        mail.status = "held"
        mail.cause = f"Mail {twin.id} tells them the same. Discard this one, or edit it to send it."
    return mail


def draft_for_job(
    db: Session,
    job: Job,
    kind: str,
    values: Mapping[str, str | None],
    *,
    by: Actor,
    **columns: object,
) -> Mail:
    """To someone who has not applied. `columns` give their `address` and `name`."""
    mail = Mail(kind=kind, job_id=job.id, **columns)
    wording = templates.template(db, kind, fields.tone_of(job))
    text = templates.render(wording, {**fields.common(db, job, mail.name), **values})
    mail.subject, mail.body = text.subject, text.body
    return outbox.add(db, mail, by=by)


def _twin(db: Session, mail: Mail) -> Mail | None:
    """One person may have two applications that nobody has merged yet."""
    same = select(Mail).filter_by(kind=mail.kind, job_id=mail.job_id).order_by(Mail.id.desc())
    same = same.where(Mail.status.in_((*UNSENT, *MAYBE_SENT)))
    own = db.scalar(same.filter_by(application_id=mail.application_id).limit(1))
    if own or not mail.address:
        return own
    return db.scalar(same.filter_by(address=mail.address, name=mail.name).limit(1))


def hiring_managers(db: Session, job: Job) -> list[User]:
    query = select(User).filter_by(role="hiring_manager", active=True).join(Member)
    return list(db.scalars(query.filter_by(job_id=job.id).order_by(User.id)))


def summarise(
    db: Session, job: Job, *, top: int | None = None, to: Sequence[User] = (), by: Actor
) -> list[Mail]:
    """The best `top`, or the shortlist, for each of the job's hiring managers."""
    by.require("manage", job.id)
    if not (readers := list(to) or hiring_managers(db, job)):
        raise UserError(f"Job {job.id} has no hiring manager. Add one to its team first.")
    running = [row for row in ranked(db, job) if row.rank]
    chosen = (running[:top] if top else [r for r in running if r.shortlisted])[:MOST_SUMMARISED]
    if not chosen:
        raise UserError(f"Nobody has been screened for job {job.id} yet.")
    entries = []
    for row in chosen:
        application = db.get_one(Application, row.id)
        lines = [f"   {skill}: “{quote}”" for skill, quote in fields.evidence(db, application)[:3]]
        quotes = Veil(db, application).cover("\n".join(lines)) if row.blind else "\n".join(lines)
        who = fields.plain_name(row.name) or f"Candidate {row.id}"
        musts = f"{application.must_haves_met} of {application.must_haves} must-haves"
        entries.append(f"{row.rank}. {who}: score {row.score:.0f}, with {musts}\n{quotes}".strip())
    link = f"/jobs/{job.id}" if Settings().public_url else None
    wording, mails = templates.template(db, "summary", fields.tone_of(job)), []
    for user in readers:
        name = fields.plain_name(user.name)
        own = {"shortlist": "\n\n".join(entries), "link": link and LINK}
        text = dict(templates.render(wording, fields.common(db, job, name) | own))
        same = {"kind": "summary", "job_id": job.id, "user_id": user.id, **text}
        waiting = db.scalar(select(Mail).filter_by(**same).where(Mail.status.in_(UNSENT)))
        mail = Mail(address=user.email, name=name, mentions=[row.id for row in chosen], **same)
        mails.append(waiting or outbox.add(db, mail, by=by, link=link))
    return mails
