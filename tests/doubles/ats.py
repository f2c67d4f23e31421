"""Ashby, Lever and Greenhouse over one store. A repeated create makes a duplicate in each."""

import re
import time
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from datetime import datetime
from email import message_from_bytes, policy
from itertools import count

from tests.doubles.hosted import reply

JOB, STAGES, REASON = 7, {11: "New", 12: "Interview", 13: "Offer"}, 21
HIRE = 22  # Lever's reason for it.
POSTING = "<h2>Requirements</h2><ul><li>Payroll experience</li><li>Sage</li></ul>"


@dataclass
class Record:
    id: int
    person: int
    stage: object = 11  # Or "rejected", or "hired".
    cv: bytes | None = None
    notes: list = field(default_factory=list)
    updated: float = field(default_factory=time.time)
    job: int = JOB
    is_lead: bool = False


def parts(call):
    head = f"Content-Type: {call.headers['content-type']}\n\n".encode()
    found = message_from_bytes(head + call.body, policy=policy.HTTP).iter_parts()
    return {
        p.get_param("name", header="content-disposition"): p.get_payload(decode=True) for p in found
    }


class Store:
    page = 2

    def __init__(self):
        self.people, self.records, self.files, self.moves = {}, {}, {}, []
        self.key, self._ids = "key", count(100)

    def person(self, name, email):
        self.people[id := next(self._ids)] = name, email
        return id

    def record(self, person, **more):
        found = Record(next(self._ids), int(person), **more)
        self.records[found.id] = found
        return found

    def applied(self, name, cv=None, email=None, **more):
        """Long ago, so that no overlap of two passes brings it up again."""
        person = self.person(name, email or f"{name.lower().replace(' ', '.')}@example.com")
        return self.record(person, cv=cv and cv.encode(), **{"updated": time.time() - 9999} | more)

    def move(self, record, stage):
        record.stage, record.updated = stage, time.time()
        self.moves.append(stage)

    def has_key(self, call, secret=""):
        return (
            call.headers.get("authorization")
            == "Basic " + b64encode(f"{self.key}:{secret}".encode()).decode()
        )

    def link_to(self, record):
        return f"{self.origin}/{self.hosts[0]}/storage/{record.id}"

    def storage(self, call):
        assert "authorization" not in call.headers
        name = call.path.removeprefix("/storage/")
        if call.method == "GET":
            return reply(self.records[int(name)].cv)
        assert list(parts(call)) == ["policy", "file"]
        self.files[name] = parts(call)["file"]
        return reply(status=204)

    def cut(self, items, start):
        start = int(start or 0)
        return items[start : start + self.page], items[start + self.page :] and str(
            start + self.page
        )


class Ashby(Store):
    name, hosts = "ashby", ("api.ashbyhq.com",)
    access = property(lambda self: {"key": "key"})

    def answer(self, call):
        if call.path.startswith("/storage/"):
            return self.storage(call)
        assert (call.method, call.headers["accept"]) == ("POST", "application/json; version=1")
        if not self.has_key(call):
            return reply(b"Forbidden", 403)
        found = getattr(self, call.path[1:].replace(".", "_"))(**call.json)
        if isinstance(found, str):
            return reply(
                {"success": False, "errors": [found.split()[0]], "errorInfo": {"message": found}}
            )
        results, more = found if isinstance(found, tuple) else (found, {})
        return reply({"success": True, "results": results} | more)

    def paged(self, items, cursor, **last):
        some, following = self.cut(items, cursor)
        return some, {"moreDataAvailable": True, "nextCursor": following} if following else last

    def job_list(self, status):
        assert status == ["Open"]
        return [self.job_info(str(JOB))]

    def job_info(self, id, includeUnpublishedJobPostingsIds=False):
        return {
            "id": id,
            "title": "Payroll Officer",
            "defaultInterviewPlanId": "p",
            "jobPostingIds": ["x"] * includeUnpublishedJobPostingsIds,
        }

    def jobPosting_info(self, jobPostingId):
        return {"descriptionHtml": POSTING}

    def interviewStage_list(self, interviewPlanId):
        stages = [{"id": str(id), "title": title, "type": "Active"} for id, title in STAGES.items()]
        return stages + [
            {"id": type, "title": type, "type": type} for type in ("Hired", "Archived")
        ]

    def archiveReason_list(self):
        return [{"id": str(REASON), "text": "Other"}]

    def application_list(self, limit, cursor=None, syncToken=0):
        if syncToken == "stale":
            return "sync_token_expired"
        ids = [str(one.id) for one in self.records.values() if one.updated >= float(syncToken)]
        some, more = self.paged(ids, cursor, syncToken=str(time.time()))
        return list(map(self.application_info, some)), more

    def application_info(self, applicationId):
        if not (one := self.records.get(int(applicationId))):
            return "application_not_found"
        closed = {"rejected": "Archived", "hired": "Hired"}.get(one.stage)
        return {
            "id": applicationId,
            "status": closed or ("Lead" if one.is_lead else "Active"),
            "candidate": {"id": str(one.person)},
            "job": {"id": str(one.job)},
            "currentInterviewStage": {"id": str(one.stage)},
        }

    def own(self, id):
        return [one for one in self.records.values() if one.person == int(id)]

    def candidate_info(self, id):
        name, email = self.people[int(id)]
        resumes = [{"name": "cv.txt", "handle": one.id} for one in self.own(id) if one.cv]
        return {
            "id": str(id),
            "name": name,
            "primaryEmailAddress": {"value": email},
            "applicationIds": [str(one.id) for one in self.own(id)],
            "resumeFileHandle": next(iter(resumes), None),
            "profileUrl": f"https://ats.example.com/{id}",
        }

    def candidate_search(self, email=None, name=None):
        return [
            self.candidate_info(id) for id, who in self.people.items() if (email or name) in who
        ]

    def candidate_create(self, name, email, phoneNumber=None):
        return (
            "invalid_input at email"
            if "invalid" in email
            else self.candidate_info(self.person(name, email))
        )

    def application_create(self, candidateId, jobId, interviewStageId):
        assert jobId == str(JOB)
        return self.application_info(str(self.record(candidateId).id))

    def application_changeStage(self, applicationId, interviewStageId, archiveReasonId=None):
        assert (interviewStageId == "Archived") == bool(archiveReasonId)
        closed = {"Archived": "rejected", "Hired": "hired"}.get(interviewStageId)
        self.move(self.records[int(applicationId)], closed or int(interviewStageId))
        return {}

    def file_info(self, fileHandle):
        return {"url": self.link_to(self.records[fileHandle])}

    def file_createFileUploadHandle(self, fileUploadContext, filename, contentType, contentLength):
        handle = str(next(self._ids))
        url = f"{self.origin}/{self.hosts[0]}/storage/{handle}"
        return {"handle": handle, "url": url, "fields": {"policy": "p"}}

    def candidate_uploadResume(self, candidateId, resumeHandle):
        self.own(candidateId)[-1].cv = self.files[resumeHandle]
        return {}

    def candidate_listNotes(self, candidateId, cursor=None):
        return self.paged(
            [{"content": n} for one in self.own(candidateId) for n in one.notes], cursor
        )

    def candidate_createNote(self, candidateId, note):
        assert note["type"] == "text/plain"
        self.own(candidateId)[-1].notes.append(note["value"])
        return {}


class Lever(Store):
    name, hosts = "lever", ("api.lever.co",)
    access = property(lambda self: {"key": "key", "user": "Lee@example.com"})

    def answer(self, call):
        if not self.has_key(call):
            return reply({"code": "UnauthorizedError"}, 401)
        assert call.method == "GET" or call.query["perform_as"] == "lee"
        if "confidentiality" in call.query:  # This key was not made with that access.
            return reply({"code": "ForbiddenError"}, 403)
        _, _, kind, id, part, rest = [*call.path.split("/", 5), "", "", ""][:6]
        if kind == "postings" and id:
            items = POSTING.partition("<ul>")[2].removesuffix("</ul>")
            lists = [{"text": "Requirements", "content": items}]
            return reply({"data": {"content": {"descriptionHtml": "", "lists": lists}}})
        if kind == "postings":
            is_listed = call.query["state"] == "published" and call.query["distributionChannel"]
            return self.listed(
                call, [{"id": str(JOB), "text": "Payroll Officer"}] * bool(is_listed)
            )
        if kind != "opportunities":
            lists = {
                "users": [{"id": "lee", "email": "lee@example.com"}],
                "stages": [{"id": str(id), "text": text} for id, text in STAGES.items()],
                "archive_reasons": [
                    {"id": str(REASON), "text": "Hired elsewhere", "type": "non-hired"},
                    {"id": str(HIRE), "text": "Joined us", "type": "hired"},
                ],
            }
            return self.listed(call, lists[kind])
        if not id:
            return self.create(call) if call.method == "POST" else self.search(call)
        if not (one := self.records.get(int(id))):
            return reply({"code": "ResourceNotFound"}, 404)
        match call.method, part:
            case "GET", "":
                return reply({"data": self.shown(one, call)})
            case "GET", "resumes":
                resumes = [{"id": "r", "file": {"name": "cv.txt"}}] * bool(one.cv)
                return reply(one.cv) if rest == "r/download" else self.listed(call, resumes)
            case "GET", "notes":
                return self.listed(
                    call, [{"text": "Note", "fields": [{"value": n}]} for n in one.notes]
                )
            case "POST", "notes":
                assert "@" not in call.json["value"]
                one.notes.append(call.json["value"])
                return reply({"data": {"noteId": "n"}}, 201)
        assert (call.method, part) in (("PUT", "stage"), ("PUT", "archived"))
        closed = {str(REASON): "rejected", str(HIRE): "hired"}
        self.move(one, int(call.json["stage"]) if part == "stage" else closed[call.json["reason"]])
        return reply({})

    def listed(self, call, items):
        some, following = self.cut(items, call.query.get("offset", "").removeprefix("opaque"))
        return reply({"data": some, "hasNext": bool(following), "next": f"opaque{following}"})

    def search(self, call):
        query = call.query
        found = [
            self.shown(one, call)
            for one in self.records.values()
            if query.get("email") in (None, self.people[one.person][1])
            and query.get("contact_id") in (None, str(one.person))
            and 1000 * one.updated >= int(query.get("updated_at_start", 0))
        ]
        return self.listed(call, found)

    def shown(self, one, call):
        name, email = self.people[one.person]
        is_expanded = call.query.get("expand") == "applications"
        reason = {"rejected": REASON, "hired": HIRE}.get(one.stage)
        return {
            "id": str(one.id),
            "contact": str(one.person),
            "name": name,
            "emails": [email],
            "stage": str(11 if reason else one.stage),
            "applications": [{"posting": str(one.job)} if is_expanded else "a"],
            "urls": {"show": f"https://ats.example.com/{one.id}"},
            "archived": reason and {"reason": str(reason)},
        }

    def create(self, call):
        form = parts(call)
        assert re.search(rb'filename="[^"]*\.(docx?|jpg|png|pdf|txt)"', call.body, re.I)
        email = form.get("emails[]", b"").decode()
        if "invalid" in email:
            return reply({"code": "BadRequestError", "message": "emails is not valid"}, 400)
        assert form["postings[]"] == b"%d" % JOB
        known = [id for id, who in self.people.items() if who[1] == email]
        person = (
            form.get("contact")
            or next(iter(known), None)
            or self.person(form["name"].decode(), email)
        )
        return reply({"data": {"id": str(self.record(person, cv=form["resumeFile"]).id)}}, 201)


class Greenhouse(Store):
    name, hosts = "greenhouse", ("harvest.greenhouse.io", "auth.greenhouse.io")
    access = property(lambda self: {"client_id": "key", "client_secret": "shh"})

    def __init__(self):
        super().__init__()
        self.tokens, self._cursors = set(), {}

    def answer(self, call):
        if call.path.startswith("/storage/"):
            return self.storage(call)
        if call.path == "/token" and self.has_key(call, "shh"):
            assert call.form == {"grant_type": "client_credentials"}
            self.tokens.add(token := f"{self.key}{next(self._ids)}")
            return reply({"token_type": "Bearer", "access_token": token, "expires_in": 3600})
        token = call.headers["authorization"].removeprefix("Bearer ")
        if token not in self.tokens or not token.startswith(self.key):
            return reply({"message": "Unauthorized"}, 401)
        if found := re.fullmatch(r"/v3/applications/(\d+)/(move|reject|hire)", call.path):
            return getattr(self, f"post_{found[2]}")(self.records[int(found[1])], **call.json)
        name, query, start = call.path.removeprefix("/v3/"), dict(call.query), 0
        if call.method == "POST":
            return getattr(self, f"post_{name}")(**call.json)
        if "cursor" in query:
            assert list(query) == ["cursor"]
            query, start = self._cursors[query["cursor"]]
        else:
            assert int(query.pop("per_page")) <= 500
        some, following = self.cut(getattr(self, f"get_{name}")(**query)[::-1], start)
        self._cursors[cursor := str(next(self._ids))] = query, following
        link = f'<https://{self.hosts[0]}{call.path}?cursor={cursor}>; rel="next"'
        return reply(some, **{"link": link} if following else {})

    def get_jobs(self, status):
        return [{"id": JOB, "name": "Payroll Officer"}]

    def get_job_posts(self, job_ids):
        return [{"content": POSTING, "live": True}, {"content": "<p>Old</p>", "live": False}]

    def get_job_interview_stages(self, job_ids, active):
        return [{"id": id, "name": name, "sort_order": id} for id, name in STAGES.items()]

    def get_rejection_reasons(self):
        return [{"id": REASON, "name": "Other"}]

    def get_applications(self, ids=None, candidate_ids=None, job_ids=None, updated_at=None):
        since = updated_at and datetime.fromisoformat(updated_at.removeprefix("gte|")).timestamp()
        return [
            {
                "id": one.id,
                "candidate_id": one.person,
                "job_id": one.job,
                "prospect": one.is_lead,
                "status": "in_process" if one.stage in STAGES else one.stage,
                "stage_id": 1000 * one.id + one.stage if one.stage in STAGES else None,
                "job_interview_stage_id": one.stage,
            }
            for one in self.records.values()
            if ids in (None, str(one.id))
            and candidate_ids in (None, str(one.person))
            and job_ids in (None, str(one.job))
            and one.updated >= (since or 0)
        ]

    def get_candidates(self, ids=None, email=None):
        return [
            {
                "id": id,
                "first_name": name.split()[0],
                "last_name": name.partition(" ")[2],
                "email_addresses": [{"value": address}],
            }
            for id, (name, address) in self.people.items()
            if ids == str(id) or email == address
        ]

    def get_attachments(self, application_ids, type):
        one = self.records[int(application_ids)]
        return [{"filename": "cv.txt", "url": self.link_to(one)}] * bool(one.cv)

    def get_notes(self, candidate_ids):
        own = (one for one in self.records.values() if one.person == int(candidate_ids))
        return [{"body": note} for one in own for note in one.notes]

    def post_candidates(self, first_name, last_name, email_addresses, phone_numbers, application):
        assert first_name and last_name
        if "invalid" in (email := email_addresses[0]["value"]):
            return reply({"message": "Invalid", "errors": [{"email_addresses": "is invalid"}]}, 422)
        one = self.record(self.person(f"{first_name} {last_name}", email))
        return reply({"candidate": {}, "application": self.get_applications(str(one.id))[0]}, 201)

    def post_applications(self, candidate_id, job_id):
        return reply(self.get_applications(str(self.record(candidate_id).id))[0], 201)

    def post_attachments(self, application_id, filename, type, content):
        self.records[application_id].cv = b64decode(content)
        return reply({}, 201)

    def post_notes(self, candidate_id, application_id, body, note_type, visibility):
        assert (note_type, self.records[application_id].person) == ("NOTE", candidate_id)
        self.records[application_id].notes.append(body)
        return reply({}, 201)

    def post_move(self, one, from_stage_id, to_stage_id):
        assert from_stage_id == 1000 * one.id + one.stage and to_stage_id in STAGES
        self.move(one, to_stage_id)
        return reply(status=204)

    def post_hire(self, one):
        self.move(one, "hired")
        return reply(status=204)

    def post_reject(self, one, rejection_reason_id):
        self.move(one, "rejected")
        return reply(status=204)
