from sqlalchemy import case, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.feeds.tables import feeds_of
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail.queries import views
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.pipeline.blind import is_blind
from shortlist.hiring.pipeline.queries import applied
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.sourcing.model import COMPLETE, ProspectView, Sourcing
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.store.database import now

_TELLING = ("name", "email", "url", "headline", "colleague")


def sourcing(db: Session, job: Job) -> Sourcing:
    if not (feed := feeds_of(db, job.id).get("sourcing")):
        return Sourcing()
    is_due = bool(feed.due_at and feed.due_at <= now(db) and job.state == "open")
    known = {"terms": feed.terms, "ran_at": feed.ran_at, "error": feed.error, "running": is_due}
    return Sourcing.model_validate(known | feed.state)


def prospects(db: Session, job: Job, paging: Paging, *, to: Actor) -> Page[ProspectView]:
    """Those who have answered come first, and then the best."""
    to.require("manage", job.id)
    first = case({"answered": 0, "new": 1}, value=Prospect.state, else_=2)
    query = select(Prospect).filter_by(job_id=job.id).where(Prospect.state != "dismissed")
    query = query.order_by(first, Prospect.score.desc().nulls_last(), Prospect.id)
    some = db.scalars(paging.cut(query)).all()
    ids = applied(db, job.id, [one.email for one in some])
    return paging.page([_view(db, job, one, ids.get(one.email or "")) for one in some], db, query)


def _view(db: Session, job: Job, prospect: Prospect, application: int | None) -> ProspectView:
    view = ProspectView.model_validate(prospect)
    if application:  # As by the form.
        view.state, view.application_id = "applied", application
    if (
        job.blind
        and view.application_id
        and is_blind(db, db.get_one(Application, view.application_id))
    ):
        return view.model_copy(update=dict.fromkeys(_TELLING))
    view.advice = (prospect.assessment or {}).get("advice")
    view.evidence = evidence(db, job, prospect)
    view.needs_review = not prospect.email or (prospect.completeness or COMPLETE) < COMPLETE
    view.url = view.url if (view.url or "").startswith(("http://", "https://")) else None
    if mail := outreach_to(db, prospect):
        view.mail, view.mail_status = mail.id, views(db, [mail])[0].status
    return view


def outreach_to(db: Session, prospect: Prospect) -> Mail | None:
    theirs = select(Mail).filter_by(topic=prospect.topic, kind="outreach", address=prospect.email)
    return db.scalar(theirs.where(Mail.status != "withdrawn").order_by(Mail.id.desc()).limit(1))


def evidence(db: Session, job: Job, prospect: Prospect) -> list[tuple[str, str]]:
    if not (prospect.assessment and prospect.rubric_version):
        return []
    asked = get_rubric(db, job, prospect.rubric_version).requirements
    return [
        (requirement.text, verdict["quotes"][0])
        for requirement, verdict in zip(asked, prospect.assessment["verdicts"], strict=True)
        if verdict["status"] == "met" and verdict["quotes"]
    ]
