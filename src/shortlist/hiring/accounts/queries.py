from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError
from shortlist.hiring.accounts.model import About, TokenView, UserView
from shortlist.hiring.accounts.tables import Credential, Organisation, User
from shortlist.hiring.actors import Actor


def organisation(db: Session) -> About:
    found = db.scalar(select(Organisation))
    return About.model_validate(found) if found else About(name="Our team")


def get_user(db: Session, id: int | None) -> User:
    if id and (user := db.get(User, id)):
        return user
    raise NotFoundError(f"There is no user {id}. The list of users has their ids.")


def find_user(db: Session, email: str) -> User | None:
    return db.scalar(select(User).filter_by(email=email.strip().lower()))


def user_with(db: Session, email: str) -> User:
    if user := find_user(db, email):
        return user
    raise NotFoundError(f"There is no user {email}. `shortlist user list` shows them.")


def users(db: Session, *, to: Actor) -> list[UserView]:
    """Whoever picks a team or an interviewer needs them."""
    to.require("manage")
    found = db.scalars(select(User).order_by(User.active.desc(), User.name, User.id))
    return [UserView.model_validate(user) for user in found if user.active or to.may("administer")]


def admins(db: Session) -> list[User]:
    """Those who can sign in."""
    found = db.scalars(select(User).filter_by(role="admin", active=True).order_by(User.id))
    return [user for user in found if user.joined]


def tokens(db: Session, *, to: Actor) -> list[TokenView]:
    """Their own, or everyone's for an admin."""
    query = select(Credential).filter_by(kind="api").order_by(Credential.id)
    if not to.may("administer"):
        query = query.filter_by(user_id=to.user_id)
    return [
        TokenView(id=token.id, label=token.label, owner=user.name, created_at=token.created_at)
        for token in db.scalars(query)
        if (user := token.user)
    ]
