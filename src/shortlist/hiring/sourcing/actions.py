"""What the team does with prospects."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.feeds.actions import set_feed
from shortlist.hiring.feeds.tables import feeds_of
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import checks, outbox
from shortlist.hiring.mail.drafting import draft_for_job
from shortlist.hiring.mail.fields import plain_name
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline import intake
from shortlist.hiring.pipeline.decisions import refuse
from shortlist.hiring.pipeline.queries import applied
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.search.actions import add_past_applicant
from shortlist.hiring.sourcing.model import Terms
from shortlist.hiring.sourcing.prospects import cv_of
from shortlist.hiring.sourcing.queries import evidence, outreach_to
from shortlist.hiring.sourcing.tables import Prospect


def start(db: Session, job: Job, terms: Terms | None = None, *, by: Actor) -> None:
    """A worker runs it. It searches every job's past applicants, so a manager may not."""
    by.require("recruit")
    intake.require_open(job)
    before = feeds_of(db, job.id).get("sourcing")
    terms = terms or Terms.model_validate(before.terms if before else {})
    set_feed(db, job, "sourcing", terms.model_dump(), by=by)


def get_prospects(db: Session, job: Job, ids: Sequence[int], *, to: Actor) -> list[Prospect]:
    to.require("manage", job.id)
    found = db.scalars(select(Prospect).filter_by(job_id=job.id).where(Prospect.id.in_(ids))).all()
    if not ids:
        raise UserError("Choose some prospects first. Nothing was changed.")
    if missing := set(ids) - {one.id for one in found}:
        raise NotFoundError(f"This job has no prospect {min(missing)}.")
    return list(found)


def reach_out(db: Session, job: Job, ids: Sequence[int], *, by: Actor) -> list[Mail]:
    """Drafts, and only one for each."""
    chosen = get_prospects(db, job, ids, to=by)
    refuse([(cause := _obstacle(db, one)) and f"{one.name or one.id}: {cause}" for one in chosen])
    mails = []
    for one in chosen:
        # A web page's words may not be their own.
        skill, quote = next(iter(evidence(db, job, one) * (one.source != "web")), (None, None))
        values = {"skill": skill, "quote": quote, "source": _origin(one)}
        to = {"address": one.email, "name": plain_name(one.name), "topic": one.topic}
        mail = outreach_to(db, one)
        mails.append(
            mail or draft_for_job(db, job, "outreach", values, by=by, awaits_answer=True, **to)
        )
    return mails


def _obstacle(db: Session, prospect: Prospect) -> str | None:
    if prospect.state != "new":
        return f"They are marked as {prospect.state}."
    if applied(db, prospect.job_id, [prospect.email]):
        return "They have applied."
    if checks.is_unsubscribed(db, prospect.email):
        return "They have unsubscribed."
    return None if prospect.email else "No address is known. Add one first."


def _origin(prospect: Prospect) -> str:
    if prospect.source == "linkedin":
        who = f"our colleague {prospect.colleague}"
        return f"We have your details from LinkedIn, where you are connected to {who}."
    if prospect.source == "web":
        return (
            f"We found your details on a public page, at {urlsplit(prospect.url or '').hostname}."
        )
    return "We have your details because you were a candidate with us before."


def set_address(db: Session, job: Job, id: int, email: str, *, by: Actor) -> None:
    [prospect] = get_prospects(db, job, [id], to=by)
    if checks.bad_address(email := email.strip().lower()):
        raise UserError("The address must look like name@example.com.")
    outbox.withdraw_topic(db, prospect.topic, "Their address has changed.")
    prospect.email, prospect.rubric_version = email, None
    add_event(db, "prospect_changed", by, job.id, None, prospect=id, what="address")


def dismiss(db: Session, job: Job, ids: Sequence[int], *, by: Actor) -> None:
    """They stay on record, so that no search brings them back."""
    for one in get_prospects(db, job, ids, to=by):
        if one.state != "applied":
            one.state = "dismissed"
            outbox.withdraw_topic(db, one.topic, "The prospect was dismissed.")
            add_event(db, "prospect_changed", by, job.id, None, prospect=one.id, what="dismissed")


def make_applicants(db: Session, job: Job, ids: Sequence[int], *, by: Actor) -> None:
    """A person says that they have answered, and want to be considered."""
    by.require_person()
    for one in get_prospects(db, job, ids, to=by):
        if one.state == "applied":
            continue
        id = applied(db, job.id, [one.email]).get(one.email or "")
        if not id and one.past_id:
            past = db.get_one(Application, one.past_id).carrier(db)
            id = add_past_applicant(db, job, past, by=by)[0].id
        elif not id:
            content, name = cv_of(db, one)
            arrival = intake.Arrival(name, content, one.name, one.email)
            [(id, _)] = intake.receive_many(db, job, [arrival], "sourcing", by=by)
        if id is None:
            raise UserError(intake.ERASED)
        has_applied(db, one, db.get_one(Application, id))


def has_applied(db: Session, prospect: Prospect, application: Application) -> None:
    prospect.state, prospect.application_id = "applied", application.id
    for mail in db.scalars(select(Mail).filter_by(topic=prospect.topic)):
        mail.application_id = application.id
    outbox.withdraw_topic(db, prospect.topic, "They have applied.")


def note_answer(db: Session, outreach: Mail, application: Application | None) -> None:
    """A reply may be a no, so only one with a CV has made an application."""
    kind, _, id = (outreach.topic or "").partition(" ")
    prospect = db.get(Prospect, int(id)) if kind == "prospect" else None
    if prospect and prospect.state != "applied":
        prospect.state = "answered"
        if application and application.job_id == prospect.job_id:
            has_applied(db, prospect, application)
