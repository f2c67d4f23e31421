"""The outbox, the inbox and the templates."""

from typing import Annotated, Any

from fastapi import Body, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from shortlist.hiring.inbox import actions as incoming
from shortlist.hiring.inbox.model import IncomingView
from shortlist.hiring.inbox.queries import get_incoming, view
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail import actions, batches, drafting, queries, templates
from shortlist.hiring.mail.fields import job_mail
from shortlist.hiring.mail.model import JobMail, MailView, Messages, Tone, Wording
from shortlist.hiring.paging import Page
from shortlist.hiring.pipeline.queries import get_applications
from shortlist.web.access import allow, guarded_router
from shortlist.web.pages import inbox, outbox
from shortlist.web.visit import AnId, Id, Now

router = guarded_router(tags=["Mail"])


class MailDeed(BaseModel):
    model_config = ConfigDict(extra="forbid")

    messages: list[AnId]
    deed: batches.Deed
    versions: dict[int, int] = Field(default={}, description="By id. Refuses one edited since.")


class NewMail(BaseModel):
    model_config = ConfigDict(extra="forbid")

    applications: list[AnId] = Field(min_length=1, max_length=1000)
    wording: Wording | str = Field(description="Your own, or the kind of a template.")


@router.get("/outbox")
@allow("manage")
def list_outbox(visit: Now, asked: Annotated[outbox.Folder, Query()]) -> Page[MailView]:
    return outbox.listed(visit, asked)[0]


@router.post("/outbox")
@allow("manage")
def act_on_mail(visit: Now, asked: MailDeed) -> Messages:
    """Changes all of them or none. An approved rejection waits 10 minutes."""
    with visit.write() as db:
        mails = batches.act(db, asked.messages, asked.deed, by=visit.me, versions=asked.versions)
        return Messages(messages=queries.views(db, mails))


@router.post("/outbox/new", status_code=201)
@allow("manage")
def draft_mail(visit: Now, new: NewMail) -> Messages:
    with visit.write() as db:
        applications = get_applications(db, new.applications, to=visit.me)
        if isinstance(new.wording, str):
            mails = actions.draft(db, applications, new.wording, by=visit.me)
        else:
            mails = actions.write(db, applications, new.wording, by=visit.me)
        return Messages(messages=queries.views(db, mails))


@router.get("/outbox/{mail_id}")
@allow("manage")
def get_mail(visit: Now, mail_id: Id) -> MailView:
    with visit.read() as db:
        return queries.views(db, queries.get_mails(db, [mail_id], to=visit.me))[0]


@router.put("/outbox/{mail_id}")
@allow("manage")
def edit_mail(visit: Now, mail_id: Id, wording: Wording) -> MailView:
    with visit.write() as db:
        [mail] = queries.get_mails(db, [mail_id], to=visit.me)
        actions.edit(db, mail, wording, by=visit.me)
        return queries.views(db, [mail])[0]


@router.get("/outbox/{mail_id}/eml", response_class=Response)
@allow("manage")
def save_mail(visit: Now, mail_id: Id) -> Response:
    return outbox.save(visit, mail_id)


@router.get("/jobs/{job_id}/mail")
@allow("manage")
def get_job_mail(visit: Now, job_id: Id) -> JobMail:
    with visit.read() as db:
        return job_mail(get_job(db, job_id, to=visit.me))


@router.patch("/jobs/{job_id}/mail")
@allow("recruit")
def edit_job_mail(visit: Now, job_id: Id, changes: JobMail) -> JobMail:
    given: dict[str, Any] = changes.model_dump(exclude_unset=True)
    with visit.write() as db:
        actions.set_job_mail(db, job := get_job(db, job_id, to=visit.me), given, by=visit.me)
    return job_mail(job)


@router.post("/jobs/{job_id}/summary", status_code=201)
@allow("manage")
def draft_summary(
    visit: Now, job_id: Id, top: Annotated[int | None, Body(embed=True, ge=1, le=50)] = None
) -> Messages:
    with visit.write() as db:
        mails = drafting.summarise(db, get_job(db, job_id, to=visit.me), top=top, by=visit.me)
        return Messages(messages=queries.views(db, mails))


@router.get("/templates")
@allow("recruit")
def list_templates(visit: Now) -> list[templates.TemplateView]:
    with visit.read() as db:
        return templates.all_templates(db, to=visit.me)


@router.put("/templates/{kind}/{tone}", status_code=204)
@allow("recruit")
def save_template(visit: Now, kind: str, tone: Tone, wording: Wording | None = None) -> None:
    """With no body, it goes back to the built-in one."""
    with visit.write() as db:
        templates.save_template(db, kind, tone, wording, by=visit.me)


@router.get("/inbox")
@allow("manage")
def list_inbox(visit: Now, asked: Annotated[inbox.Folder, Query()]) -> Page[IncomingView]:
    return inbox.listed(visit, asked)


@router.post("/inbox/{incoming_id}/apply")
@allow("manage")
def choose_job(visit: Now, incoming_id: Id, job: Annotated[AnId, Body(embed=True)]) -> IncomingView:
    with visit.write() as db:
        mail = get_incoming(db, incoming_id, to=visit.me)
        incoming.choose_job(db, mail, get_job(db, job, to=visit.me), by=visit.me)
        return view(db, mail)


@router.post("/inbox/{incoming_id}/reply", status_code=201)
@allow("manage")
def draft_reply(visit: Now, incoming_id: Id, wording: Wording) -> MailView:
    with visit.write() as db:
        mail = get_incoming(db, incoming_id, to=visit.me)
        return queries.views(db, [incoming.reply(db, mail, wording, by=visit.me)])[0]


@router.post("/inbox/{incoming_id}/done", status_code=204)
@allow("manage")
def mark_done(visit: Now, incoming_id: Id) -> None:
    with visit.write() as db:
        incoming.mark_done(db, [get_incoming(db, incoming_id, to=visit.me)], by=visit.me)
