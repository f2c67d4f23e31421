"""Jobs, their rubrics and teams, and the CVs that are added to them."""

from typing import Annotated, Any, Literal

from fastapi import Body, File, Form, Query, Response, UploadFile
from pydantic import BaseModel, ConfigDict, Field

from shortlist.hiring.accounts import teams
from shortlist.hiring.accounts.model import UserView
from shortlist.hiring.home import Home, home
from shortlist.hiring.jobs import actions
from shortlist.hiring.jobs.model import JobView, State
from shortlist.hiring.jobs.preview import Preview, preview
from shortlist.hiring.jobs.proposal import RubricProposal, propose
from shortlist.hiring.jobs.queries import all_jobs, get_job, get_rubric
from shortlist.hiring.jobs.rubric_edit import RubricEdit, without_doubts
from shortlist.hiring.judging.queries import Judges, judges
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.pipeline.export import TYPES, export
from shortlist.hiring.pipeline.listing import Entry, Filters, listing
from shortlist.hiring.pipeline.model import Intake
from shortlist.hiring.reviews.compare import Comparison, compare
from shortlist.hiring.uploads import queries as uploads
from shortlist.hiring.uploads.actions import add_files
from shortlist.postings.model import Rubric
from shortlist.web.access import MANY_FILES, ONE_FILE, allow, guarded_router
from shortlist.web.transfers import as_files, download, read_posting
from shortlist.web.visit import AnId, Id, Now

router = guarded_router(tags=["Jobs"])
Paged = Annotated[Paging, Query()]
DETAILS = "Any of a job's own fields, such as title, location, blind or published."


class NewJob(BaseModel):
    model_config = ConfigDict(extra="forbid")

    posting: str = Field(description="The advert's text, or a rubric file's.")
    details: dict[str, Any] = Field(default={}, description=DETAILS)
    draft: bool = False


class Saved(BaseModel):
    rubric_version: int
    rescoring: int


@router.get("/home")
@allow("see")
def what_waits(visit: Now) -> Home:
    with visit.read() as db:
        return home(db, to=visit.me)


@router.get("/jobs")
@allow("manage")
def list_jobs(visit: Now, paging: Paged) -> Page[JobView]:
    with visit.read() as db:
        return paging.of([JobView.model_validate(job) for job in all_jobs(db, to=visit.me)])


@router.post("/jobs", status_code=201)
@allow("recruit")
def add_job(visit: Now, new: NewJob) -> JobView:
    return _add(visit, read_posting(visit.services.engine, new.posting, None), new)


@router.post("/jobs/from-file", status_code=201)
@allow("recruit", ONE_FILE)
def add_job_from_file(
    visit: Now, file: UploadFile, draft: Annotated[bool, Form()] = False
) -> JobView:
    rubric = read_posting(visit.services.engine, "", file)
    return _add(visit, rubric, NewJob(posting="", draft=draft))


def _add(visit: Now, rubric: Rubric, new: NewJob) -> JobView:
    with visit.write() as db:
        job = actions.add_job(db, rubric, new.details, by=visit.me, draft=new.draft)
    return JobView.model_validate(job)


@router.get("/jobs/{job_id}")
@allow("manage")
def read_job(visit: Now, job_id: Id) -> JobView:
    with visit.read() as db:
        return JobView.model_validate(get_job(db, job_id, to=visit.me))


@router.patch("/jobs/{job_id}")
@allow("recruit")
def edit_job(
    visit: Now, job_id: Id, changes: Annotated[dict[str, Any], Body(description=DETAILS)]
) -> JobView:
    with visit.write() as db:
        actions.edit_job(db, job := get_job(db, job_id, to=visit.me), changes, by=visit.me)
    return JobView.model_validate(job)


@router.put("/jobs/{job_id}/state")
@allow("recruit")
def set_state(visit: Now, job_id: Id, state: Annotated[State, Body(embed=True)]) -> JobView:
    with visit.write() as db:
        actions.set_state(db, job := get_job(db, job_id, to=visit.me), state, by=visit.me)
    return JobView.model_validate(job)


@router.get("/jobs/{job_id}/judges")
@allow("manage")
def read_judges(visit: Now, job_id: Id) -> Judges:
    """How often reviewers overturn the engine and the model, and whether the model is down."""
    with visit.read() as db:
        return judges(db, get_job(db, job_id, to=visit.me))


@router.get("/jobs/{job_id}/team")
@allow("manage")
def read_team(visit: Now, job_id: Id, paging: Paged) -> Page[UserView]:
    with visit.read() as db:
        return paging.of(teams.team(db, get_job(db, job_id, to=visit.me)))


@router.put("/jobs/{job_id}/team", status_code=204)
@allow("recruit")
def set_team(visit: Now, job_id: Id, users: Annotated[list[AnId], Body(embed=True)]) -> None:
    with visit.write() as db:
        teams.set_team(db, get_job(db, job_id, to=visit.me), users, by=visit.me)


@router.get("/jobs/{job_id}/rubric")
@allow("manage")
def read_rubric(visit: Now, job_id: Id, version: Annotated[AnId | None, Query()] = None) -> Rubric:
    with visit.read() as db:
        return get_rubric(db, get_job(db, job_id, to=visit.me), version)


@router.put("/jobs/{job_id}/rubric")
@allow("manage")
def edit_rubric(visit: Now, job_id: Id, edit: RubricEdit) -> Saved:
    with visit.write() as db:
        job = get_job(db, job_id, to=visit.me)
        rubric = edit.applied_to(get_rubric(db, job), job.rubric_version)
        queued = actions.edit_rubric(db, job, without_doubts(rubric), by=visit.me)
    return Saved(rubric_version=job.rubric_version, rescoring=queued)


@router.post("/jobs/{job_id}/rubric/preview")
@allow("manage")
def preview_rubric(visit: Now, job_id: Id, edit: RubricEdit) -> Preview:
    return preview(visit.services.database, visit.services.engine, job_id, edit, by=visit.me)


@router.post("/jobs/{job_id}/rubric/proposal")
@allow("manage")
def propose_rubric(visit: Now, job_id: Id) -> RubricProposal:
    """Asks the chosen language model. It saves nothing."""
    return propose(visit.services.database, job_id, by=visit.me)


@router.get("/jobs/{job_id}/applications")
@allow("manage")
def list_applications(visit: Now, job_id: Id, filters: Annotated[Filters, Query()]) -> Page[Entry]:
    with visit.read() as db:
        return listing(db, get_job(db, job_id, to=visit.me), filters)


@router.post("/jobs/{job_id}/applications", status_code=201)
@allow("manage", MANY_FILES)
def add_cvs(visit: Now, job_id: Id, files: Annotated[list[UploadFile], File()]) -> Intake:
    """Stores CVs, or ZIPs of them, as one run. The agents then screen them."""
    with visit.read() as db:
        get_job(db, job_id, to=visit.me)
    with as_files(files) as found:
        return add_files(visit.services.database, job_id, found, by=visit.me)


class Exporting(Filters):
    format: Literal["csv", "xlsx", "json"] = "csv"


@router.get("/jobs/{job_id}/export", response_class=Response)
@allow("manage")
def export_list(visit: Now, job_id: Id, asked: Annotated[Exporting, Query()]) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
    content = export(visit.services.database, job, asked, asked.format, by=visit.me)
    return download(f"job-{job_id}.{asked.format}", content, TYPES[asked.format])


@router.get("/jobs/{job_id}/compare")
@allow("manage")
def compare_candidates(visit: Now, job_id: Id, id: Annotated[list[AnId], Query()]) -> Comparison:
    with visit.read() as db:
        return compare(db, get_job(db, job_id, to=visit.me), id, to=visit.me)


@router.get("/jobs/{job_id}/runs")
@allow("manage")
def list_runs(visit: Now, job_id: Id, paging: Paged) -> Page[uploads.RunView]:
    with visit.read() as db:
        return uploads.runs(db, get_job(db, job_id, to=visit.me), paging)


@router.get("/runs/{run_id}")
@allow("manage")
def read_run(visit: Now, run_id: Id) -> uploads.RunView:
    with visit.read() as db:
        return uploads.progress(db, uploads.get_upload(db, run_id, to=visit.me))


@router.get("/runs/{run_id}/files")
@allow("manage")
def read_trail(visit: Now, run_id: Id, paging: Paged) -> Page[uploads.Trace]:
    with visit.read() as db:
        return uploads.trail(db, uploads.get_upload(db, run_id, to=visit.me), paging, to=visit.me)
