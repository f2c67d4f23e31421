"""Signing in and out, and the links that make or reset an account."""

from fastapi import HTTPException, Response

from shortlist.errors import UserError
from shortlist.hiring.accounts import entering, links
from shortlist.hiring.accounts.model import Founder, Profile, timezones
from shortlist.hiring.accounts.passwords import SHORTEST
from shortlist.hiring.accounts.queries import admins
from shortlist.hiring.checking import checked
from shortlist.web.access import allow, guarded_router
from shortlist.web.failures import explain
from shortlist.web.visit import Now, Text, Visit

router = guarded_router()


@router.get("/sign-in")
@allow("public")
def sign_in_form(visit: Now, then: str = "/") -> Response:
    with visit.read() as db:
        is_set_up = bool(admins(db))
    return visit.page("sign_in.html", then=then, email="", error=None, is_set_up=is_set_up)


@router.post("/sign-in")
@allow("public")
def sign_in(visit: Now, email: Text = "", password: Text = "", then: Text = "/") -> Response:
    services, account = visit.services, email.strip().lower()
    throttles = {
        services.guesses: (visit.client, account),
        services.guesses_by_client: visit.client,
        services.guesses_by_account: account,
    }
    try:
        for throttle, key in throttles.items():
            throttle.count(key)
        session = entering.sign_in(services.database, email, password)
    except (UserError, HTTPException) as error:
        status, message = explain(error)
        return visit.page(
            "sign_in.html", status, then=then, email=email, error=message, is_set_up=True
        )
    for throttle, key in throttles.items():
        throttle.forgive(key)
    return visit.enter(session, then)


@router.get("/forgot")
@allow("public")
def forgot_form(visit: Now) -> Response:
    return visit.page("forgot.html", by_mail=links.go_by_mail(), asked=False)


@router.post("/forgot")
@allow("public")
def forgot(visit: Now, email: Text = "") -> Response:
    visit.services.guesses_by_client.count(visit.client)
    with visit.write() as db:
        links.ask_for_reset(db, email)
    return visit.page("forgot.html", by_mail=links.go_by_mail(), asked=True)


@router.post("/sign-out")
@allow("see")
def sign_out(visit: Now) -> Response:
    with visit.write() as db:
        entering.sign_out(db, visit.session)
    return visit.enter(None, "/sign-in")


@router.get("/join/{secret}")
@allow("public")
def join_form(visit: Now, secret: str) -> Response:
    """Opening the link does not use it up, since mail scanners open every link."""
    return _join_page(visit, secret, {})


@router.post("/join/{secret}")
@allow("public")
def join(
    visit: Now,
    secret: str,
    name: Text = "",
    password: Text = "",
    timezone: Text = "",
    email: Text = "",
    organisation: Text = "",
) -> Response:
    with visit.read() as db:
        is_first = entering.open_link(db, secret).kind == "setup"
    database = visit.services.database
    try:
        profile = checked(Profile, {"name": name, "timezone": timezones().get(timezone.lower())})
        if is_first:
            founder = checked(Founder, {"email": email, "organisation": organisation})
            session = entering.set_up(database, secret, founder, profile, password)
        else:
            session = entering.accept_link(database, secret, profile, password)
    except UserError as error:
        typed = {"name": name, "email": email, "organisation": organisation}
        return _join_page(visit, secret, typed, *explain(error))
    return visit.enter(session, "/")


def _join_page(
    visit: Visit, secret: str, typed: dict[str, str], status: int = 200, error: str | None = None
) -> Response:
    with visit.read() as db:
        link = entering.open_link(db, secret)
    if user := link.user:
        typed = {"name": user.name * (user.name != user.email)} | typed | {"email": user.email}
    return visit.page(
        "join.html", status, kind=link.kind, typed=typed, error=error, shortest=SHORTEST
    )


@router.get("/demo/{secret}")
@allow("public")
def enter_demo(visit: Now, secret: str) -> Response:
    with visit.write() as db:
        session = entering.enter_demo(db, secret)
    return visit.enter(session, "/")
