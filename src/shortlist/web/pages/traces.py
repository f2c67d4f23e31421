"""What the agents did in each run, and what it cost."""

from typing import Annotated

from fastapi import Query, Response

from shortlist.hiring.jobs.queries import all_jobs
from shortlist.hiring.paging import Paging
from shortlist.hiring.runs.queries import all_runs, get_run, summary, trace
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Now

router = guarded_router(prefix="/runs")


@router.get("")
@allow("see")
def every_run(visit: Now, paging: Annotated[Paging, Query()]) -> Response:
    with visit.read() as db:
        page = all_runs(db, paging, to=visit.me)
        titles = {job.id: job.title for job in all_jobs(db, to=visit.me)}
    return visit.page("traces.html", page=page, titles=titles)


@router.get("/{run_id}/trace")
@allow("see")
def trace_page(visit: Now, run_id: Id) -> Response:
    with visit.read() as db:
        root = trace(db, run := get_run(db, run_id, to=visit.me))
    return visit.page("trace.html", root=root, summary=summary(run, root))
