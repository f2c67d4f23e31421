"""Setting a service up, and recording how it fares."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.connectors.errors import SignInError
from shortlist.errors import NotFoundError, StoreError, UserError
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.events import add_event, last_event_id
from shortlist.hiring.integrations.catalogue import SERVICES
from shortlist.hiring.integrations.tables import Integration
from shortlist.hiring.scheduling.calendars import follow_client
from shortlist.store import vault
from shortlist.store.database import Database, now


class Standing(BaseModel):
    name: str
    on: bool = False
    paused: bool = False
    values: dict[str, str] = {}  # Without its secrets.
    ran_at: datetime | None = None
    error: str | None = None


def find(db: Session, name: str) -> Integration | None:
    """One that is switched off keeps its place, but has no fields."""
    return db.scalar(select(Integration).filter_by(name=name).where(Integration.sealed != ""))


def access(db: Session, name: str) -> dict[str, str]:
    if not (row := find(db, name)):
        raise UserError(
            f"{SERVICES[name].label} is not set up. An admin can do that in Settings, under "
            "Integrations."
        )
    return dict(json.loads(vault.unseal(row.sealed)))


def standings(db: Session, *, to: Actor) -> list[Standing]:
    to.require("administer")
    found = []
    for name, service in SERVICES.items():
        found.append(one := Standing(name=name))
        if row := find(db, name):
            one.on, one.paused, one.ran_at, one.error = True, row.paused, row.ran_at, row.error
            try:
                given = access(db, name)
            except UserError as error:
                given, one.error = {}, str(error)
            one.values = {f.name: given.get(f.name, "") for f in service.fields if not f.secret}
            one.values |= {"drive": "connected"} if "refresh_token" in given else {}
    return found


def save(db: Session, name: str, typed: Mapping[str, str], *, by: Actor) -> None:
    """An empty secret keeps the stored one."""
    by.require("administer")
    if name not in SERVICES:
        raise NotFoundError(f"There is no such service. Choose from {', '.join(SERVICES)}.")
    try:
        values = access(db, name)
    except UserError:
        values = {}
    if typed.get("client_id", "").strip() != values.get("client_id"):
        values.pop("refresh_token", None)  # It is good only with the client that got it.
    for field in SERVICES[name].fields:
        text = typed.get(field.name, "").strip()
        if len(text) > 2000 or not (text.isascii() and text.isprintable()):
            raise UserError(f"The {field.label} has a character that none has. Paste it again.")
        values[field.name] = text or values.get(field.name, "") * field.secret
        if field.required and not values[field.name]:
            raise UserError(f"The {field.label} is missing.")
        if field.name == "url" and not text.lower().startswith(("https://", "http://")):
            raise UserError("The URL must look like https://example.com/hook.")
    store(db, name, values, by=by)


def store(db: Session, name: str, values: Mapping[str, str], *, by: Actor) -> None:
    by.require("administer")
    row = db.scalar(select(Integration).filter_by(name=name))
    db.add(row := row or Integration(name=name, sealed="", state={}))
    if not row.sealed:  # What happened while it was off is not news.
        row.state = row.state | {"event": last_event_id(db)}
    row.sealed, row.paused, row.error = vault.seal(json.dumps(values)), False, None
    row.due_at = now(db)
    if name == "google":
        follow_client(db, values["client_id"], values["client_secret"])
    add_event(db, "integration_saved", by, None, None, name=name)


def switch_off(db: Session, name: str, *, by: Actor) -> None:
    by.require("administer")
    if row := find(db, name):
        row.sealed = ""
        if name == "google":
            follow_client(db, None, "")
        add_event(db, "integration_removed", by, None, None, name=name)


@contextmanager
def running(database: Database, name: str) -> Iterator[None]:
    """Records the run and its error, which it lets through. A refused key pauses the service."""
    with database.read() as db:
        fault, used = None, (row := find(db, name)) and row.sealed
    try:
        yield
    except StoreError:
        raise
    except UserError as error:
        fault = error
    with database.write() as db:
        if row := find(db, name):
            if fault and not row.error:
                add_event(db, "integration_failed", agent("sync"), None, None, name=name)
            row.ran_at, row.error = now(db), str(fault) if fault else None
            row.paused = isinstance(fault, SignInError) and row.sealed == used
    if fault:
        raise fault
