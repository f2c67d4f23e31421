"""The organisation, users and tokens."""

from typing import Annotated

from fastapi import Body
from pydantic import BaseModel, ConfigDict

from shortlist.hiring.accounts import actions, queries
from shortlist.hiring.accounts.model import About, NewUser, Profile, TokenView, UserView
from shortlist.hiring.actors import Role
from shortlist.hiring.checking import Line
from shortlist.hiring.paging import Page
from shortlist.web.access import allow, guarded_router
from shortlist.web.api.jobs import Paged
from shortlist.web.visit import Id, Now

router = guarded_router(tags=["Accounts"])


class Linked(UserView):
    invite_url: str


class UserChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    role: Role | None = None
    active: bool | None = None


class NewToken(BaseModel):
    token: str


@router.get("/me")
@allow("see")
def who_am_i(visit: Now) -> UserView:
    assert visit.user
    return visit.user


@router.put("/me", status_code=204)
@allow("see")
def edit_profile(visit: Now, profile: Profile) -> None:
    with visit.write() as db:
        actions.edit_profile(db, profile, by=visit.me)


@router.get("/organisation")
@allow("see")
def read_organisation(visit: Now) -> About:
    with visit.read() as db:
        return queries.organisation(db)


@router.put("/organisation", status_code=204)
@allow("administer")
def edit_organisation(visit: Now, about: About) -> None:
    with visit.write() as db:
        actions.describe_organisation(db, about, by=visit.me)


@router.get("/users")
@allow("manage")
def list_users(visit: Now, paging: Paged) -> Page[UserView]:
    with visit.read() as db:
        return paging.of(queries.users(db, to=visit.me))


@router.post("/users", status_code=201)
@allow("administer")
def invite_user(visit: Now, new: NewUser) -> Linked:
    with visit.write() as db:
        user, secret = actions.invite(db, new, by=visit.me)
    return Linked(**dict(UserView.model_validate(user)), invite_url=f"{visit.origin}/join/{secret}")


@router.patch("/users/{user_id}")
@allow("administer")
def change_user(visit: Now, user_id: Id, change: UserChange) -> UserView:
    with visit.write() as db:
        user = queries.get_user(db, user_id)
        actions.change_user(db, user, role=change.role, active=change.active, by=visit.me)
    return UserView.model_validate(user)


@router.post("/users/{user_id}/reset")
@allow("administer")
def reset_password(visit: Now, user_id: Id) -> Linked:
    with visit.write() as db:
        user = queries.get_user(db, user_id)
        secret = actions.reset_password(db, user, by=visit.me)
    return Linked(**dict(UserView.model_validate(user)), invite_url=f"{visit.origin}/join/{secret}")


@router.get("/tokens")
@allow("see")
def list_tokens(visit: Now, paging: Paged) -> Page[TokenView]:
    with visit.read() as db:
        return paging.of(queries.tokens(db, to=visit.me))


@router.post("/tokens", status_code=201)
@allow("see")
def create_token(visit: Now, label: Annotated[Line, Body(embed=True)]) -> NewToken:
    with visit.write() as db:
        return NewToken(token=actions.create_token(db, label, by=visit.me))


@router.delete("/tokens/{token_id}", status_code=204)
@allow("see")
def revoke_token(visit: Now, token_id: Id) -> None:
    with visit.write() as db:
        actions.revoke_token(db, token_id, by=visit.me)
