"""Getting in: the first admin, invitations, resets and passwords. Each returns a new session."""

from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts import credentials, links
from shortlist.hiring.accounts.actions import describe_organisation
from shortlist.hiring.accounts.model import About, Founder, Profile
from shortlist.hiring.accounts.passwords import hash_password, matches
from shortlist.hiring.accounts.queries import admins, find_user, get_user
from shortlist.hiring.accounts.tables import Credential, User
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event, last_event_id
from shortlist.store.database import Database, now

WRONG = "The email or the password is wrong. If you have forgotten it, ask for a new link."
STALE = "This link has expired, or has been used. Sign in, or ask an admin for a new one."


def setup_link(db: Session) -> str | None:
    """The secret that creates the first admin, or None once there is one."""
    credentials.revoke(db, None, "setup")
    return None if admins(db) else credentials.issue(db, "setup", None)


def open_link(db: Session, secret: str) -> Credential:
    link = credentials.find(db, secret, "setup", "invitation", "reset")
    if link is None or (link.kind == "setup" and admins(db)):
        raise NotFoundError(STALE)
    return link


def set_up(database: Database, secret: str, first: Founder, profile: Profile, password: str) -> str:
    """The first admin's email is also the one that applicants are given, until it is changed."""
    email, hash = first.email, hash_password(password)
    about = About(name=first.organisation, contact_email=email)
    with database.write() as db:
        if open_link(db, secret).kind != "setup":
            raise NotFoundError(STALE)
        credentials.revoke(db, None, "setup")
        db.add(user := find_user(db, email) or User(email=email))
        user.name, user.timezone = profile.name, profile.timezone
        user.role, user.active = "admin", True
        db.flush()
        describe_organisation(db, about, by=credentials.actor_of(db, user))
        return _set_password(db, user, hash)


def accept_link(database: Database, secret: str, profile: Profile, password: str) -> str:
    hash = hash_password(password)
    with database.write() as db:
        if (user := open_link(db, secret).user) is None:
            raise NotFoundError(STALE)
        credentials.revoke(db, user, "api")  # Whoever had the old password may have made one.
        user.name, user.timezone = profile.name, user.timezone or profile.timezone
        return _set_password(db, user, hash)


def change_password(database: Database, old: str, new: str, *, by: Actor) -> str:
    with database.read() as db:
        before = get_user(db, by.user_id).password_hash
    if not matches(old, before):
        raise UserError("The current password is wrong. Type it again.")
    hash = hash_password(new)
    with database.write() as db:
        return _set_password(db, get_user(db, by.user_id), hash)


def _set_password(db: Session, user: User, hash: str) -> str:
    """Whoever knew the old one is signed out."""
    if not user.joined:
        user.noticed_event, user.noticed_at = last_event_id(db), now(db)
    user.password_hash = hash
    credentials.revoke(db, user, "session")
    links.revoke(db, user)
    add_event(db, "password_set", credentials.actor_of(db, user), None, None)
    return credentials.issue(db, "session", user)


def sign_in(database: Database, email: str, password: str) -> str:
    with database.read() as db:
        user = find_user(db, email)
    if not (matches(password, user.password_hash if user else None) and user):
        raise UserError(WRONG)
    with database.write() as db:
        current = get_user(db, user.id)
        if not current.active or current.password_hash != user.password_hash:
            raise UserError(WRONG)
        return credentials.issue(db, "session", current)


def enter_demo(db: Session, secret: str) -> str:
    if (link := credentials.find(db, secret, "demo")) is None:
        raise NotFoundError("This link has expired. Run `shortlist demo` again for a new one.")
    return credentials.issue(db, "session", link.user)


def sign_out(db: Session, secret: str) -> None:
    if session := credentials.find(db, secret, "session"):
        db.delete(session)
