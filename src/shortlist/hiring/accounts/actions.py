"""What an admin does to the organisation and its users, and what users do to their own account."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts import credentials, links
from shortlist.hiring.accounts.model import About, NewUser, Notices, Profile
from shortlist.hiring.accounts.queries import admins, find_user, get_user
from shortlist.hiring.accounts.tables import Credential, Organisation, User
from shortlist.hiring.actors import Actor, Role
from shortlist.hiring.events import add_event, last_event_id
from shortlist.store.database import now


def describe_organisation(db: Session, about: About, *, by: Actor) -> None:
    by.require("administer")
    found = db.scalar(select(Organisation)) or Organisation()
    for field, value in about:
        setattr(found, field, value)
    db.add(found)
    add_event(db, "organisation_edited", by, None, None)


def invite(db: Session, new: NewUser, *, by: Actor) -> tuple[User, str]:
    """Returns the link's secret too. Inviting someone again replaces their link."""
    by.require("administer")
    user = find_user(db, new.email) or User(email=new.email, name=new.email)
    if user.joined:
        raise UserError(f"{new.email} already has an account. Change its role, or reset it.")
    user.role, user.active = new.role, True
    user.name, user.timezone = new.name or user.name, new.timezone or user.timezone
    db.add(user)
    db.flush()
    add_event(db, "user_invited", by, None, None, user=user.id, role=user.role)
    return user, links.new_link(db, user)


def reset_password(db: Session, user: User, *, by: Actor) -> str:
    """Returns the link's secret. The old password works until the link is used."""
    by.require("administer")
    if not user.active:
        raise UserError(f"The account of {user.email} is switched off. Switch it on first.")
    add_event(db, "reset_issued", by, None, None, user=user.id)
    return links.new_link(db, user)


def change_user(
    db: Session, user: User, *, role: Role | None = None, active: bool | None = None, by: Actor
) -> None:
    by.require("administer")
    change = role or user.role, user.active if active is None else active
    if change == (user.role, user.active):
        return
    if admins(db) == [user]:
        raise UserError(f"{user.name} is the only admin. Make someone else an admin first.")
    user.role, user.active = change
    if not user.active:
        credentials.revoke(db, user, "session", "api", "demo")
        links.revoke(db, user)
    add_event(db, "user_changed", by, None, None, user=user.id, role=user.role, active=user.active)


def edit_profile(db: Session, profile: Profile, *, by: Actor) -> None:
    user = get_user(db, by.user_id)
    user.name, user.timezone = profile.name, profile.timezone
    add_event(db, "profile_edited", by, None, None)


def choose_notices(db: Session, notices: Notices, *, by: Actor) -> None:
    user = get_user(db, by.user_id)
    if user.notices == "off":
        user.noticed_event = last_event_id(db)
    if notices != user.notices:
        user.notices, user.noticed_at = notices, now(db) if notices == "daily" else None
        add_event(db, "profile_edited", by, None, None)


def create_token(db: Session, label: str, *, by: Actor) -> str:
    """It acts as its owner, with whatever role they have at the time."""
    add_event(db, "token_created", by, None, None)
    return credentials.issue(db, "api", get_user(db, by.user_id), label)


def revoke_token(db: Session, id: int, *, by: Actor) -> None:
    token = db.scalar(select(Credential).filter_by(id=id, kind="api"))
    if token is None or not (token.user_id == by.user_id or by.may("administer")):
        raise NotFoundError(f"You have no token {id}. It may be revoked already.")
    db.delete(token)
    add_event(db, "token_revoked", by, None, None, user=token.user_id)
