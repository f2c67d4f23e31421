"""The mail that has come in."""

from typing import Annotated, Literal

from fastapi import Form, Query, Response

from shortlist.hiring.inbox import actions, queries
from shortlist.hiring.inbox.model import KINDS, IncomingView
from shortlist.hiring.jobs.queries import all_jobs, get_job
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.pipeline.queries import get_application
from shortlist.web.access import allow, guarded_router
from shortlist.web.pages.outbox import typed_wording
from shortlist.web.transfers import download
from shortlist.web.visit import AnId, Id, Ids, Now, Visit

router = guarded_router(prefix="/inbox")
OneId = Annotated[AnId, Form()]


class Folder(Paging):
    folder: Literal["waiting", "all"] = "waiting"


def listed(visit: Visit, asked: Folder) -> Page[IncomingView]:
    where, part = queries.FOLDERS[asked.folder], {"limit": asked.limit, "offset": asked.offset}
    with visit.read() as db:
        items = [queries.view(db, one) for one in queries.find(db, where, to=visit.me, **part)]
        return Page(items=items, total=queries.count(db, where, to=visit.me), **part)


@router.get("")
@allow("manage")
def inbox(visit: Now, asked: Annotated[Folder, Query()]) -> Response:
    with visit.read() as db:
        mailbox = queries.mailbox(db)
    page = listed(visit, asked)
    return visit.page("inbox.html", page=page, asked=asked, mailbox=mailbox, kinds=KINDS)


@router.post("")
@allow("manage")
def mark_done(visit: Now, id: Ids) -> Response:
    with visit.write() as db:
        actions.mark_done(db, [queries.get_incoming(db, n, to=visit.me) for n in id], by=visit.me)
    return visit.go("/inbox")


@router.get("/{incoming_id}")
@allow("manage")
def read(visit: Now, incoming_id: Id) -> Response:
    with visit.read() as db:
        mail = queries.view(db, queries.get_incoming(db, incoming_id, to=visit.me))
        jobs = {job.id: job.title for job in all_jobs(db, to=visit.me) if job.state == "open"}
    return visit.page("inbox_mail.html", mail=mail, jobs=jobs, kinds=KINDS)


@router.get("/{incoming_id}/files/{file_id}")
@allow("manage")
def original(visit: Now, incoming_id: Id, file_id: Id) -> Response:
    with visit.read() as db:
        mail = queries.get_incoming(db, incoming_id, to=visit.me)
        return download(*queries.original(db, mail, file_id))


@router.post("/{incoming_id}/apply")
@allow("manage")
def choose_job(visit: Now, incoming_id: Id, job: OneId, attachment: OneId) -> Response:
    with visit.write() as db:
        mail = queries.get_incoming(db, incoming_id, to=visit.me)
        actions.choose_job(db, mail, get_job(db, job, to=visit.me), attachment, by=visit.me)
    return visit.go(f"/inbox/{incoming_id}", did="queued")


@router.post("/{incoming_id}/join")
@allow("manage")
def join_thread(visit: Now, incoming_id: Id, application: OneId) -> Response:
    with visit.write() as db:
        mail = queries.get_incoming(db, incoming_id, to=visit.me)
        actions.join_thread(db, mail, get_application(db, application, to=visit.me), by=visit.me)
    return visit.go(f"/inbox/{incoming_id}", did="saved")


@router.post("/{incoming_id}/cv")
@allow("manage")
def use_as_cv(visit: Now, incoming_id: Id, attachment: OneId) -> Response:
    with visit.write() as db:
        mail = queries.get_incoming(db, incoming_id, to=visit.me)
        actions.use_as_cv(db, mail, attachment, by=visit.me)
    return visit.go(f"/inbox/{incoming_id}", did="queued")


@router.post("/{incoming_id}/reply")
@allow("manage")
def reply(visit: Now, incoming_id: Id) -> Response:
    with visit.write() as db:
        mail = queries.get_incoming(db, incoming_id, to=visit.me)
        draft = actions.reply(db, mail, typed_wording(visit), by=visit.me)
    return visit.go(f"/outbox/{draft.id}", did="drafted")
