"""One's own account and tokens, and for an admin the organisation and its users."""

from typing import Annotated

from fastapi import Form, Response

from shortlist.hiring.accounts import actions, entering, links, queries
from shortlist.hiring.accounts.model import About, NewUser, Notices, Profile, timezones
from shortlist.hiring.accounts.passwords import SHORTEST
from shortlist.hiring.accounts.tables import User
from shortlist.hiring.actors import Role
from shortlist.hiring.checking import Line, checked
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Now, Text, Visit

router = guarded_router(prefix="/settings")


@router.get("")
@allow("see")
def account(visit: Now) -> Response:
    return visit.page("settings_account.html", zones=timezones().values(), shortest=SHORTEST)


@router.post("")
@allow("see")
def edit_profile(
    visit: Now,
    name: Text = "",
    timezone: Text = "",
    notices: Annotated[Notices | None, Form()] = None,
) -> Response:
    profile = checked(Profile, {"name": name, "timezone": timezone or None})
    with visit.write() as db:
        actions.edit_profile(db, profile, by=visit.me)
        if notices:
            actions.choose_notices(db, notices, by=visit.me)
    return visit.go("/settings", did="saved")


@router.post("/password")
@allow("see")
def change_password(visit: Now, old: Text = "", new: Text = "") -> Response:
    visit.services.guesses.count(visit.me.user_id)
    session = entering.change_password(visit.services.database, old, new, by=visit.me)
    return visit.enter(session, "/settings", did="password")


@router.get("/tokens")
@allow("see")
def tokens(visit: Now) -> Response:
    return _tokens_page(visit, None)


@router.post("/tokens")
@allow("see")
def create_token(visit: Now, label: Annotated[Line, Form()]) -> Response:
    with visit.write() as db:
        secret = actions.create_token(db, label, by=visit.me)
    return _tokens_page(visit, secret)


@router.post("/tokens/{token_id}/revoke")
@allow("see")
def revoke_token(visit: Now, token_id: Id) -> Response:
    with visit.write() as db:
        actions.revoke_token(db, token_id, by=visit.me)
    return visit.go("/settings/tokens", did="revoked")


def _tokens_page(visit: Visit, secret: str | None) -> Response:
    with visit.read() as db:
        found = queries.tokens(db, to=visit.me)
    return visit.page("settings_tokens.html", tokens=found, secret=secret)


@router.get("/organisation")
@allow("administer")
def organisation(visit: Now) -> Response:
    with visit.read() as db:
        about = queries.organisation(db)
    return visit.page("settings_organisation.html", about=about)


@router.post("/organisation")
@allow("administer")
def describe(visit: Now, name: Text = "", website: Text = "", contact_email: Text = "") -> Response:
    typed = {"name": name, "website": website or None, "contact_email": contact_email or None}
    with visit.write() as db:
        actions.describe_organisation(db, checked(About, typed), by=visit.me)
    return visit.go("/settings/organisation", did="saved")


@router.get("/users")
@allow("administer")
def users(visit: Now) -> Response:
    return _users_page(visit)


@router.post("/users")
@allow("administer")
def invite(visit: Now, email: Text = "", role: Text = "", name: Text = "") -> Response:
    new = checked(NewUser, {"email": email, "role": role, "name": name.strip() or None})
    with visit.write() as db:
        user, secret = actions.invite(db, new, by=visit.me)
    return _users_page(visit, user, secret)


@router.post("/users/{user_id}")
@allow("administer")
def change_user(
    visit: Now,
    user_id: Id,
    role: Annotated[Role | None, Form()] = None,
    active: Annotated[bool | None, Form()] = None,
) -> Response:
    with visit.write() as db:
        user = queries.get_user(db, user_id)
        actions.change_user(db, user, role=role, active=active, by=visit.me)
    return visit.go("/settings" if user_id == visit.me.user_id else "/settings/users", did="saved")


@router.post("/users/{user_id}/reset")
@allow("administer")
def reset_password(visit: Now, user_id: Id) -> Response:
    with visit.write() as db:
        user = queries.get_user(db, user_id)
        secret = actions.reset_password(db, user, by=visit.me)
    return _users_page(visit, user, secret)


def _users_page(visit: Visit, linked: User | None = None, secret: str = "") -> Response:
    with visit.read() as db:
        found = queries.users(db, to=visit.me)
    link = f"{visit.origin}/join/{secret}"
    context = {"linked": linked, "link": link, "by_mail": links.go_by_mail()}
    return visit.page("settings_users.html", users=found, **context)
