"""One application: its CV beside its verdicts."""

from typing import Annotated, Literal

from fastapi import Form, Query, Response, UploadFile

from shortlist.errors import UnreadableError
from shortlist.hiring.accounts import teams
from shortlist.hiring.accounts.queries import users
from shortlist.hiring.inbox.queries import thread
from shortlist.hiring.pipeline import intake
from shortlist.hiring.pipeline.listing import place_of
from shortlist.hiring.pipeline.notes import add_note
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.pipeline.stages import OPEN, forward_stages
from shortlist.hiring.privacy.retention import hold_of
from shortlist.hiring.questions.actions import may_be_asked
from shortlist.hiring.questions.drafting import proposal
from shortlist.hiring.questions.queries import asked_of
from shortlist.hiring.reviews import files
from shortlist.hiring.reviews.queries import review
from shortlist.hiring.scheduling import queries as scheduling
from shortlist.hiring.scheduling.actions import obstacle
from shortlist.hiring.sourcing.context import lookups
from shortlist.hiring.sync.actions import links_of
from shortlist.profiles.model import LEVELS
from shortlist.web import cv_view
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.pages.lists import Viewed
from shortlist.web.transfers import content_of, download, name_of
from shortlist.web.visit import AnId, Id, Ids, Now, Text

router = guarded_router(prefix="/applications/{application_id}")


@router.get("")
@allow("see")
def review_page(
    visit: Now,
    application_id: Id,
    view: Viewed,
    file: Annotated[AnId | None, Query()] = None,
    show: Literal["pages", "text"] = "pages",
) -> Response:
    me, services, unreadable = visit.me, visit.services, None
    with visit.read() as db:
        application = get_application(db, application_id, to=me)
        found, manages = review(db, application, to=me), me.may("manage", application.job_id)
        shown = file or found.cv
        document = files.stored_text(db, application, shown, to=me)
        if shown == application.cv.id and application.cv.state == "unreadable":
            unreadable = found.attention or "No text could be read from it."
        place = place_of(db, application, view) if manages else None
        people = users(db, to=me) if manages else []
        mails = thread(db, application, to=me) if manages else []
        rounds = asked_of(db, application, to=me)
        interviews = scheduling.interviews(db, application, to=me)
        context, links = lookups(db, application), links_of(db, application)
        legal_hold = hold_of(db, application)
        in_review = application.is_active and application.stage == "screened"
        invites = manages and in_review and not obstacle(db, application)
        may_ask = manages and may_be_asked(db, application)
        proposed = proposal(db, application).questions if may_ask else None
    if document is None and shown != found.cv:
        try:
            document = files.text_of(services.database, services.engine, found.id, shown, to=me)
        except UnreadableError as error:
            unreadable = str(error)
    spans = cv_view.quoted_spans(found) if shown == found.cv else []
    as_pages = document and document.sheets and show == "pages"
    return visit.page(
        "review.html",
        review=found,
        view=view,
        manages=manages,
        place=place,
        people=people,
        thread=mails,
        questionnaires=rounds,
        proposed=proposed,
        interviews=interviews,
        invites=invites,
        lookups=context,
        links=links,
        legal_hold=legal_hold,
        in_pool=application.in_pool,
        shown=shown,
        unreadable=unreadable,
        has_pages=bool(document and document.sheets),
        pages=cv_view.as_pages(document, spans) if document and as_pages else [],
        blocks=cv_view.as_text(document, spans) if document and not as_pages else [],
        is_open=found.stage in OPEN and not found.merged_into,
        forward=forward_stages(found.stage),
        levels=LEVELS,
    )


@router.get("/files/{file_id}")
@allow("see")
def original(visit: Now, application_id: Id, file_id: Id) -> Response:
    with visit.read() as db:
        application = get_application(db, application_id, to=visit.me)
        return download(*files.original(db, application, file_id, to=visit.me))


@router.get("/files/{file_id}/pages/{number}")
@allow("see")
def page_image(visit: Now, application_id: Id, file_id: Id, number: Id) -> Response:
    database, painter = visit.services.database, visit.services.painter
    image = files.page_image(database, painter, application_id, file_id, number, to=visit.me)
    return Response(image, media_type="image/webp")


@router.post("/files")
@allow("manage", ONE_FILE)
def attach(
    visit: Now,
    application_id: Id,
    file: UploadFile,
    kind: Annotated[Literal["cv", "letter"], Form()] = "cv",
    then: Text = "/",
) -> Response:
    content = content_of(file)
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        intake.attach(db, application, kind, name_of(file), content, by=visit.me)
    return visit.go(then, did="saved")


@router.post("/notes")
@allow("see")
def note(visit: Now, application_id: Id, text: Text = "", then: Text = "/") -> Response:
    with visit.write() as db:
        add_note(db, get_application(db, application_id, to=visit.me), text, by=visit.me)
    return visit.stay(then)


@router.post("/interviewers")
@allow("manage")
def assign(visit: Now, application_id: Id, team: Ids, then: Text = "/") -> Response:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        teams.set_interviewers(db, application, team, by=visit.me)
    return visit.stay(then)
