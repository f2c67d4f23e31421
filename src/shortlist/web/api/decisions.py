"""Deciding on applications, undoing it, and answering proposed duplicates."""

from dataclasses import replace
from typing import Annotated

from fastapi import Body
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from shortlist.hiring.candidates import merging
from shortlist.hiring.candidates.queries import Proposal, count_proposals, proposals
from shortlist.hiring.careers.actions import keep_open
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.paging import Page
from shortlist.hiring.pipeline import batches, flow, intake, undoing
from shortlist.hiring.pipeline.model import Batch, Row, Split
from shortlist.hiring.pipeline.queries import get_application, needing_attention
from shortlist.web.access import allow, guarded_router
from shortlist.web.api.jobs import Paged
from shortlist.web.visit import AnId, Id, Now

router = guarded_router(tags=["Decisions"])


class Decision(BaseModel):
    model_config = ConfigDict(extra="forbid")

    applications: list[AnId]
    deed: batches.Deed
    reason: str | None = None
    seen_at: AwareDatetime | None = Field(
        default=None, description="Refuses the decision if someone has decided since."
    )


class Changed(BaseModel):
    changed: list[int]


class Undone(BaseModel):
    undone: str
    stage: str


class Answer(BaseModel):
    applications: tuple[AnId, AnId]
    same: bool


@router.post("/decisions")
@allow("manage")
def decide(visit: Now, decision: Decision) -> Batch:
    """Changes all of the applications or none. Send the answer to /decisions/undo to undo it."""
    me = replace(visit.me, looked_at=decision.seen_at)
    with visit.write() as db:
        return batches.act(db, decision.applications, decision.deed, by=me, reason=decision.reason)


@router.post("/decisions/undo")
@allow("manage")
def undo_decision(visit: Now, batch: Batch) -> Changed:
    with visit.write() as db:
        return Changed(changed=batches.undo_batch(db, batch, by=visit.me))


@router.post("/applications/{application_id}/undo")
@allow("manage")
def undo_latest(
    visit: Now, application_id: Id, merge: Annotated[bool, Body(embed=True)] = False
) -> Undone:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        event = undoing.undo(db, application, by=visit.me, merge=merge)
    return Undone(undone=event.type, stage=application.stage)


@router.post("/applications/{application_id}/keep-open", status_code=204)
@allow("manage")
def decline_withdrawal(visit: Now, application_id: Id) -> None:
    with visit.write() as db:
        keep_open(db, get_application(db, application_id, to=visit.me), by=visit.me)


@router.post("/jobs/{job_id}/process")
@allow("manage")
def process_new(visit: Now, job_id: Id) -> Changed:
    with visit.write() as db:
        queued = intake.process_new(db, get_job(db, job_id, to=visit.me), by=visit.me)
    return Changed(changed=[application.id for application in queued])


@router.get("/jobs/{job_id}/continue")
@allow("manage")
def who_passed(visit: Now, job_id: Id) -> Split:
    with visit.read() as db:
        return flow.split_at_gate(db, get_job(db, job_id, to=visit.me))


@router.post("/jobs/{job_id}/continue", status_code=204)
@allow("manage")
def continue_with_passed(visit: Now, job_id: Id, shown: Split) -> None:
    """Takes the answer of the GET: advances those who passed screening, and holds the others."""
    with visit.write() as db:
        flow.continue_with_passed(db, get_job(db, job_id, to=visit.me), shown, by=visit.me)


@router.get("/attention")
@allow("manage")
def list_failures(visit: Now, paging: Paged) -> Page[Row]:
    with visit.read() as db:
        return paging.of(needing_attention(db, to=visit.me))


@router.get("/duplicates")
@allow("recruit")
def list_duplicates(visit: Now, paging: Paged) -> Page[Proposal]:
    with visit.read() as db:
        found = proposals(db, paging).proposals
        return Page(items=found, total=count_proposals(db), **dict(paging))


@router.post("/duplicates", status_code=204)
@allow("recruit")
def answer_duplicate(visit: Now, answer: Answer) -> None:
    with visit.write() as db:
        pair = (get_application(db, id, to=visit.me) for id in answer.applications)
        (merging.merge if answer.same else merging.keep_apart)(db, *pair, by=visit.me)
