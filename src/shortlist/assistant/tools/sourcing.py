"""Prospects."""

from sqlalchemy.orm import Session

from shortlist.assistant.results import Change, Item, Result
from shortlist.assistant.tools.choosing import OfJob, job_meant
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.paging import Paging
from shortlist.hiring.sourcing import actions, queries
from shortlist.hiring.sourcing.model import SOURCES


def find_prospects(context: Context, asked: OfJob) -> Result:
    """Has the sourcing agent look for people who have not applied. It writes to nobody."""
    with context.database.read() as db:
        terms = queries.sourcing(db, job := job_meant(db, context, asked.job)).terms
    where = ", ".join(SOURCES[name] for name in terms.sources)
    return Change(text=f"Look for prospects for {job.title}, in: {where}.", job=job.id)


def _find(db: Session, by: Actor, change: Change) -> Result:
    actions.start(db, get_job(db, change.job or 0, to=by), by=by)
    return Result(text="The sourcing agent is looking. They appear on the job's Prospects tab.")


def prospects(context: Context, asked: OfJob) -> Result:
    """Lists a job's best prospects, by number. The job's Prospects tab has their names."""
    with context.database.read() as db:
        job = job_meant(db, context, asked.job)
        found = queries.prospects(db, job, Paging(limit=20), to=context.actor)
    items = [
        Item(text=f"Prospect {one.id}: score {one.score or 0:.0f}, by {one.source}, {one.state}")
        for one in found.items
    ]
    return Result(text=f"Prospects for {job.title}: {found.total:,}.", items=items)


TOOLS = [Tool.of(find_prospects, "recruit", _find), Tool.of(prospects)]
