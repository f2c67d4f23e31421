"""Sessions, API tokens and expiring links: random secrets that stand for a user."""

import hashlib
import secrets
from datetime import timedelta
from typing import Literal

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.tables import Assignment, Credential, Member, User
from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.tables import Application
from shortlist.store.database import now

Kind = Literal["session", "api", "setup", "invitation", "reset", "demo"]
LIFETIMES: dict[Kind, timedelta] = {
    "session": timedelta(days=14),
    "setup": timedelta(days=1),
    "invitation": timedelta(days=7),
    "reset": timedelta(days=1),
    "demo": timedelta(days=1),
}


def digest(secret: str) -> str:
    """A secret of 256 random bits needs no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(db: Session, kind: Kind, user: User | None, label: str = "") -> str:
    db.execute(delete(Credential).where(Credential.expires_at < now(db)))
    secret = "sl_" * (kind == "api") + secrets.token_urlsafe(32)
    expires_at = now(db) + LIFETIMES[kind] if kind in LIFETIMES else None
    terms = {"label": label, "created_at": now(db), "expires_at": expires_at}
    db.add(Credential(user=user, kind=kind, digest=digest(secret), **terms))
    return secret


def find(db: Session, secret: str, *kinds: Kind) -> Credential | None:
    found = db.scalar(select(Credential).filter_by(digest=digest(secret)))
    if found is None or found.kind not in kinds or (found.user and not found.user.active):
        return None
    return None if found.expires_at and found.expires_at <= now(db) else found


def revoke(db: Session, user: User | None, *kinds: Kind) -> None:
    owned = delete(Credential).filter_by(user_id=user.id if user else None)
    db.execute(owned.where(Credential.kind.in_(kinds)))


def actor_of(db: Session, user: User) -> Actor:
    assigned = (
        select(Application.id, Application.merged_into_id)
        .join(Assignment)
        .filter_by(user_id=user.id)
    )
    return Actor(
        user.name,
        role=user.role,
        user_id=user.id,
        jobs=frozenset(db.scalars(select(Member.job_id).filter_by(user_id=user.id))),
        applications=frozenset(id for pair in db.execute(assigned) for id in pair if id),
    )
