"""Running the feeds that are due."""

from datetime import timedelta

from sqlalchemy import select

from shortlist.errors import StoreError, UserError
from shortlist.hiring.events import add_event
from shortlist.hiring.feeds import folders
from shortlist.hiring.feeds.tables import Feed
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.presence import claim
from shortlist.hiring.sourcing.agent import source
from shortlist.store.database import Database, now
from shortlist.workers import Workers

AFTER_A_FAULT = {"folder": 10, "drive": 300, "sourcing": 3600}  # Seconds.


def feed_next(database: Database, engine: Workers, worker: str, *kinds: str) -> bool:
    """A chore."""
    is_open = Feed.job_id.in_(select(Job.id).filter_by(state="open"))
    if not (feed := claim(database, Feed, worker, is_open, Feed.kind.in_(kinds))):
        return False
    fault, wait = None, AFTER_A_FAULT[feed.kind] * 1.0
    try:
        if feed.kind == "sourcing":
            wait = feed.terms["every_days"] * 86_400
            source(database, engine, feed)
        else:
            wait = (folders.read_folder if feed.kind == "folder" else folders.read_drive)(
                database, feed
            )
    except StoreError:
        raise
    except (UserError, OSError) as error:
        fault = str(error)
    finally:
        with database.write() as db:
            if row := db.get(Feed, feed.id):
                if fault and not row.error:
                    add_event(
                        db, "integration_failed", folders.FEEDER, row.job_id, None, name=row.kind
                    )
                row.worker, row.ran_at, row.error = None, now(db), fault
                if row.due_at == feed.due_at:
                    row.due_at = now(db) + timedelta(seconds=wait) if wait else None
    return True
