"""An admin's retention, erasure and audit log, and a person's own requests."""

from typing import Annotated, Literal

from fastapi import Form, Query, Response

from shortlist.hiring import preferences
from shortlist.hiring.accounts.links import go_by_mail
from shortlist.hiring.accounts.queries import organisation
from shortlist.hiring.checking import Email, checked
from shortlist.hiring.pipeline.queries import get_application, rows
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy import audit_log, erasing, exporting, requests, retention
from shortlist.hiring.privacy.subjects import find_subject
from shortlist.web.access import allow, guarded_router
from shortlist.web.transfers import download
from shortlist.web.visit import AnId, Id, Now, Text, Visit

PATH = "/settings/privacy"
router = guarded_router()


@router.get(PATH)
@allow("administer")
def privacy(visit: Now, who: str = "") -> Response:
    return _page(visit, who)


def _page(visit: Visit, who: str = "", done: erasing.Erasure | None = None) -> Response:
    with visit.read() as db:
        due, subject = retention.due(db), find_subject(db, who) if who.strip() else None
        first = [ids[0] for ids in list(due.candidates.values())[:50]]
        context = {
            "periods": retention.periods(db),
            "due_rows": rows(db, Application.id.in_(first)),
            "requests": requests.waiting(db, to=visit.me),
            "held": subject and erasing.hold_on(db, subject),
            "theirs": rows(db, Application.id.in_(subject.applications if subject else [])),
        }
    return visit.page(
        "settings_privacy.html", due=due, who=who, subject=subject, done=done, **context
    )


@router.post(PATH)
@allow("administer")
def act(
    visit: Now,
    act: Annotated[Literal["periods", "purge", "erase", "export", "close"], Form()] = "periods",
    who: Text = "",
    id: Annotated[AnId, Form()] = 1,
) -> Response:
    database, done = visit.services.database, None
    if act == "purge":
        retention.purge(database, by=visit.me)
        return visit.go(PATH, did="erased")
    with visit.write() as db:
        if act == "export":
            return download(
                "personal-data.zip", exporting.export(db, find_subject(db, who), by=visit.me)
            )
        if act == "erase":
            done = erasing.erase(db, find_subject(db, who), by=visit.me)
        elif act == "close":
            requests.close(db, id, by=visit.me)
        else:
            typed = {name: text for name, text in visit.typed().items() if text}
            preferences.store(db, "retention", checked(retention.Retention, typed), by=visit.me)
    if not done:
        return visit.go(PATH, did="saved")
    erasing.scrub(database)
    return _page(visit, done=done)


@router.post("/applications/{application_id}/legal-hold")
@allow("administer")
def legal_hold(
    visit: Now, application_id: Id, reason: Text = "", lift: Text = "", then: Text = "/"
) -> Response:
    with visit.write() as db:
        retention.set_hold(
            db, get_application(db, application_id), None if lift else reason, by=visit.me
        )
    return visit.go(then, did="saved")


@router.get("/settings/audit")
@allow("administer")
def audit(visit: Now, asked: Annotated[audit_log.Asked, Query()]) -> Response:
    with visit.read() as db:
        page = audit_log.entries(db, asked, to=visit.me)
    return visit.page("settings_audit.html", page=page, asked=asked)


@router.get("/privacy")
@allow("public")
def ask_page(visit: Now) -> Response:
    return _public(visit, "ask" if go_by_mail() else "no_mail")


@router.post("/privacy")
@allow("public")
def ask(
    visit: Now, email: Annotated[Email, Form()], wish: Annotated[Literal["export", "erase"], Form()]
) -> Response:
    visit.services.applications.count(visit.client)
    with visit.write() as db:
        requests.ask(db, email, wish)
    return _public(visit, "asked")


@router.get("/privacy/{secret}")
@allow("public")
def confirm_page(visit: Now, secret: str) -> Response:
    with visit.read() as db:
        kind = requests.by_link(db, secret).kind
    return _public(visit, kind)


@router.post("/privacy/{secret}")
@allow("public")
def confirm(visit: Now, secret: str) -> Response:
    confirm_page(visit, secret)  # So that a wrong link takes no writer's turn.
    with visit.write() as db:
        done = requests.confirm(db, requests.by_link(db, secret))
    if isinstance(done, bytes):
        return download("my-data.zip", done, "application/zip")
    if done:
        erasing.scrub(visit.services.database)
    return _public(visit, "erased" if done else "waits")


def _public(visit: Visit, state: str) -> Response:
    with visit.read() as db:
        about = organisation(db)
    return visit.page("privacy.html", about=about, state=state)
