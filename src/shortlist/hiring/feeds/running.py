"""Running the feeds that are due."""

import logging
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

AFTER_A_FAULT = {"folder": 10, "drive": 300}  # Seconds. A search keeps to its schedule.

log = logging.getLogger(__name__)


def feed_next(database: Database, engine: Workers, worker: str, *kinds: str) -> bool:
    """A chore."""
    is_open = Feed.job_id.in_(select(Job.id).filter_by(state="open"))
    if not (feed := claim(database, Feed, worker, is_open, Feed.kind.in_(kinds))):
        return False
    fault = None
    wait: float = AFTER_A_FAULT.get(feed.kind) or feed.terms["every_days"] * 86_400
    try:
        if feed.kind == "sourcing":
            source(database, engine, feed)
        else:
            read = folders.read_folder if feed.kind == "folder" else folders.read_drive
            wait = read(database, feed)
    except StoreError:
        raise
    except (UserError, OSError) as error:
        fault = str(error)
    except Exception:
        log.exception("Feed %d could not be run.", feed.id)
        fault = "Shortlist met a fault of its own. The worker's log has the details."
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
