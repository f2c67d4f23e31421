"""One person's calendars on a CalDAV server."""

from datetime import UTC, datetime
from typing import Any

import httpx2
from lxml import etree

from shortlist.connectors.calendars.invitations import as_ical
from shortlist.connectors.calendars.model import Meeting
from shortlist.connectors.errors import ServiceError
from shortlist.connectors.http import Client, basic

_SPACES = {"D": "DAV:", "C": "urn:ietf:params:xml:ns:caldav"}
_XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in _SPACES.items())
_FIND = f"""<D:propfind {_XMLNS}><D:prop><D:resourcetype/><D:current-user-principal/>
<C:calendar-home-set/><C:supported-calendar-component-set/></D:prop></D:propfind>"""
_RANGE = f"""<C:calendar-query {_XMLNS}><D:prop><C:calendar-data/></D:prop><C:filter>
<C:comp-filter name="VCALENDAR"><C:comp-filter name="VEVENT"><C:time-range start="%s" end="%s"/>
</C:comp-filter></C:comp-filter></C:filter></C:calendar-query>"""
_HOLDS_EVENTS = (
    "D:response[.//D:resourcetype/C:calendar][not(.//C:comp) or .//C:comp[@name='VEVENT']]/D:href"
)


class CalDav(Client):
    def __init__(self, access: dict[str, str], *, guarded: bool, patient: bool = True) -> None:
        """`access` has the `url` of a calendar or of the server, a `user` and a `password`."""
        super().__init__("The CalDAV server", guarded=guarded, patient=patient)
        self._access = access

    def headers(self) -> dict[str, str]:
        return basic(self._access.get("user", ""), self._access.get("password", ""))

    def events(self, start: datetime, end: datetime) -> list[bytes]:
        """From all of the calendars. A series comes whole, to be expanded here."""
        query = _RANGE % tuple(f"{at.astimezone(UTC):%Y%m%dT%H%M%SZ}" for at in (start, end))
        found = []
        for calendar in self._calendars():
            tree, _ = self._ask("REPORT", calendar, query, "1")
            for response in tree.xpath("D:response", namespaces=_SPACES):
                data = response.xpath("string(.//C:calendar-data)", namespaces=_SPACES)
                if not data and not response.findtext("D:href", "", _SPACES).endswith("/"):
                    raise ServiceError("The CalDAV server withholds an event.")
                found += [data.encode()] * bool(data)
        return found

    def put(self, meeting: Meeting) -> None:
        """Into the first calendar. The name is the uid's, so a repeat makes no second event."""
        url = f"{self._calendars()[0].rstrip('/')}/{meeting.uid}.ics"
        if meeting.is_cancelled:
            self.send("DELETE", url, accept=(404, 410))
        else:
            # 409 means that they have accepted the mailed invitation into this calendar already.
            kind = {"Content-Type": "text/calendar; charset=utf-8"}
            self.send("PUT", url, content=as_ical(meeting), headers=kind, accept=[409])

    def _calendars(self) -> list[str]:
        url, seen = self._access["url"], set[str]()
        if httpx2.URL(url).path == "/":
            url = url.rstrip("/") + "/.well-known/caldav"
        while url not in seen and len(seen) < 4:
            seen.add(url)
            tree, base = self._ask("PROPFIND", url, _FIND, "1")
            if found := tree.xpath(_HOLDS_EVENTS, namespaces=_SPACES):
                return sorted(str(base.join(href.text)) for href in found)
            tree, base = self._ask("PROPFIND", url, _FIND, "0")  # A listing has other people's too.
            for name in ("C:calendar-home-set", "D:current-user-principal"):
                if href := tree.findtext(f".//{name}/D:href", None, _SPACES):
                    url = str(base.join(href))
                    break
        raise ServiceError("The CalDAV server has no calendar there. Give the calendar's own URL.")

    def _ask(self, method: str, url: str, body: str, depth: str) -> tuple[Any, httpx2.URL]:
        headers = {"Depth": depth, "Content-Type": "application/xml; charset=utf-8"}
        reply = self.send(method, url, content=body, headers=headers)
        parser = etree.XMLParser(resolve_entities=False, recover=False)
        try:
            if reply.status == 207:
                return etree.fromstring(reply.content, parser), reply.url
        except etree.XMLSyntaxError:
            pass
        raise ServiceError("That address does not answer as a CalDAV server does.")
