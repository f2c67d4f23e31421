"""The outbox: reading, editing and approving what goes out."""

from typing import Annotated, Literal

from fastapi import Form, Query, Response

from shortlist.hiring.checking import checked
from shortlist.hiring.mail import actions, batches, envelopes, polishing, queries
from shortlist.hiring.mail.model import KINDS, UNSENT, MailView, Wording
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.pipeline.queries import get_applications
from shortlist.hiring.providers.setup import model_name
from shortlist.settings import Connections
from shortlist.web.access import allow, guarded_router
from shortlist.web.transfers import download
from shortlist.web.visit import AnId, Id, Ids, Now, Text, Visit

router = guarded_router(prefix="/outbox")
_DID = {"approve": "mail_approved", "discard": "discarded", "retry": "mail_queued", "sent": "saved"}


class Folder(Paging):
    folder: Literal["drafts", "queued", "attention", "sent", "all"] = "drafts"
    job: AnId | None = None


def listed(visit: Visit, asked: Folder) -> tuple[Page[MailView], dict[str, int]]:
    of_job = [Mail.job_id == asked.job] if asked.job else []
    part = {"limit": asked.limit, "offset": asked.offset}
    with visit.read() as db:
        counts = queries.counts(db, *of_job, to=visit.me)
        mails = queries.find(db, queries.FOLDERS[asked.folder], *of_job, to=visit.me, **part)
        return Page(items=queries.views(db, mails), total=counts[asked.folder], **part), counts


def typed_wording(visit: Visit) -> Wording:
    typed = visit.typed()
    return checked(Wording, {name: typed.get(name, "") for name in ("subject", "body")}, "The mail")


@router.get("")
@allow("manage")
def outbox(visit: Now, asked: Annotated[Folder, Query()]) -> Response:
    page, counts = listed(visit, asked)
    context = {"asked": asked, "kinds": KINDS, "has_server": bool(Connections().smtp_url)}
    return visit.page("outbox.html", page=page, counts=counts, **context)


@router.post("")
@allow("manage")
def act(visit: Now, id: Ids, deed: Annotated[batches.Deed, Form()], then: Text = "/") -> Response:
    typed = visit.typed()
    seen = {one: typed.get(f"version-{one}", "1") for one in id}
    versions = {one: int(text[:9]) if text.isdecimal() else 0 for one, text in seen.items()}
    with visit.write() as db:
        mails = batches.act(db, id, deed, by=visit.me, versions=versions)
    did = _DID[deed]
    if deed in ("approve", "retry") and any(mail.status == "failed" for mail in mails):
        did = "mail_failed"
    elif deed in ("approve", "retry") and not Connections().smtp_url:
        did = "mail_kept"
    return visit.go(then, did=did)


@router.post("/new")
@allow("manage")
def write(visit: Now, id: Ids, kind: Text = "free") -> Response:
    with visit.write() as db:
        applications = get_applications(db, id, to=visit.me)
        if kind == "free":
            awaits = "awaits_answer" in visit.form
            mails = actions.write(
                db, applications, typed_wording(visit), by=visit.me, awaits_answer=awaits
            )
        else:
            mails = actions.draft(db, applications, kind, by=visit.me)
    return visit.go(f"/outbox/{mails[0].id}" if len(mails) == 1 else "/outbox", did="drafted")


@router.get("/{mail_id}")
@allow("manage")
def preview(visit: Now, mail_id: Id) -> Response:
    with visit.read() as db:
        [mail] = queries.get_mails(db, [mail_id], to=visit.me)
        [view] = queries.views(db, [mail])
        wording = queries.wording(db, mail) if mail.status in UNSENT else None
        later = queries.find(db, queries.FOLDERS["drafts"], Mail.id < mail.id, to=visit.me, limit=1)
        has_model = bool(model_name(db))
    onward = f"/outbox/{later[0].id}" if later else "/outbox"
    context = {"wording": wording, "onward": onward, "kinds": KINDS, "has_model": has_model}
    return visit.page("outbox_mail.html", mail=view, stored_status=mail.status, **context)


@router.post("/{mail_id}")
@allow("manage")
def edit(visit: Now, mail_id: Id, version: Annotated[AnId, Form()] = 1) -> Response:
    with visit.write() as db:
        [mail] = queries.get_mails(db, [mail_id], to=visit.me)
        actions.edit(db, mail, typed_wording(visit), by=visit.me, version=version)
    return visit.go(f"/outbox/{mail_id}", did="saved")


@router.post("/{mail_id}/polish")
@allow("manage")
def polish(visit: Now, mail_id: Id, back: Annotated[bool, Form()] = False) -> Response:
    if back:
        with visit.write() as db:
            actions.unpolish(db, queries.get_mails(db, [mail_id], to=visit.me)[0], by=visit.me)
    else:
        polishing.polish(visit.services.database, mail_id, by=visit.me)
    return visit.go(f"/outbox/{mail_id}")


@router.get("/{mail_id}/eml")
@allow("manage")
def save(visit: Now, mail_id: Id) -> Response:
    with visit.read() as db:
        [mail] = queries.get_mails(db, [mail_id], to=visit.me)
        content = envelopes.as_eml(db, mail, to=visit.me)
    return download(f"mail-{mail_id}.eml", content, "message/rfc822")
