"""Lever. A known email reuses the contact, and still makes a new opportunity."""

import time
from collections.abc import Iterator
from functools import cached_property
from html import escape
from typing import Any

from shortlist.connectors import http
from shortlist.connectors.ats.base import (
    CLOSE,
    HIRED,
    OVERLAP,
    Applicant,
    Ats,
    Cursor,
    File,
    Named,
    Page,
    Person,
    Record,
)
from shortlist.connectors.errors import ServiceError, SignInError
from shortlist.connectors.http import Reply, basic, hosted

API = "https://api.lever.co/v1"
_WHOLE = {"expand": "applications"}  # Asking for confidential ones would fail most keys.


class Lever(Ats):
    def __init__(self, access: dict[str, str], *, patient: bool = True) -> None:
        super().__init__("Lever", patient=patient)
        self._access = access

    def headers(self) -> dict[str, str]:
        return basic(self._access["key"])

    def _get(self, path: str, **query: object) -> Record:
        given: Any = {name: value for name, value in query.items() if value is not None}
        return self.send("GET", hosted(API + path), params=given).parse(Record)

    def _all(self, path: str, **query: object) -> Iterator[Record]:
        page: Record = {"hasNext": True}
        while page.get("hasNext"):
            yield from (page := self._get(path, offset=page.get("next"), **query))["data"]

    def _write(self, method: str, path: str, **body: Any) -> Reply:
        query = {"perform_as": self._user}
        http.pause(0.5)  # It takes two writes a second.
        return self.send(method, hosted(API + path), params=query, writes=True, **body)

    @cached_property
    def _user(self) -> str:
        given = self._access["user"].lower()
        for user in self._all("/users"):
            if given in (user["id"], (user.get("email") or "").lower()):
                return str(user["id"])
        raise SignInError(f"Lever has no user {given}. Correct it under Integrations.")

    @cached_property
    def _reasons(self) -> list[Record]:
        return list(self._all("/archive_reasons"))

    @property
    def _hires(self) -> list[str]:
        """The reasons that stand for a hire, whatever the team has named them."""
        found = (one for one in self._reasons if one.get("type", one["text"].lower()) == "hired")
        return [one["id"] for one in found]

    def jobs(self) -> list[Named]:
        found = (
            *self._all("/postings", state="published", distributionChannel=["public", "internal"]),
            *self._all("/postings", state="internal"),
        )
        return [Named(one["id"], one["text"]) for one in found]

    def posting(self, job_id: str) -> str:
        content = self._get(f"/postings/{job_id}")["data"].get("content") or {}
        lists = (
            f"<h2>{escape(one['text'])}</h2><ul>{one['content']}</ul>"
            for one in content.get("lists") or []
        )
        return (content.get("descriptionHtml") or "") + "".join(lists)

    def stages(self, job_id: str) -> list[Named]:
        open = [Named(one["id"], one["text"]) for one in self._all("/stages")]
        closed = [
            Named(CLOSE + one["id"], f"Archived: {one['text']}")
            for one in self._reasons
            if one["id"] not in self._hires
        ]
        return open + [Named(HIRED, "Hired")] * bool(self._hires) + closed

    def page(self, cursor: Cursor) -> Page:
        cursor = {"began": int(1000 * (time.time() - OVERLAP))} | cursor
        query = {"updated_at_start": cursor.get("since"), "offset": cursor.get("offset")}
        page = self._get("/opportunities", **query, **_WHOLE)
        found = [self._applicant(one) for one in page["data"] if not one.get("isAnonymized")]
        if page.get("hasNext"):
            return Page(found, cursor | {"offset": page["next"]}, False)
        return Page(found, {"since": cursor["began"]}, True)

    def _applicant(self, one: Record) -> Applicant:
        stage, archived = one["stage"], one.get("archived") or {}
        if archived or one.get("archivedAt"):
            reason = archived.get("reason") or one.get("archiveReason")
            stage = HIRED if reason in self._hires else "rejected"
        postings = [application.get("posting") for application in one.get("applications") or []]
        return Applicant(one["id"], one["contact"], next(iter(postings), None), stage)

    def applicant(self, id: str) -> Applicant:
        return self._applicant(self._get(f"/opportunities/{id}", expand="applications")["data"])

    def person(self, applicant: Applicant) -> Person:
        return _person(self._get(f"/opportunities/{applicant.id}")["data"])

    def with_email(self, email: str) -> list[Person]:
        found = map(_person, self._all("/opportunities", email=email, **_WHOLE))
        return list({one.id: one for one in found}.values())

    def application_of(self, person: Person, job_id: str) -> Applicant | None:
        found = map(self._applicant, self._all("/opportunities", contact_id=person.id, **_WHOLE))
        return next((one for one in found if one.job_id == job_id), None)

    def apply(self, person: Person, job_id: str, cv: File) -> Applicant:
        if not person.id and self.with_email(person.email or ""):
            raise ServiceError("Lever would file them under someone else who has this email.")
        who = (
            {"contact": person.id} if person.id else {"name": person.name, "emails[]": person.email}
        )
        form = who | {"postings[]": job_id, "origin": "applied"}
        created = self._write("POST", "/opportunities", data=form, files={"resumeFile": tuple(cv)})
        return self.applicant(created.parse(Record)["data"]["id"])

    def cv(self, applicant: Applicant) -> File | None:
        path = f"/opportunities/{applicant.id}/resumes"
        if not (found := [one for one in self._all(path) if one.get("file")]):
            return None
        newest = max(found, key=lambda one: one.get("createdAt") or 0)
        reply = self.send("GET", hosted(f"{API}{path}/{newest['id']}/download"))
        return File(newest["file"]["name"], reply.content)

    def ensure_cv(self, applicant: Applicant, cv: File) -> None:
        """Lever takes a CV only with a new opportunity."""

    def notes(self, applicant: Applicant) -> list[str]:
        found = self._all(f"/opportunities/{applicant.id}/notes")
        return [str(field.get("value")) for one in found for field in one.get("fields") or []]

    def add_note(self, applicant: Applicant, text: str) -> None:
        quiet = text.replace("@", "＠")  # Or a name in a CV would notify that user.
        self._write("POST", f"/opportunities/{applicant.id}/notes", json={"value": quiet})

    def move(self, applicant: Applicant, stage: str) -> None:
        path = f"/opportunities/{applicant.id}"
        if stage == HIRED or stage.startswith(CLOSE):
            reason = self._hires[0] if stage == HIRED else stage.removeprefix(CLOSE)
            self._write("PUT", f"{path}/archived", json={"reason": reason})
        else:
            self._write("PUT", f"{path}/stage", json={"stage": stage})


def _person(one: Record) -> Person:
    email, phones = next(iter(one.get("emails") or []), None), one.get("phones") or [{}]
    url = (one.get("urls") or {}).get("show")
    return Person(one["contact"], one.get("name") or "", email, phones[0].get("value"), url)
