"""The templates, and what one job says in its mail."""

from typing import Annotated

from fastapi import Form, Response

from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail import actions, drafting, templates
from shortlist.hiring.mail.fields import job_mail, tone_of
from shortlist.hiring.mail.model import Tone, Wording
from shortlist.web.access import allow, guarded_router
from shortlist.web.pages.outbox import typed_wording
from shortlist.web.visit import Id, Now, Text, Visit

router = guarded_router()


@router.get("/templates")
@allow("recruit")
def list_templates(visit: Now) -> Response:
    with visit.read() as db:
        found = templates.all_templates(db, to=visit.me)
    return visit.page("mail_templates.html", templates=found)


@router.get("/templates/{kind}/{tone}")
@allow("recruit")
def template(visit: Now, kind: str, tone: Tone) -> Response:
    return _template_page(visit, kind, tone, None)


@router.post("/templates/{kind}/{tone}")
@allow("recruit")
def save_template(visit: Now, kind: str, tone: Tone, deed: Text = "save") -> Response:
    wording = None if deed == "reset" else typed_wording(visit)
    if deed == "preview":
        return _template_page(visit, kind, tone, wording)
    with visit.write() as db:
        templates.save_template(db, kind, tone, wording, by=visit.me)
    return visit.go(f"/templates/{kind}/{tone}", did="saved")


def _template_page(visit: Visit, kind: str, tone: Tone, typed: Wording | None) -> Response:
    with visit.read() as db:
        found = templates.template(db, kind, tone)
    shown = typed or found
    preview = templates.preview(kind, shown)
    return visit.page("mail_template.html", template=found, shown=shown, preview=preview)


@router.get("/jobs/{job_id}/mail")
@allow("manage")
def job_page(visit: Now, job_id: Id) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        managers = [user.name for user in drafting.hiring_managers(db, job)]
    context = {"about": job_mail(job), "tone": tone_of(job), "managers": managers}
    return visit.page("job_mail.html", job=job, **context)


@router.post("/jobs/{job_id}/mail")
@allow("recruit")
def set_job_mail(visit: Now, job_id: Id, tone: Text = "") -> Response:
    typed = visit.typed()
    texts = {name: typed.get(name, "") for name in ("team", "technologies", "benefits")}
    changes: dict[str, object] = {
        **texts,
        "tone": tone or None,
        "automatic": visit.all_typed("automatic"),
    }
    changes["synced"] = "synced" in visit.typed()
    with visit.write() as db:
        actions.set_job_mail(db, get_job(db, job_id, to=visit.me), changes, by=visit.me)
    return visit.go(f"/jobs/{job_id}/mail", did="saved")


@router.post("/jobs/{job_id}/summary")
@allow("manage")
def summarise(
    visit: Now, job_id: Id, top: Annotated[int | None, Form(ge=1, le=50)] = None
) -> Response:
    with visit.write() as db:
        mails = drafting.summarise(db, get_job(db, job_id, to=visit.me), top=top, by=visit.me)
    return visit.go(f"/outbox/{mails[0].id}" if len(mails) == 1 else "/outbox", did="drafted")
