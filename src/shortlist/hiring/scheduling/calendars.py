"""An interviewer's hours and calendars."""

import json
from contextlib import suppress
from datetime import datetime, timedelta, tzinfo
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo

from dateutil.tz import tzlocal
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.connectors.calendars.caldav import CalDav
from shortlist.connectors.calendars.model import Busy
from shortlist.connectors.calendars.reading import MARGIN, MAX_BYTES, busy_times
from shortlist.connectors.google.calendar import GoogleCalendar
from shortlist.connectors.http import Client
from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts.tables import User
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.scheduling.model import Hours
from shortlist.hiring.scheduling.tables import Calendar
from shortlist.store import vault

MOST_CALENDARS = 10
_LOCAL = tzlocal()


def zone_named(name: str | None) -> tzinfo:
    return ZoneInfo(name) if name else _LOCAL


def hours_of(user: User) -> Hours:
    return Hours.model_validate(user.hours or {})


def require_own(user: User, by: Actor) -> None:
    by.require("see" if by.user_id == user.id else "administer")


def set_hours(db: Session, user: User, hours: Hours, *, by: Actor) -> None:
    require_own(user, by)
    user.hours = hours.model_dump(mode="json")
    add_event(db, "hours_set", by, None, None, user=user.id)


def calendars_of(db: Session, user_id: int) -> list[Calendar]:
    return list(db.scalars(select(Calendar).filter_by(user_id=user_id).order_by(Calendar.id)))


def described(kind: str, label: str, *, from_page: bool = True, **access: str) -> Calendar:
    return Calendar(
        kind=kind, label=label, sealed=vault.seal(json.dumps(access)), from_page=from_page
    )


def at_url(url: str, user: str = "", password: str = "", *, from_page: bool) -> Calendar:
    """With a user it is CalDAV, unless it names an .ics file. Only its host is ever shown."""
    try:
        parts = urlsplit(url.strip().replace("webcal://", "https://", 1))
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise UserError("A calendar's address starts with https:// or webcal://. Paste it again.")
    user, password = (
        user or unquote(parts.username or ""),
        password or unquote(parts.password or ""),
    )
    bare = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    kind = "caldav" if user and not parts.path.lower().endswith(".ics") else "url"
    return described(
        kind, parts.hostname, from_page=from_page, url=bare, user=user, password=password
    )


def at_place(file_or_url: str) -> Calendar:
    """For the command line alone, since a page never sets a path."""
    if "://" in file_or_url:
        return at_url(file_or_url, from_page=False)
    path = Path(file_or_url).expanduser().absolute()
    return described("file", path.name, from_page=False, path=str(path))


def check(calendar: Calendar) -> None:
    today = datetime.now(_LOCAL).replace(hour=0, minute=0, second=0, microsecond=0)
    read(calendar, _LOCAL, today, today + timedelta(days=7))


def add_calendar(db: Session, user: User, calendar: Calendar, *, by: Actor) -> None:
    """It replaces the same one, as when an upload or a password is renewed."""
    require_own(user, by)
    had = calendars_of(db, user.id)
    same = next((one for one in had if _identity(one) == _identity(calendar)), None)
    if same:
        same.sealed, same.content, same.error = calendar.sealed, calendar.content, None
        same.from_page = calendar.from_page
    elif len(had) >= MOST_CALENDARS:
        raise UserError(f"One person can have {MOST_CALENDARS} calendars. Remove one first.")
    else:
        calendar.user_id = user.id
        db.add(calendar)
    add_event(db, "calendar_added", by, None, None, user=user.id)


def remove_calendar(db: Session, user: User, id: int, *, by: Actor) -> None:
    require_own(user, by)
    if not (found := [one for one in calendars_of(db, user.id) if one.id == id]):
        raise NotFoundError("There is no such calendar. Reload the page.")
    db.delete(found[0])
    add_event(db, "calendar_removed", by, None, None, user=user.id)


def follow_client(db: Session, client_id: str | None, secret: str) -> None:
    """A Google calendar has a copy of its client's secret. Without one, it cannot be read."""
    for calendar in db.scalars(select(Calendar).filter_by(kind="google")):
        with suppress(UserError):  # It was sealed with another key.
            access = access_to(calendar)
            own = secret if access["client_id"] == client_id else ""
            calendar.sealed = vault.seal(json.dumps(access | {"client_secret": own}))


def access_to(calendar: Calendar) -> dict[str, str]:
    return dict(json.loads(vault.unseal(calendar.sealed)))


def _identity(calendar: Calendar) -> tuple[str | None, ...]:
    access = access_to(calendar)
    return calendar.kind, calendar.label, access.get("url"), access.get("path"), access.get("user")


def read(calendar: Calendar, zone: tzinfo, start: datetime, end: datetime) -> list[Busy]:
    access = access_to(calendar)
    if calendar.kind == "google":
        return GoogleCalendar(access, patient=False).busy(start, end)
    if calendar.kind == "caldav":
        server = CalDav(access, guarded=calendar.from_page, patient=False)
        events = server.events(start - MARGIN, end + MARGIN)
        return [busy for event in events for busy in busy_times(event, zone, start, end)]
    return _busy_in(_content(calendar, access), getattr(zone, "key", None), start, end)


@lru_cache(16)  # A calendar seldom changes between two looks.
def _busy_in(content: bytes, zone: str | None, start: datetime, end: datetime) -> list[Busy]:
    return busy_times(content, zone_named(zone), start, end)


def _content(calendar: Calendar, access: dict[str, str]) -> bytes:
    if calendar.kind == "url":
        client = Client("The calendar's server", guarded=calendar.from_page, patient=False)
        login = (access["user"], access["password"]) if access["user"] else None
        return client.send("GET", access["url"], auth=login).content
    if calendar.kind == "upload":
        return calendar.content or b""
    try:
        with Path(access["path"]).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"The calendar's file cannot be opened: {error.strerror}.") from error
