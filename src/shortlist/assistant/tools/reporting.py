"""The hiring report."""

from shortlist.assistant.results import Item, Result
from shortlist.assistant.tools.choosing import OfJob
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.hiring.reports import documents, queries
from shortlist.hiring.reports.model import Scope


def report(context: Context, asked: OfJob) -> Result:
    """Gives the funnel, time and cost per hire, and where hiring stalls."""
    with context.database.read() as db:
        found = queries.report(db, Scope(job=asked.job or context.job), to=context.actor)
    lead, *lines = filter(None, documents.as_text(found, 2).splitlines())
    return Result(text=lead, items=[Item(text=line.strip(" -")) for line in lines])


TOOLS = [Tool.of(report)]
