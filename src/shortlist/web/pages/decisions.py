"""Deciding on applications, from whichever page. `then` is the page to show afterwards."""

from typing import Annotated

from fastapi import Form, Response
from pydantic import BaseModel, Json

from shortlist.hiring.careers.actions import keep_open
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail.outbox import UNDO_WINDOW
from shortlist.hiring.pipeline import batches, flow, intake, undoing
from shortlist.hiring.pipeline.model import Batch, Split
from shortlist.hiring.pipeline.queries import get_application, get_applications
from shortlist.hiring.scheduling import actions as scheduling
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import AnId, Id, Ids, Now, Text

router = guarded_router()


class _Gate(BaseModel):
    shown: Json[Split]


@router.post("/decisions")
@allow("manage")
def decide(
    visit: Now,
    id: Ids,
    deed: Annotated[batches.Deed, Form()],
    reason: Text = "",
    then: Text = "/",
    invite: Annotated[bool, Form()] = False,
) -> Response:
    with visit.write() as db:
        batch = batches.act(db, id, deed, by=visit.me, reason=reason)
        if invite:
            applications = get_applications(db, id, to=visit.me)
            scheduling.invite(db, applications, by=visit.me, wait=UNDO_WINDOW)
    if deed == "retry":
        return visit.go(then, did="queued")
    return visit.go(then, done=f"{batch.first}-{batch.last}")


@router.post("/decisions/undo")
@allow("manage")
def undo_batch(
    visit: Now, first: Annotated[AnId, Form()], last: Annotated[AnId, Form()], then: Text = "/"
) -> Response:
    with visit.write() as db:
        ids = batches.undo_batch(db, Batch(first=first, last=last), by=visit.me)
    if len(ids) == 1 and then.startswith("/applications/"):  # Review had gone on to the next one.
        then = f"/applications/{ids[0]}?{then.partition('?')[2]}"
    return visit.go(then, did="undone")


@router.post("/applications/{application_id}/undo")
@allow("manage")
def undo(
    visit: Now, application_id: Id, merge: Annotated[bool, Form()] = False, then: Text = "/"
) -> Response:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        undoing.undo(db, application, by=visit.me, merge=merge)
    return visit.go(then, did="undone")


@router.post("/applications/{application_id}/keep-open")
@allow("manage")
def decline_withdrawal(visit: Now, application_id: Id, then: Text = "/") -> Response:
    with visit.write() as db:
        keep_open(db, get_application(db, application_id, to=visit.me), by=visit.me)
    return visit.stay(then)


@router.post("/jobs/{job_id}/process")
@allow("manage")
def process(visit: Now, job_id: Id, then: Text = "/") -> Response:
    with visit.write() as db:
        intake.process_new(db, get_job(db, job_id, to=visit.me), by=visit.me)
    return visit.go(then, did="queued")


@router.post("/jobs/{job_id}/continue")
@allow("manage")
def continue_with_passed(visit: Now, job_id: Id, gate: Annotated[_Gate, Form()]) -> Response:
    with visit.write() as db:
        flow.continue_with_passed(db, get_job(db, job_id, to=visit.me), gate.shown, by=visit.me)
    return visit.go(f"/jobs/{job_id}", did="continued")
