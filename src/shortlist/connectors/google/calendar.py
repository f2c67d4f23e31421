"""One person's primary Google calendar."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel

from shortlist.connectors.calendars.model import Busy, Meeting
from shortlist.connectors.errors import ServiceError
from shortlist.connectors.google.access import Google
from shortlist.connectors.http import hosted

API = "https://www.googleapis.com/calendar/v3"
_QUERY = {"conferenceDataVersion": 1, "sendUpdates": "all"}


class _Period(BaseModel):
    start: datetime
    end: datetime


class _Calendar(BaseModel):
    busy: list[_Period] = []
    errors: list[dict[str, str]] = []


class _FreeBusy(BaseModel):
    calendars: dict[str, _Calendar] = {}


class _Time(BaseModel):
    dateTime: datetime | None = None


class Event(BaseModel):
    status: str = "confirmed"
    start: _Time = _Time()
    hangoutLink: str | None = None
    conferenceData: dict[str, Any] = {}
    attendees: list[dict[str, Any]] = []

    @property
    def awaits_link(self) -> bool:
        status = self.conferenceData.get("createRequest", {}).get("status", {})
        return not self.hangoutLink and status.get("statusCode") == "pending"

    @property
    def declined(self) -> list[str]:
        no = (one for one in self.attendees if one.get("responseStatus") == "declined")
        return [one.get("email", "") for one in no]


class GoogleCalendar(Google):
    def busy(self, start: datetime, end: datetime) -> list[Busy]:
        asked = {"timeMin": start.isoformat(), "timeMax": end.isoformat()}
        body = {**asked, "items": [{"id": "primary"}]}
        found = self.send("POST", hosted(f"{API}/freeBusy"), json=body).parse(_FreeBusy)
        if (calendar := found.calendars.get("primary")) is None or calendar.errors:
            reason = calendar.errors[0].get("reason") if calendar else "no answer"
            raise ServiceError(f"Google could not read the calendar ({reason}).")
        return [Busy(one.start, one.end) for one in calendar.busy]

    def event(self, uid: str) -> Event | None:
        reply = self.send("GET", self._url(uid), accept=(404, 410))
        return reply.parse(Event) if reply.status == 200 else None

    def put(self, meeting: Meeting) -> Event:
        """Safe to repeat: the event's id is ours, and one that is already right is left alone."""
        times = {
            name: {"dateTime": moment.isoformat(), "timeZone": "UTC"}
            for name, moment in (("start", meeting.start), ("end", meeting.end))
        }
        if (event := self.event(meeting.uid)) is None:
            meet = {"requestId": meeting.uid, "conferenceSolutionKey": {"type": "hangoutsMeet"}}
            body = times | {
                "id": meeting.uid,
                "summary": meeting.title,
                "description": meeting.description,
                "attendees": [{"email": address} for address in meeting.attendees],
                "conferenceData": {"createRequest": meet},
            }
            reply = self.send("POST", self._url(), params=_QUERY, json=body, accept=[409])
            event = (
                (self.event(meeting.uid) or Event()) if reply.status == 409 else reply.parse(Event)
            )
        if event.status == "cancelled" or event.start.dateTime != meeting.start:
            change = times | {"status": "confirmed"}
            event = self.send("PATCH", self._url(meeting.uid), params=_QUERY, json=change).parse(
                Event
            )
        return event

    def delete(self, uid: str) -> None:
        self.send("DELETE", self._url(uid), params={"sendUpdates": "all"}, accept=(404, 410))

    def _url(self, uid: str = "") -> str:
        return hosted(f"{API}/calendars/primary/events/{uid}".rstrip("/"))
