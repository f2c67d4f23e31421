"""Dropping CVs on a job, and watching the agents work through them."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, File, Form, HTTPException, Query, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent

from shortlist.errors import UserError
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.paging import Paging
from shortlist.hiring.uploads.actions import add_files, start_run
from shortlist.hiring.uploads.queries import RunView, get_upload, progress, runs, trail
from shortlist.web.access import MANY_FILES, allow, guarded_router, identify
from shortlist.web.rendering import render
from shortlist.web.transfers import as_files
from shortlist.web.visit import Id, Now, Visit

router = guarded_router()
Files = Annotated[list[UploadFile], File(default_factory=list)]
RUNS_A_PAGE = 15
PAUSE = 0.5  # Seconds between two looks at a run.


@router.get("/jobs/{job_id}/runs")
@allow("manage")
def runs_page(
    visit: Now, job_id: Id, offset: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        page = runs(db, job, Paging(limit=RUNS_A_PAGE, offset=offset))
    return visit.page("runs.html", job=job, page=page)


@router.post("/jobs/{job_id}/runs")
@allow("manage", MANY_FILES)
def new_run(
    visit: Now, job_id: Id, files: Files, parts: Annotated[int, Form(ge=0, le=10**5)] = 0
) -> Response:
    """The script announces its parts, and then sends each. A plain form sends all at once."""
    if not (parts or any(file.filename for file in files)):
        raise UserError("Choose some CVs, a folder or a ZIP first.")
    with visit.write() as db:
        run = start_run(db, get_job(db, job_id, to=visit.me), by=visit.me, parts=parts or 1)
    if not parts:
        add_part(visit, run.id, files)
    return visit.stay(f"/runs/{run.id}")


@router.post("/runs/{run_id}")
@allow("manage", MANY_FILES)
def add_part(visit: Now, run_id: Id, files: Files) -> Response:
    with visit.read() as db:
        run = progress(db, get_upload(db, run_id, to=visit.me))
    with as_files(files) as found:
        add_files(visit.services.database, run.job, found, by=visit.me, run_id=run.id)
    return Response(status_code=204)


@router.get("/runs/{run_id}")
@allow("manage")
def run_page(visit: Now, run_id: Id, paging: Annotated[Paging, Query()]) -> Response:
    with visit.read() as db:
        run = get_upload(db, run_id, to=visit.me)
        view, page = progress(db, run), trail(db, run, paging, to=visit.me)
        job = get_job(db, view.job)
    return visit.page("run.html", job=job, run=view, page=page)


def _progress(visit: Now, run_id: Id) -> RunView:
    with visit.read() as db:
        return progress(db, get_upload(db, run_id, to=visit.me))


def _progress_again(visit: Visit, run_id: int) -> RunView:
    identify(visit)  # A stream must not outlive its session, or its reader's place in the team.
    return _progress(visit, run_id)


@router.get("/runs/{run_id}/events", response_class=EventSourceResponse)
@allow("manage")
async def run_events(
    visit: Now, run: Annotated[RunView, Depends(_progress)]
) -> AsyncIterator[ServerSentEvent]:
    shown = None
    while not visit.services.stopping.is_set():
        if run != shown:
            shown = run
            yield ServerSentEvent(data=render("run_strip.html", visit=visit, run=run))
        if not run.busy:
            yield ServerSentEvent(event="done", data="")
            return
        await asyncio.sleep(PAUSE)
        try:
            run = await run_in_threadpool(_progress_again, visit, run.id)
        except (UserError, HTTPException):
            return
