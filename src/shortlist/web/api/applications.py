"""One application: its evidence, files, notes, corrections and interviewers."""

from typing import Annotated, Literal

from fastapi import Body, Form, Response, UploadFile
from pydantic import BaseModel

from shortlist.hiring.accounts import teams
from shortlist.hiring.pipeline import intake
from shortlist.hiring.pipeline.notes import add_note
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.reviews import corrections, files
from shortlist.hiring.reviews.model import NewContact, NewDegree, NewJob, NewVerdict
from shortlist.hiring.reviews.queries import Review, review
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.transfers import content_of, download, name_of
from shortlist.web.visit import AnId, Id, Now, Visit

router = guarded_router(prefix="/applications/{application_id}", tags=["Applications"])


class FileText(BaseModel):
    text: str  # The sources of quotes are offsets into this.


class Attached(BaseModel):
    attached: bool  # False if the application had the file already.


@router.get("")
@allow("see")
def read_application(visit: Now, application_id: Id) -> Review:
    with visit.read() as db:
        return review(db, get_application(db, application_id, to=visit.me), to=visit.me)


@router.get("/files/{file_id}", response_class=Response)
@allow("see")
def download_file(visit: Now, application_id: Id, file_id: Id) -> Response:
    with visit.read() as db:
        application = get_application(db, application_id, to=visit.me)
        return download(*files.original(db, application, file_id, to=visit.me))


@router.get("/files/{file_id}/text")
@allow("see")
def read_text(visit: Now, application_id: Id, file_id: Id) -> FileText:
    database, engine = visit.services.database, visit.services.engine
    return FileText(text=files.text_of(database, engine, application_id, file_id, to=visit.me).text)


@router.post("/files")
@allow("manage", ONE_FILE)
def attach_file(
    visit: Now,
    application_id: Id,
    file: UploadFile,
    kind: Annotated[Literal["cv", "letter"], Form()] = "cv",
) -> Attached:
    content = content_of(file)
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        is_new = intake.attach(db, application, kind, name_of(file), content, by=visit.me)
    return Attached(attached=is_new)


@router.post("/notes", status_code=204)
@allow("see")
def note(visit: Now, application_id: Id, text: Annotated[str, Body(embed=True)]) -> None:
    with visit.write() as db:
        add_note(db, get_application(db, application_id, to=visit.me), text, by=visit.me)


@router.put("/interviewers", status_code=204)
@allow("manage")
def set_interviewers(
    visit: Now, application_id: Id, users: Annotated[list[AnId], Body(embed=True)]
) -> None:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        teams.set_interviewers(db, application, users, by=visit.me)


@router.post("/corrections/verdict", status_code=204)
@allow("manage")
def correct_verdict(visit: Now, application_id: Id, new: NewVerdict) -> None:
    _correct(visit, application_id, new)


@router.post("/corrections/job", status_code=204)
@allow("manage")
def correct_job(visit: Now, application_id: Id, new: NewJob) -> None:
    _correct(visit, application_id, new)


@router.post("/corrections/degree", status_code=204)
@allow("manage")
def correct_degree(visit: Now, application_id: Id, new: NewDegree) -> None:
    _correct(visit, application_id, new)


@router.post("/corrections/contact", status_code=204)
@allow("manage")
def correct_contact(visit: Now, application_id: Id, new: NewContact) -> None:
    _correct(visit, application_id, new)


def _correct(visit: Visit, application_id: int, new: corrections.New) -> None:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        corrections.correct(db, application, new, by=visit.me)


@router.delete("/corrections/{correction_id}", status_code=204)
@allow("manage")
def remove_correction(visit: Now, application_id: Id, correction_id: Id) -> None:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        corrections.take_back(db, application, correction_id, by=visit.me)
