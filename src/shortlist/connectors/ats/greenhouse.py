"""Greenhouse Harvest v3. Its reads are flat, and it refuses whatever it does not know."""

from base64 import b64encode
from datetime import UTC, datetime, timedelta
from typing import Any

import httpx2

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
from shortlist.connectors.http import Client, basic, hosted

API = "https://harvest.greenhouse.io/v3"


class Greenhouse(Ats):
    def __init__(self, access: dict[str, str], *, patient: bool = True) -> None:
        super().__init__("Greenhouse", patient=patient)
        self._access, self._token = access, ""
        self._issuer = Client("Greenhouse", patient=patient)

    def headers(self) -> dict[str, str]:
        if not self._token:
            reply = self._issuer.send(
                "POST",
                hosted("https://auth.greenhouse.io/token"),
                headers=basic(self._access["client_id"], self._access["client_secret"]),
                data={"grant_type": "client_credentials"},
                accept=(400, 403),
            )
            if reply.status != 200:
                raise SignInError("Greenhouse does not take the client's secret. Set it again.")
            self._token = reply.parse(Record)["access_token"]
        return {"Authorization": f"Bearer {self._token}"}

    def sign_in_again(self) -> bool:
        had, self._token = self._token, ""
        return bool(had)

    def _page(
        self, path: str, query: Record, cursor: str | None
    ) -> tuple[list[Record], str | None]:
        """A cursor must come alone."""
        asked = {"cursor": cursor} if cursor else query | {"per_page": 500}
        reply = self.send("GET", hosted(API + path), params=asked)
        return reply.parse(list[Record]), reply.next and httpx2.URL(reply.next).params["cursor"]

    def _all(self, path: str, **query: object) -> list[Record]:
        found, cursor = self._page(path, query, None)
        while cursor:
            more, cursor = self._page(path, query, cursor)
            found += more
        return found

    def _one(self, path: str, id: str) -> Record:
        if found := self._all(path, ids=id):
            return found[0]
        raise ServiceError("Greenhouse no longer has this record.")

    def _post(self, path: str, **body: object) -> Any:
        reply = self.send("POST", hosted(API + path), json=body, writes=True)
        return reply.content and reply.parse(Record)

    def jobs(self) -> list[Named]:
        return [Named(str(one["id"]), one["name"]) for one in self._all("/jobs", status="open")]

    def posting(self, job_id: str) -> str:
        found = self._all("/job_posts", job_ids=job_id)
        found.sort(key=lambda one: (not one.get("live"), bool(one.get("internal"))))
        return "".join(one.get("content") or "" for one in found[:1])

    def stages(self, job_id: str) -> list[Named]:
        found = self._all("/job_interview_stages", job_ids=job_id, active="true")
        open = [
            Named(str(s["id"]), s["name"]) for s in sorted(found, key=lambda s: s["sort_order"])
        ]
        reasons = self._all("/rejection_reasons")
        closed = [Named(f"{CLOSE}{one['id']}", f"Rejected: {one['name']}") for one in reasons]
        return [*open, Named(HIRED, "Hired"), *closed]

    def page(self, cursor: Cursor) -> Page:
        began = datetime.now(UTC) - timedelta(seconds=OVERLAP)
        cursor = {"began": f"{began:%Y-%m-%dT%H:%M:%SZ}"} | cursor
        query = {"updated_at": f"gte|{cursor['since']}"} if "since" in cursor else {}
        rows, more = self._page("/applications", query, cursor.get("page"))
        found = [_applicant(one) for one in rows if not one.get("prospect")]
        return Page(
            found, cursor | {"page": more} if more else {"since": cursor["began"]}, not more
        )

    def applicant(self, id: str) -> Applicant:
        return _applicant(self._one("/applications", id))

    def person(self, applicant: Applicant) -> Person:
        return _person(self._one("/candidates", applicant.person_id))

    def with_email(self, email: str) -> list[Person]:
        return list(map(_person, self._all("/candidates", email=email)))

    def application_of(self, person: Person, job_id: str) -> Applicant | None:
        found = self._all("/applications", candidate_ids=person.id, job_ids=job_id)
        return next((_applicant(one) for one in found if not one.get("prospect")), None)

    def apply(self, person: Person, job_id: str, cv: File) -> Applicant:
        job = {"job_id": int(job_id)}
        if person.id:
            return _applicant(self._post("/applications", candidate_id=int(person.id), **job))
        first, _, last = person.name.rpartition(" ")
        created = self._post(
            "/candidates",
            first_name=first or last,
            last_name=last if first else "-",  # It needs both, and some people have one name.
            email_addresses=[{"value": person.email, "type": "personal"}],
            phone_numbers=[{"value": person.phone, "type": "other"}] * bool(person.phone),
            application=job,
        )
        return _applicant(created["application"])

    def _resumes(self, applicant: Applicant) -> list[Record]:
        return self._all("/attachments", application_ids=applicant.id, type="resume")

    def cv(self, applicant: Applicant) -> File | None:
        found = self._resumes(applicant)
        return self.download(found[0].get("filename") or "cv", found[0]["url"]) if found else None

    def ensure_cv(self, applicant: Applicant, cv: File) -> None:
        if not self._resumes(applicant):
            file = {"filename": cv.name, "content": b64encode(cv.content).decode()}
            self._post("/attachments", application_id=int(applicant.id), type="resume", **file)

    def notes(self, applicant: Applicant) -> list[str]:
        return [
            one.get("body") or "" for one in self._all("/notes", candidate_ids=applicant.person_id)
        ]

    def add_note(self, applicant: Applicant, text: str) -> None:
        ids = {"candidate_id": int(applicant.person_id), "application_id": int(applicant.id)}
        self._post("/notes", body=text, note_type="NOTE", visibility="public", **ids)

    def move(self, applicant: Applicant, stage: str) -> None:
        path = f"/applications/{applicant.id}"
        if stage.startswith(CLOSE):
            self._post(f"{path}/reject", rejection_reason_id=int(stage.removeprefix(CLOSE)))
        elif stage == HIRED:
            self._post(f"{path}/hire")
        else:  # The two ids are of different kinds.
            current = self._one("/applications", applicant.id)["stage_id"]
            self._post(f"{path}/move", from_stage_id=current, to_stage_id=int(stage))


def _applicant(one: Record) -> Applicant:
    is_closed = one["status"] in ("rejected", HIRED)
    stage = one["status"] if is_closed else str(one["job_interview_stage_id"])
    return Applicant(str(one["id"]), str(one["candidate_id"]), str(one["job_id"]), stage)


def _person(one: Record) -> Person:
    name = " ".join(filter(None, (one.get("first_name"), one.get("last_name"))))
    email, phone = (
        (one.get(key) or [{}])[0].get("value") for key in ("email_addresses", "phone_numbers")
    )
    return Person(
        str(one["id"]), name, email, phone, f"https://app.greenhouse.io/people/{one['id']}"
    )
