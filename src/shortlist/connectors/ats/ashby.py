"""Ashby. Every call is a POST, and most failures come as HTTP 200."""

import mimetypes
from collections.abc import Iterator
from typing import Any

from shortlist.connectors.ats.base import (
    CLOSE,
    HIRED,
    Applicant,
    Ats,
    Cursor,
    File,
    Named,
    Page,
    Person,
    Record,
)
from shortlist.connectors.errors import LostReplyError, ServiceError, SignInError, UnavailableError
from shortlist.connectors.http import Client, Reply, basic, hosted


class Ashby(Ats):
    def __init__(self, access: dict[str, str], *, patient: bool = True) -> None:
        super().__init__("Ashby", patient=patient)
        self._key = access["key"]

    def headers(self) -> dict[str, str]:
        return basic(self._key) | {"Accept": "application/json; version=1"}

    def fault(self, reply: Reply) -> ServiceError | None:
        if reply.status != 200:
            return super().fault(reply)
        if (body := reply.parse(Record)).get("success"):
            return None
        codes = str(body.get("errors"))
        said = f"Ashby refused it: {(body.get('errorInfo') or {}).get('message') or codes}"[:300]
        if "permission" in codes:
            return SignInError(said)
        if "internal" in codes:
            return LostReplyError(said) if reply.writes else UnavailableError(said)
        return ServiceError(said)

    def _call(self, name: str, writes: bool = False, /, **body: object) -> Record:
        given = {key: value for key, value in body.items() if value is not None}
        url = hosted(f"https://api.ashbyhq.com/{name}")
        return self.send("POST", url, json=given, writes=writes).parse(Record)

    def _get(self, name: str, /, **body: object) -> Any:
        return self._call(name, **body)["results"]

    def _all(self, name: str, /, **body: object) -> Iterator[Record]:
        page: Record = {"moreDataAvailable": True}
        while page.get("moreDataAvailable"):
            yield from (page := self._call(name, cursor=page.get("nextCursor"), **body))["results"]

    def jobs(self) -> list[Named]:
        return [Named(one["id"], one["title"]) for one in self._all("job.list", status=["Open"])]

    def posting(self, job_id: str) -> str:
        job = self._get("job.info", id=job_id, includeUnpublishedJobPostingsIds=True)
        postings = job.get("jobPostingIds") or []
        texts = (self._get("jobPosting.info", jobPostingId=id) for id in postings[:1])
        return "".join(one.get("descriptionHtml") or "" for one in texts)

    def _plan(self, job_id: str) -> list[Record]:
        plan = self._get("job.info", id=job_id)["defaultInterviewPlanId"]
        return list(self._get("interviewStage.list", interviewPlanId=plan))

    def stages(self, job_id: str) -> list[Named]:
        plan = (one for one in self._plan(job_id) if one["type"] != "Archived")
        open = [Named(HIRED if s["type"] == "Hired" else s["id"], s["title"]) for s in plan]
        reasons = self._get("archiveReason.list")
        return open + [Named(CLOSE + one["id"], f"Archived: {one['text']}") for one in reasons]

    def page(self, cursor: Cursor) -> Page:
        page = self._call("application.list", limit=100, **cursor)
        found = list(map(_applicant, page["results"]))
        if page.get("moreDataAvailable"):
            return Page(found, cursor | {"cursor": page["nextCursor"]}, False)
        return Page(found, {"syncToken": page.get("syncToken")}, True)

    def applicant(self, id: str) -> Applicant:
        return _applicant(self._get("application.info", applicationId=id))

    def person(self, applicant: Applicant) -> Person:
        return _person(self._get("candidate.info", id=applicant.person_id))

    def with_email(self, email: str) -> list[Person]:
        return list(map(_person, self._get("candidate.search", email=email)))

    def with_name(self, name: str) -> list[Person]:
        return list(map(_person, self._get("candidate.search", name=name)))

    def application_of(self, person: Person, job_id: str) -> Applicant | None:
        ids = self._get("candidate.info", id=person.id).get("applicationIds") or []
        return next((one for one in map(self.applicant, ids[::-1]) if one.job_id == job_id), None)

    def apply(self, person: Person, job_id: str, cv: File) -> Applicant:
        who = {"name": person.name, "email": person.email, "phoneNumber": person.phone}
        id = person.id or self._call("candidate.create", True, **who)["results"]["id"]
        terms = {"candidateId": id, "jobId": job_id, "interviewStageId": "FirstPreInterviewScreen"}
        return _applicant(self._call("application.create", True, **terms)["results"])

    def _resume(self, applicant: Applicant) -> Any:
        return self._get("candidate.info", id=applicant.person_id).get("resumeFileHandle")

    def cv(self, applicant: Applicant) -> File | None:
        if not (resume := self._resume(applicant)):
            return None
        return self.download(
            resume["name"], self._get("file.info", fileHandle=resume["handle"])["url"]
        )

    def ensure_cv(self, applicant: Applicant, cv: File) -> None:
        if self._resume(applicant):
            return
        kind = mimetypes.guess_type(cv.name)[0] or "application/octet-stream"
        about = {"filename": cv.name, "contentType": kind, "contentLength": len(cv.content)}
        slot = self._get(
            "file.createFileUploadHandle", fileUploadContext="CandidateResume", **about
        )
        form = {"data": slot["fields"], "files": {"file": (cv.name, cv.content, kind)}}
        Client("Ashby's file storage").send("POST", slot["url"], **form)
        terms = {"candidateId": applicant.person_id, "resumeHandle": slot["handle"]}
        self._call("candidate.uploadResume", True, **terms)

    def notes(self, applicant: Applicant) -> list[str]:
        found = self._all("candidate.listNotes", candidateId=applicant.person_id)
        return [one.get("content") or "" for one in found]

    def add_note(self, applicant: Applicant, text: str) -> None:
        note = {"type": "text/plain", "value": text}
        self._call("candidate.createNote", True, candidateId=applicant.person_id, note=note)

    def move(self, applicant: Applicant, stage: str) -> None:
        reason = stage.removeprefix(CLOSE) if stage.startswith(CLOSE) else None
        if reason or stage == HIRED:
            by_type = {one["type"]: one["id"] for one in self._plan(applicant.job_id or "")[::-1]}
            stage = by_type["Archived" if reason else "Hired"]
        terms = {"interviewStageId": stage, "archiveReasonId": reason}
        self._call("application.changeStage", True, applicationId=applicant.id, **terms)


def _applicant(one: Record) -> Applicant:
    stage = {"Archived": "rejected", "Hired": HIRED}.get(one["status"])
    stage = stage or one["currentInterviewStage"]["id"]
    return Applicant(
        one["id"], one["candidate"]["id"], one["job"]["id"], stage, one["status"] == "Lead"
    )


def _person(one: Record) -> Person:
    email, phones = one.get("primaryEmailAddress") or {}, one.get("phoneNumbers") or [{}]
    return Person(
        one["id"], one["name"], email.get("value"), phones[0].get("value"), one.get("profileUrl")
    )
