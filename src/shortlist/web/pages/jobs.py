"""Making a job, and its settings."""

from typing import Annotated

from fastapi import Form, Response, UploadFile

from shortlist.hiring.accounts import teams
from shortlist.hiring.accounts.queries import organisation, users
from shortlist.hiring.jobs import actions
from shortlist.hiring.jobs.model import Details, State
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.providers.setup import model_name
from shortlist.hiring.scheduling.actions import still_waiting
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.transfers import read_posting
from shortlist.web.visit import Id, Ids, Now, Text

router = guarded_router(prefix="/jobs")
_SWITCHES = ("on_request", "blind", "published")  # A box that is not ticked is not sent.


@router.get("/new")
@allow("recruit")
def new_job(visit: Now) -> Response:
    with visit.read() as db:
        people = users(db, to=visit.me)
    return visit.page("job_new.html", people=people)


@router.post("/new")
@allow("recruit", ONE_FILE)
def add_job(
    visit: Now, team: Ids, posting: Text = "", title: Text = "", file: UploadFile | None = None
) -> Response:
    rubric = read_posting(visit.services.engine, posting, file)
    details = {"title": title} if title.strip() else {}
    with visit.write() as db:
        job = actions.add_job(db, rubric, details, by=visit.me, draft=True)
        teams.set_team(db, job, team, by=visit.me)
    return visit.go(f"/jobs/{job.id}/rubric")


@router.get("/{job_id}/settings")
@allow("recruit")
def job_settings(visit: Now, job_id: Id) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        people, team = users(db, to=visit.me), [user.id for user in teams.team(db, job)]
        about, model = organisation(db), model_name(db)
    context = {"people": people, "team": team, "about": about, "model": model}
    return visit.page("job_settings.html", 200, job=job, **context)


@router.post("/{job_id}/settings")
@allow("recruit")
def edit_job(visit: Now, job_id: Id, team: Ids) -> Response:
    typed = visit.typed()
    changes: dict[str, object] = {
        name: typed[name].strip() or field.get_default()
        for name, field in Details.model_fields.items()
        if name in typed
    }
    changes |= {"title": typed.get("title", "")} | {name: name in typed for name in _SWITCHES}
    with visit.write() as db:
        job = get_job(db, job_id, to=visit.me)
        actions.edit_job(db, job, changes, by=visit.me)
        teams.set_team(db, job, team, by=visit.me)
    return visit.go(f"/jobs/{job_id}/settings", did="saved")


@router.post("/{job_id}/state")
@allow("recruit")
def set_state(
    visit: Now, job_id: Id, state: Annotated[State, Form()], then: Text = "/"
) -> Response:
    with visit.write() as db:
        actions.set_state(db, get_job(db, job_id, to=visit.me), state, by=visit.me)
        offers_mail = state == "closed" and still_waiting(db, get_job(db, job_id))
    return visit.go(f"/jobs/{job_id}/waiting" if offers_mail else then, did="saved")
