"""A job's applications: ranked, on a board, side by side, and as a spreadsheet."""

from typing import Annotated, Literal

from fastapi import Depends, Query, Response

from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.judging.queries import judges
from shortlist.hiring.pipeline.export import TYPES, export
from shortlist.hiring.pipeline.flow import split_at_gate
from shortlist.hiring.pipeline.listing import Filters, entries, listing, matching, stage_counts
from shortlist.hiring.pipeline.stages import STAGES, Stage, next_stages
from shortlist.hiring.reviews.compare import compare
from shortlist.web.access import allow, guarded_router
from shortlist.web.transfers import download
from shortlist.web.visit import AnId, Id, Now, with_query

router = guarded_router(prefix="/jobs/{job_id}")
CARDS = 25  # In one column of the board.


class View(Filters):
    stage: Literal[Stage, "open", "all"] = "open"

    def link(self, path: str, **changes: object) -> str:
        """Carries the filters along, so that next and previous follow the list."""
        return with_query(path, **self.model_dump(exclude_defaults=True) | changes)


async def _view(view: Annotated[View, Query()]) -> View:
    return view


Viewed = Annotated[View, Depends(_view)]


@router.get("")
@allow("manage")
def ranked_list(visit: Now, job_id: Id, view: Viewed) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        page, counts, rubric = listing(db, job, view), stage_counts(db, job), get_rubric(db, job)
        judged = judges(db, job)
    if view.offset and not page.items:  # The last page has been decided on, to its last row.
        last = max(0, page.total - 1) // view.limit * view.limit
        return visit.stay(visit.here, offset=last, done=visit.request.query_params.get("done"))
    context = {"page": page, "counts": counts, "rubric": rubric, "stages": STAGES}
    return visit.page("list.html", 200, job=job, view=view, judges=judged, **context)


@router.get("/board")
@allow("manage")
def board(visit: Now, job_id: Id) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        counts = stage_counts(db, job)
        queries = (matching(db, job, Filters(stage=stage)).limit(CARDS) for stage in counts)
        cards = entries(db, job, [id for query in queries for id in db.scalars(query)])
    moves = {stage: next_stages(stage) for stage in STAGES}
    return visit.page("board.html", job=job, counts=counts, cards=cards, moves=moves)


@router.get("/compare")
@allow("manage")
def comparison(
    visit: Now, job_id: Id, id: Annotated[list[AnId], Query(default_factory=list)]
) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        found = compare(db, job, id, to=visit.me)
    return visit.page("compare.html", job=job, comparison=found)


@router.get("/continue")
@allow("manage")
def gate(visit: Now, job_id: Id) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        split = split_at_gate(db, job)
    return visit.page("continue.html", job=job, split=split)


@router.get("/export")
@allow("manage")
def spreadsheet(
    visit: Now, job_id: Id, view: Viewed, format: Literal["csv", "xlsx", "json"] = "csv"
) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
    content = export(visit.services.database, job, view, format, by=visit.me)
    return download(f"job-{job_id}.{format}", content, TYPES[format])
