"""Which way a change of stage goes. One that came from the ATS is never sent back."""

from sqlalchemy.orm import Session

from shortlist.connectors.ats.base import CLOSE
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import history
from shortlist.hiring.mail.outbox import UNDO_WINDOW
from shortlist.hiring.pipeline import decisions
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.sync.systems import SYNC_AGENT
from shortlist.hiring.sync.tables import Link
from shortlist.store.database import now

MAPPED = ("screened", "questions", "interview", "offer", "hired", "rejected", "withdrawn")


def theirs(link: Link) -> str | None:
    """Their stage in our terms, if it has one."""
    if link.remote_stage in ("rejected", "hired"):
        return link.remote_stage
    mapping = link.remote_job.stage_map
    return next((stage for stage in MAPPED if mapping.get(stage, "") == link.remote_stage), None)


def agree(link: Link) -> bool:
    stage = link.application.stage
    is_out = stage == "withdrawn" and link.remote_stage == "rejected"
    return (
        is_out
        or stage == theirs(link)
        or link.remote_job.stage_map.get(stage, "") == link.remote_stage
    )


def outgoing(db: Session, link: Link) -> str | None:
    """Their stage to move it to, once the move here can no longer be undone unseen."""
    application, job = link.application, link.remote_job
    if not job.moves or application.stage in ("applied", link.stage) or agree(link):
        return None
    last = decisions.last_change(history(db, application.id))
    if last and now(db) - last.at < UNDO_WINDOW:
        return None
    target: str | None = job.stage_map.get(application.stage)
    return target


def take_theirs(db: Session, link: Link) -> None:
    """If only they have changed, we follow. If both have, a person chooses."""
    application, target = link.application, theirs(link)
    if agree(link):
        link.stage, link.agreed_stage = application.stage, link.remote_stage
    elif link.remote_stage == link.agreed_stage:
        return
    elif application.stage not in ("applied", link.stage):
        title = link.remote_job.stages.get(link.remote_stage or "", link.remote_stage)
        halt(db, link, "conflict", f"It is at {application.stage} here, and at {title} there.")
    elif target is None:
        link.agreed_stage = link.remote_stage
    elif application.stage != "applied" or target not in OPEN:  # Otherwise it is screened first.
        who = Actor(f"someone in {link.service.title()}")
        decisions.change_stage(db, application, to=target, by=who, reason="Changed in the ATS")
        link.stage, link.agreed_stage = target, link.remote_stage


def has_moved(link: Link, stage: str, target: str) -> None:
    closed = "hired" if stage == "hired" else "rejected"
    link.remote_stage = link.agreed_stage = (
        closed if target.startswith(CLOSE) or stage == "hired" else target
    )
    link.stage = stage


def halt(db: Session, link: Link, waits_for: str, cause: str) -> None:
    if link.waits_for != waits_for:
        link.application.record(db, "sync_halted", SYNC_AGENT, why=waits_for)
    link.waits_for, link.cause = waits_for, cause
