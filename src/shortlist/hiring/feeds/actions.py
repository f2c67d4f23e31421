"""Turning a job's folders on and off."""

import re
from pathlib import Path
from typing import Any

from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.feeds.tables import Feed, feeds_of
from shortlist.hiring.integrations.actions import access
from shortlist.hiring.jobs.tables import Job
from shortlist.store.database import now


def set_feed(db: Session, job: Job, kind: str, terms: dict[str, Any] | None, *, by: Actor) -> Feed:
    """None turns it off. Otherwise it is due at once."""
    by.require("manage", job.id)
    feed = feeds_of(db, job.id).get(kind) or Feed(job_id=job.id, kind=kind, state={})
    if terms is not None:
        feed.terms, feed.due_at = terms, now(db)
        db.add(feed)
    elif feed.id:
        db.delete(feed)
    add_event(db, "job_edited", by, job.id, None, fields=[kind])
    return feed


def watch_folder(db: Session, job: Job, folder: Path | None, *, by: Actor) -> None:
    """For the command line alone, since a page never sets a path."""
    if folder and not folder.is_dir():
        raise UserError(f"There is no folder at {folder}. Check the path.")
    set_feed(db, job, "folder", {"path": str(folder.resolve())} if folder else None, by=by)


def watch_drive(db: Session, job: Job, link: str, *, by: Actor) -> None:
    """An empty link turns it off. It reads with an admin's account, so a manager may not aim it."""
    by.require("recruit")
    found = re.fullmatch(
        r"(?:https://\S*(?:/folders/|[?&]id=))?([\w-]{10,100})(?:[/?&#]\S*)?", link.strip()
    )
    if link.strip() and not found:
        raise UserError("That is no Drive folder. Paste the folder's link.")
    if found and "refresh_token" not in access(db, "google"):
        raise UserError("Drive is not connected. An admin can do that under Integrations.")
    set_feed(db, job, "drive", {"folder": found[1]} if found else None, by=by)
