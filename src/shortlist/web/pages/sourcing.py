"""A job's prospects, imports and folders, and looking one applicant up."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import Form, Query, Response, UploadFile

from shortlist.errors import UserError
from shortlist.hiring.checking import checked
from shortlist.hiring.feeds.actions import watch_drive
from shortlist.hiring.feeds.tables import feeds_of
from shortlist.hiring.imports import actions as imports
from shortlist.hiring.imports.columns import FIELDS
from shortlist.hiring.imports.model import MAX_BYTES
from shortlist.hiring.integrations.actions import access, find
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.paging import Paging
from shortlist.hiring.sourcing import actions, context, queries
from shortlist.hiring.sourcing.model import SOURCES, Terms
from shortlist.web.access import ONE_SHEET, allow, guarded_router
from shortlist.web.transfers import name_of
from shortlist.web.visit import Id, Ids, Now, Text, Visit

router = guarded_router()


@router.get("/jobs/{job_id}/prospects")
@allow("manage")
def prospects(visit: Now, job_id: Id, paging: Annotated[Paging, Query()]) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        page, run = queries.prospects(db, job, paging, to=visit.me), queries.sourcing(db, job)
        has_web = bool(find(db, "tavily"))
    return visit.page(
        "prospects.html", job=job, page=page, run=run, sources=SOURCES, has_web=has_web
    )


@router.post("/jobs/{job_id}/sourcing")
@allow("recruit")
def search(visit: Now, job_id: Id, every_days: Text = "0") -> Response:
    terms = checked(Terms, {"sources": visit.all_typed("sources"), "every_days": every_days})
    with visit.write() as db:
        actions.start(db, get_job(db, job_id, to=visit.me), terms, by=visit.me)
    return visit.stay(f"/jobs/{job_id}/prospects")


@router.post("/jobs/{job_id}/prospects")
@allow("manage")
def act(
    visit: Now,
    job_id: Id,
    id: Ids,
    act: Annotated[Literal["write", "dismiss", "apply", "address"], Form()] = "write",
    email: Text = "",
    then: Text = "/",
) -> Response:
    with visit.write() as db:
        job = get_job(db, job_id, to=visit.me)
        if act == "write":
            actions.reach_out(db, job, id, by=visit.me)
            return visit.go("/outbox", did="drafted")
        if act == "address":
            actions.set_address(db, job, next(iter(id), 0), email, by=visit.me)
        else:
            (actions.dismiss if act == "dismiss" else actions.make_applicants)(
                db, job, id, by=visit.me
            )
    return visit.go(then, did="saved")


@router.get("/jobs/{job_id}/import")
@allow("manage")
def import_page(visit: Now, job_id: Id) -> Response:
    return _import_page(visit, job_id)


@router.post("/jobs/{job_id}/import")
@allow("manage", ONE_SHEET)
def import_file(
    visit: Now, job_id: Id, file: UploadFile, deed: Text = "preview", colleague: Text = ""
) -> Response:
    """The file is sent again after its preview, so nothing is kept of one that is not imported."""
    with visit.read() as db:
        get_job(db, job_id, to=visit.me)
    if not file.filename:
        raise UserError("Choose a file first.")
    content, services = file.file.read(MAX_BYTES + 1), visit.services
    is_same = deed == "import" and visit.typed().get("size") == str(len(content))
    fields = enumerate(visit.all_typed("field") if is_same else [])
    chosen = {place: name if name in FIELDS else None for place, name in fields}
    found = imports.read_file(services.painter, content, chosen)
    if not is_same:
        return _import_page(visit, job_id, found=found, size=len(content))
    given = name_of(file), content, found
    done = imports.store(
        services.database, job_id, *given, by=visit.me, colleague=colleague.strip()
    )
    return _import_page(visit, job_id, done=done, kind=found.kind)


def _import_page(visit: Visit, job_id: int, **shown: object) -> Response:
    with visit.read() as db:
        feeds = feeds_of(db, (job := get_job(db, job_id, to=visit.me)).id)
        shown["has_drive"] = False
        with suppress(UserError):  # Google is not set up.
            shown["has_drive"] = "refresh_token" in access(db, "google")
    return visit.page("import.html", job=job, feeds=feeds, fields=FIELDS, **shown)


@router.post("/jobs/{job_id}/drive")
@allow("recruit")
def set_drive(visit: Now, job_id: Id, link: Text = "") -> Response:
    with visit.write() as db:
        watch_drive(db, get_job(db, job_id, to=visit.me), link, by=visit.me)
    return visit.go(f"/jobs/{job_id}/import", did="saved")


@router.post("/applications/{application_id}/context")
@allow("manage")
def look_up(visit: Now, application_id: Id, then: Text = "/") -> Response:
    context.look_up(visit.services.database, application_id, by=visit.me)
    return visit.stay(then)
