"""The assistant, beside a job's requirements and its shortlist."""

import asyncio
from collections.abc import AsyncIterator
from threading import Thread
from typing import Annotated

from fastapi import Depends, Form, HTTPException, Query, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent

from shortlist.assistant import turns
from shortlist.assistant.plans import Step
from shortlist.assistant.supervisor import supervise
from shortlist.assistant.tables import Turn
from shortlist.assistant.tools.registry import TOOLS
from shortlist.errors import UserError
from shortlist.hiring.jobs.queries import all_jobs, get_job, get_rubric
from shortlist.hiring.pipeline.listing import Filters, listing
from shortlist.hiring.providers.setup import model_name
from shortlist.web.access import allow, guarded_router, identify
from shortlist.web.pages.rubric import typed_edit
from shortlist.web.rendering import render
from shortlist.web.visit import AnId, Id, Now, Text, Visit

router = guarded_router(prefix="/chat")
TURNS_SHOWN, SHORTLIST_SHOWN = 20, 15
QUICK, PAUSE = 0.4, 0.25  # Seconds: to wait for an answer before streaming it, and between looks.


@router.get("")
@allow("see")
def chat_page(visit: Now, job: Annotated[AnId | None, Query()] = None) -> Response:
    me, context = visit.me, dict[str, object]()
    with visit.read() as db:
        jobs = [one for one in all_jobs(db, to=me) if one.state != "closed" or one.id == job]
        if job or len(jobs) == 1:
            current = get_job(db, job := job or jobs[0].id, to=me)
            shortlist = listing(db, current, Filters(flag="shortlisted", limit=SHORTLIST_SHOWN))
            context = {"job": current, "rubric": get_rubric(db, current), "shortlist": shortlist}
        latest = turns.conversation(db, job, TURNS_SHOWN, to=me)
        context["turns"] = [turns.turn_view(db, turn, to=me) for turn in latest]
        context["model"] = model_name(db)
    report = TOOLS["status"].call(visit.tool_context, {"job": job}) if jobs else None
    return visit.page("chat.html", 200, jobs=jobs, report=report, **context)


@router.post("")
@allow("see")
def ask(visit: Now, request: Text = "", job: Annotated[AnId | None, Form()] = None) -> Response:
    with visit.write() as db:
        turn = turns.start_turn(db, request, job, by=visit.me)
    return _go_on(visit, turn)


@router.post("/jobs/{job_id}/rubric")
@allow("manage")
def edit_beside(visit: Now, job_id: Id) -> Response:
    """It goes through the conversation, which then says what the edit did to the ranking."""
    edit = typed_edit(visit).model_dump(exclude={"conditions"})
    step = Step(text="Change the rubric as edited", tool="edit_rubric", arguments=edit)
    with visit.write() as db:
        turn = turns.start_turn(db, "Apply my edits.", job_id, by=visit.me, steps=[step])
    return _go_on(visit, turn)


@router.post("/{turn_id}/answer")
@allow("see")
def answer(
    visit: Now,
    turn_id: Id,
    approval: Annotated[AnId, Form()],
    approved: Annotated[bool, Form()] = False,
) -> Response:
    with visit.write() as db:
        turn = turns.get_turn(db, turn_id, to=visit.me)
        turns.answer_turn(db, turn, approval, approved, by=visit.me)
    return _go_on(visit, turn)


@router.post("/{turn_id}/stop")
@allow("see")
def stop(visit: Now, turn_id: Id) -> Response:
    with visit.write() as db:
        turns.stop_turn(db, turn := turns.get_turn(db, turn_id, to=visit.me))
    return visit.stay("/chat", job=turn.job_id)


def _go_on(visit: Visit, turn: Turn) -> Response:
    working = Thread(target=supervise, args=(visit.tool_context, turn.id), daemon=True)
    working.start()
    working.join(QUICK)
    return visit.stay("/chat", job=turn.job_id)


def _view(visit: Now, turn_id: Id) -> turns.TurnView:
    identify(visit)  # A stream must not outlive its session.
    with visit.read() as db:
        return turns.turn_view(db, turns.get_turn(db, turn_id, to=visit.me), to=visit.me)


@router.get("/{turn_id}/events", response_class=EventSourceResponse)
@allow("see")
async def turn_events(
    visit: Now, turn: Annotated[turns.TurnView, Depends(_view)]
) -> AsyncIterator[ServerSentEvent]:
    shown = None
    while not visit.services.stopping.is_set():
        if turn.state != "working":
            yield ServerSentEvent(event="done", data="")
            return
        if turn != shown:
            shown = turn
            yield ServerSentEvent(data=render("chat_steps.html", visit=visit, turn=turn))
        await asyncio.sleep(PAUSE)
        try:
            turn = await run_in_threadpool(_view, visit, turn.id)
        except (UserError, HTTPException):
            return
