"""The link that makes or resets an account, and its mail."""

from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts import credentials
from shortlist.hiring.accounts.queries import find_user, organisation
from shortlist.hiring.accounts.tables import Credential, User
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.mail import outbox
from shortlist.hiring.mail.model import LINK
from shortlist.settings import Connections, Settings
from shortlist.store.database import now

BETWEEN_REQUESTS = timedelta(minutes=10)
_INVITATION = (
    "You are invited to Shortlist",
    "{} has invited you to its hiring team. Choose a password here, within a week:",
)
_RESET = (
    "Set a new password for Shortlist",
    "Someone has asked for a new password for your account at {}. If you did not expect that, do "
    "nothing. Otherwise set it here, within a day:",
)


def go_by_mail() -> bool:
    return bool(Connections().smtp_url and Settings().public_url)


def new_link(db: Session, user: User) -> str:
    """Returns its secret. Their earlier one stops working."""
    kind: credentials.Kind = "reset" if user.joined else "invitation"
    revoke(db, user)
    secret = credentials.issue(db, kind, user)
    if Connections().smtp_url:
        subject, text = _RESET if user.joined else _INVITATION
        outbox.tell_staff(
            db,
            user,
            "account",
            subject,
            f"{text.format(organisation(db).name)}\n\n{LINK}",
            link=f"/join/{secret}",
            topic=f"account {user.id}",
            expires_at=now(db) + credentials.LIFETIMES[kind],
        )
    return secret


def revoke(db: Session, user: User) -> None:
    credentials.revoke(db, user, "invitation", "reset")
    outbox.withdraw_topic(db, f"account {user.id}", "Its link has been used or replaced.")


def ask_for_reset(db: Session, email: str) -> None:
    """Anyone can ask, so it does not tell whether there is such an account."""
    user = find_user(db, email)
    if not (user and user.active and user.joined and go_by_mail()):
        return
    theirs = select(Credential.id).filter_by(user_id=user.id, kind="reset")
    if not db.scalar(theirs.where(Credential.created_at > now(db) - BETWEEN_REQUESTS)):
        add_event(db, "reset_issued", Actor("a visitor"), None, None, user=user.id)
        new_link(db, user)
