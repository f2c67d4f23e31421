"""Which way a change of stage goes. One that came from the ATS is never sent back."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.connectors.ats.base import CLOSE, HIRED
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import history
from shortlist.hiring.mail.outbox import UNDO_WINDOW
from shortlist.hiring.mail.routine import is_mailed_here
from shortlist.hiring.pipeline import decisions
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.sync.systems import SYNC_AGENT
from shortlist.hiring.sync.tables import Link
from shortlist.store.database import now

MAPPED = ("screened", "questions", "interview", "offer", "hired", "rejected", "withdrawn")
ORPHAN = "The ATS no longer has it for this job. Send it again to create it there, or leave it."


def ours(link: Link) -> str:
    """Being screened is no move."""
    return "screened" if link.application.stage == "applied" else link.application.stage


def theirs(link: Link) -> str | None:
    """Their stage in our terms, if it has one."""
    if link.remote_stage in ("rejected", "hired"):
        return link.remote_stage
    mapping = link.remote_job.stage_map
    return next((stage for stage in MAPPED if mapping.get(stage, "") == link.remote_stage), None)


def agree(link: Link) -> bool:
    stage = ours(link)
    is_out = stage == "withdrawn" and link.remote_stage == "rejected"
    return (
        is_out
        or stage == theirs(link)
        or link.remote_job.stage_map.get(stage, "") == link.remote_stage
    )


def outgoing(db: Session, link: Link) -> str | None:
    """Their stage to move it to, once the move here can no longer be undone unseen."""
    application, job = link.application, link.remote_job
    if not job.moves or ours(link) == link.stage or agree(link):
        return None
    last = decisions.last_change(history(db, application.id))
    if last and now(db) - last.at < UNDO_WINDOW:
        return None
    target: str | None = job.stage_map.get(application.stage)
    return target


def twins(db: Session, link: Link) -> list[Link]:
    """Someone who applied twice there has one application here, with two links."""
    same = select(Link).filter_by(
        remote_job_id=link.remote_job_id, application_id=link.application_id
    )
    return list(db.scalars(same.where(Link.id != link.id, Link.remote_id.is_not(None))))


def is_idle(db: Session, link: Link) -> bool:
    """Rejecting one of two twins there is tidying up, and no decision about the person."""
    if link.waits_for or link.application.merged_into_id:
        return True
    is_out = link.remote_stage == "rejected"
    return is_out and any(twin.remote_stage != "rejected" for twin in twins(db, link))


def begin(db: Session, link: Link, remote_stage: str) -> None:
    """It has just been found there, or created."""
    link.remote_stage, link.waits_for, link.cause = remote_stage, None, None
    if link.was_sent and remote_stage not in ("rejected", "hired"):
        link.agreed_stage = remote_stage
    else:
        meet(db, link)


def meet(db: Session, link: Link) -> None:
    """Each side had it before they were linked, so neither stage is known to be the newer."""
    link.stage, link.agreed_stage = "screened", None
    if is_idle(db, link) or agree(link):
        return
    if theirs(link) == "screened" and ours(link) in OPEN:
        link.agreed_stage = link.remote_stage
    elif ours(link) != "screened" or link.remote_stage in ("rejected", "hired"):
        _ask(db, link)


def take_theirs(db: Session, link: Link) -> None:
    """If only they have changed, we follow. If both have, a person chooses."""
    application, target = link.application, theirs(link)
    if is_idle(db, link):
        return
    if agree(link):
        link.stage, link.agreed_stage = ours(link), link.remote_stage
    elif link.remote_stage == link.agreed_stage:
        return
    elif ours(link) != link.stage:
        _ask(db, link)
    elif target is None:
        link.agreed_stage = link.remote_stage
    elif application.stage != "applied" or target not in OPEN:  # Otherwise it is screened first.
        who = Actor(f"someone in {link.service.title()}")
        decisions.change_stage(
            db,
            application,
            to=target,
            by=who,
            reason="Changed in the ATS",
            begins_round=is_mailed_here(application),
        )
        link.agreed_stage = link.remote_stage
        for one in (link, *twins(db, link)):
            one.stage = target


def _ask(db: Session, link: Link) -> None:
    title = link.remote_job.stages.get(link.remote_stage or "", link.remote_stage)
    halt(db, link, "conflict", f"It is at {link.application.stage} here, and at {title} there.")


def has_moved(link: Link, stage: str, target: str) -> None:
    link.remote_stage = link.agreed_stage = "rejected" if target.startswith(CLOSE) else target
    link.stage = stage


def fits(stage: str, target: str) -> bool:
    """Whether one of ours may be mapped to this one of theirs."""
    if target.startswith(CLOSE):
        return stage in ("rejected", "withdrawn")
    return target != HIRED or stage == "hired"


def halt(db: Session, link: Link, waits_for: str, cause: str) -> None:
    if link.waits_for != waits_for:
        link.application.record(db, "sync_halted", SYNC_AGENT, why=waits_for)
    link.waits_for, link.cause = waits_for, cause
