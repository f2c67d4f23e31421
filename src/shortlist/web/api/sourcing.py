"""Imports and prospects."""

from typing import Literal

from fastapi import UploadFile
from pydantic import BaseModel, Field

from shortlist.hiring.imports import actions as imports
from shortlist.hiring.imports.model import MAX_BYTES, Imported
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.paging import Page
from shortlist.hiring.sourcing import actions, queries
from shortlist.hiring.sourcing.model import ProspectView, Terms
from shortlist.web.access import ONE_SHEET, allow, guarded_router
from shortlist.web.api.jobs import Paged
from shortlist.web.transfers import name_of
from shortlist.web.visit import AnId, Id, Now

router = guarded_router(prefix="/jobs/{job_id}", tags=["Sourcing"])
_DEEDS = {"write": actions.reach_out, "dismiss": actions.dismiss, "apply": actions.make_applicants}


class ProspectDeed(BaseModel):
    prospects: list[AnId] = Field(default=[], max_length=1000)
    deed: Literal["write", "dismiss", "apply"] = "write"


@router.post("/import")
@allow("manage", ONE_SHEET)
def import_people(visit: Now, job_id: Id, file: UploadFile) -> Imported:
    with visit.read() as db:
        get_job(db, job_id, to=visit.me)
    found = imports.read_file(visit.services.painter, content := file.file.read(MAX_BYTES + 1))
    return imports.store(
        visit.services.database, job_id, name_of(file), content, found, by=visit.me
    )


@router.post("/sourcing", status_code=204)
@allow("recruit")
def start_sourcing(visit: Now, job_id: Id, terms: Terms) -> None:
    with visit.write() as db:
        actions.start(db, get_job(db, job_id, to=visit.me), terms, by=visit.me)


@router.get("/prospects")
@allow("manage")
def list_prospects(visit: Now, job_id: Id, paging: Paged) -> Page[ProspectView]:
    with visit.read() as db:
        return queries.prospects(db, get_job(db, job_id, to=visit.me), paging, to=visit.me)


@router.post("/prospects", status_code=204)
@allow("manage")
def act_on_prospects(visit: Now, job_id: Id, asked: ProspectDeed) -> None:
    with visit.write() as db:
        _DEEDS[asked.deed](db, get_job(db, job_id, to=visit.me), asked.prospects, by=visit.me)
