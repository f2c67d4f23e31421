"""A job's rounds, and one application's kit, scorecards and debrief."""

from datetime import datetime
from functools import partial
from typing import Annotated, Literal

from fastapi import Form, Response
from pydantic import NaiveDatetime

from shortlist.hiring.accounts.links import go_by_mail
from shortlist.hiring.accounts.queries import users
from shortlist.hiring.checking import checked
from shortlist.hiring.jobs.queries import all_jobs, get_job, get_rubric
from shortlist.hiring.knowledge.library import Library
from shortlist.hiring.pipeline.dossier import latest_assessment
from shortlist.hiring.pipeline.queries import get_application, get_applications, rows
from shortlist.hiring.pipeline.stages import forward_stages
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.scheduling import actions, booking, lifecycle, queries
from shortlist.hiring.scheduling.calendars import zone_named
from shortlist.hiring.scheduling.model import Rounds, Scorecard
from shortlist.hiring.scheduling.slots import spread
from shortlist.store.database import now
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Ids, Now, Text

router = guarded_router()


@router.get("/interviews")
@allow("see")
def agenda(visit: Now) -> Response:
    with visit.read() as db:
        entries = queries.agenda(db, to=visit.me)
        titles = {job.id: job.title for job in all_jobs(db, to=visit.me)}
        idle = queries.idle(db, list(titles), entries)
    return visit.page("agenda.html", entries=entries, idle=idle, titles=titles)


@router.get("/jobs/{job_id}/interviews")
@allow("manage")
def rounds(visit: Now, job_id: Id) -> Response:
    with visit.read() as db:
        job, people = get_job(db, job_id, to=visit.me), users(db, to=visit.me)
        entries = queries.agenda(db, to=visit.me, job_id=job.id)
        idle = queries.idle(db, [job.id], entries)
    context = {"people": people, "entries": entries, "idle": idle, "can_mail": go_by_mail()}
    return visit.page("rounds.html", job=job, rounds=lifecycle.rounds_of(job), **context)


@router.post("/jobs/{job_id}/interviews")
@allow("manage")
def set_rounds(visit: Now, job_id: Id) -> Response:
    """A round with no name is taken out."""
    typed = visit.typed()
    given = [
        {name: typed.get(f"{name}-{n}") for name in ("name", "minutes", "from_pool")}
        | {name: visit.all_typed(f"{name}-{n}") for name in ("panel", "pool")}
        for n in range(11)
        if typed.get(f"name-{n}", "").strip()
    ]
    with visit.write() as db:
        job = get_job(db, job_id, to=visit.me)
        actions.set_rounds(db, job, checked(Rounds, {"rounds": given}), by=visit.me)
    return visit.go(f"/jobs/{job_id}/interviews", did="saved")


@router.get("/jobs/{job_id}/waiting")
@allow("manage")
def waiting(visit: Now, job_id: Id) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        ids = [one.id for one in actions.still_waiting(db, job)]
        some = rows(db, Application.id.in_(ids[:100]))
    return visit.page("waiting.html", job=job, total=len(ids), rows=some)


@router.post("/jobs/{job_id}/waiting")
@allow("manage")
def turn_down(visit: Now, job_id: Id, total: Annotated[int, Form()] = 0) -> Response:
    with visit.write() as db:
        actions.turn_down_the_rest(db, get_job(db, job_id, to=visit.me), total, by=visit.me)
    return visit.go("/outbox", did="drafted")


@router.post("/interviews")
@allow("manage")
def invite(visit: Now, id: Ids, then: Text = "/") -> Response:
    with visit.write() as db:
        actions.invite(db, get_applications(db, id, to=visit.me), by=visit.me)
    return visit.go(then, did="invited" if go_by_mail() else "invited_unsent")


@router.get("/applications/{application_id}/interviews")
@allow("see")
def kit(visit: Now, application_id: Id, times: bool = False) -> Response:
    me, services = visit.me, visit.services
    with visit.read() as db:
        application = get_application(db, application_id, to=me)
        manages, job = me.may("manage", application.job_id), application.job
        assessment, library = latest_assessment(db, application), Library.for_job(db, job.id)
        coming, (number, round) = (
            lifecycle.pending(db, application),
            lifecycle.next_round(db, application),
        )
        is_free = not (application.merged_into_id or coming)
        obstacle = actions.obstacle(db, application) if is_free else None
        mail = lifecycle.invitation(db, coming) if coming and go_by_mail() else None
        due = mail.send_after if mail and mail.status in ("queued", "sending") else None
        context = {
            "is_going": bool(due and due <= now(db)),
            "row": rows(db, Application.id == application.id)[0],
            "interviews": queries.interviews(db, application, to=me),
            "requirements": get_rubric(db, job).requirements,
            "guides": queries.guides(db, job.id),
            "people": users(db, to=me) if manages else [],
            "is_seated": bool(coming and coming.seats),
            "may_invite": is_free and not obstacle,
            "obstacle": obstacle,
            "forward": forward_stages(application.stage),
        }
    found = None
    if times and manages and coming and (coming.round.panel or coming.round.pool):
        booked = coming.starts_at if coming.state == "booked" else None
        found = booking.times(services.database, coming.id, None)
        found.slots = spread([one for one in found.slots if one.start != booked], 8)
    made = assessment and services.engine.call(partial(queries.kit, assessment, library))
    return visit.page(
        "interviews.html",
        job_title=job.title,
        manages=manages,
        kit=made or queries.Kit(),
        coming=coming and coming.id,
        next_round=(number, round),
        found=found,
        **context,
    )


@router.post("/applications/{application_id}/interviews")
@allow("manage")
def book_by_hand(
    visit: Now,
    application_id: Id,
    team: Ids,
    start: Annotated[NaiveDatetime, Form()] = datetime(2000, 1, 1),
) -> Response:
    at = start.replace(tzinfo=zone_named(visit.user.timezone if visit.user else None))
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        actions.book_by_hand(db, application, at, team, by=visit.me)
    return visit.go(f"/applications/{application_id}/interviews", did="booked")


@router.post("/applications/{application_id}/interviews/{interview_id}")
@allow("see")
def act(
    visit: Now,
    application_id: Id,
    interview_id: Id,
    act: Annotated[Literal["score", "cancel", "dismiss", "no_show"], Form()] = "score",
) -> Response:
    typed = visit.typed()
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        if act == "score":
            asked = enumerate(visit.all_typed("requirement"))
            ratings = {text: mark for n, text in asked if (mark := typed.get(f"rating-{n}"))}
            said = {name: typed[name] for name in ("vote", "notes") if name in typed}
            card = checked(Scorecard, said | {"ratings": ratings}, "The scorecard")
            actions.score(db, application, interview_id, card, by=visit.me)
        else:
            deeds = {"cancel": actions.cancel, "dismiss": actions.dismiss}
            deeds.get(act, actions.record_no_show)(db, application, interview_id, by=visit.me)
    return visit.go(f"/applications/{application_id}/interviews", did="saved")
