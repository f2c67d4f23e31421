"""Every route, with every role."""

import re

import pytest
from fastapi.routing import iter_route_contexts

from shortlist.hiring.demo import EXAMPLES
from shortlist.hiring.inbox.tables import Incoming
from shortlist.store.database import now
from shortlist.web.access import guarded_router
from tests.hiring.desk import cv, person

ADMIN = {"admin"}
RECRUITERS = ADMIN | {"recruiter"}
OWN_MANAGER = RECRUITERS | {"manager"}
MANAGERS = OWN_MANAGER | {"other_manager"}
ASSIGNED = OWN_MANAGER | {"interviewer"}
USERS = MANAGERS | {"interviewer", "other_interviewer"}
ANYONE = USERS | {"nobody"}

# Written by hand, and not from the routes' own rules, so that a new route must be thought about.
WHO_MAY = [
    (
        r"\w+ /(healthz|openapi.json|sign-in|(join|demo|status)/\{\w+\}|careers(/\{job_id\})?)",
        ANYONE,
    ),
    (r"\w+ /(forgot|privacy.*|status/.*|answer/.*|book/.*|m/\{secret\}|mail/\{tag\}/.*)", ANYONE),
    (r"GET /applications/\{application_id\}/answers.*", ASSIGNED),
    (r"\w+ .*/(questions|answers/.*)", OWN_MANAGER),
    (r"GET /interviews|\w+ /settings/(availability|google).*", USERS),
    (r"GET /applications/\S+/interviews|\w+ \S+/\{interview_id\}", ASSIGNED),
    (r"\w+ \S*/(interviews.*|waiting)", OWN_MANAGER),
    (r"GET /(slots|reports(/people|/inputs)?)", MANAGERS),
    (r"\w+ (/settings)?/(privacy|audit|erasures|reports/(rates|fairness))|.*/legal-hold", ADMIN),
    (r"POST /reports/costs", RECRUITERS),
    (r"\w+ /applications/\S+/(rating|record|feedback)", OWN_MANAGER),
    (r"\w+ /settings/(integrations|sync).*", ADMIN),
    (r"POST /jobs/\S+/(sourcing|drive)", RECRUITERS),
    (r"\w+ /(jobs|applications)/\S+/(prospects|import|context|sync)", OWN_MANAGER),
    (r"GET /(outbox|inbox)", MANAGERS),
    (r"\w+ /(outbox|inbox).*|(GET /jobs/\{job_id\}/mail|POST .*/summary)", OWN_MANAGER),
    (r"\w+ /templates.*|\w+ /jobs/\{job_id\}/mail", RECRUITERS),
    (r"\w+ /(|home|me|sign-out|settings(/password)?|(settings/)?tokens.*)", USERS),
    (r"GET /(organisation|runs|knowledge(/search|/\{article_id\})?)", USERS),
    (r"\w+ /knowledge(/new|/from-file|/\{article_id\}(/edit|/retire)?)?", RECRUITERS),
    (r"\w+ /(settings/)?(models|assistant).*", ADMIN),
    (r"\w+ /(mcp|tools|chat(/\{turn_id\}/\w+)?)", USERS),  # Each has only their own turns.
    (r"\w+ /approvals.*", MANAGERS),
    (r"POST /chat/jobs/\{job_id\}/rubric", OWN_MANAGER),
    (r"GET /(users|jobs|attention|search)", MANAGERS),
    (r"\w+ /(settings/)?(organisation|users(/\{user_id\}(/reset)?)?)", ADMIN),
    (r"\w+ /(duplicates|jobs(/new|/from-file|/\{job_id\}/(settings|state))?)", RECRUITERS),
    (r"PATCH /jobs/\{job_id\}|PUT /jobs/\{job_id\}/team", RECRUITERS),
    (
        r"\w+ /jobs/\{job_id\}(/(rubric(/preview)?|runs|applications|team|process|continue))?",
        OWN_MANAGER,
    ),
    (r"\w+ /jobs/\{job_id\}/(suggestions|deep-review|rubric/proposal)", OWN_MANAGER),
    (r"GET /jobs/\{job_id\}/(board|compare|export|judges)", OWN_MANAGER),
    (r"\w+ /runs/\{run_id\}(/events|/files|/trace|/summary)?|POST /decisions", OWN_MANAGER),
    (r"POST /decisions/undo", MANAGERS),  # It takes back only one's own steps.
    (r"GET /applications/\{application_id\}(/files/\{file_id\}.*)?|POST .*/notes", ASSIGNED),
    (
        r"\w+ /applications/\{application_id\}/(undo|keep-open|files|interviewers|corrections/.*)",
        OWN_MANAGER,
    ),
]
VERDICT = {"requirement": "Sage", "status": "met", "reason": "Seen"}
ACCEPTED = {"wording": "Xero", "version": 1}
RUBRIC = {"requirements": [{"text": "Sage"}]}
# With a body that is valid, a refusal can only be about access.
FORM = VERDICT | {
    **{"id": 1, "deed": "hold", "text": "Sage", "must": "true", "dimension": "skills", "skills": 1},
    **{"shown": "{}", "state": "open", "first": 1, "last": 1, "parts": 0, "label": "Walk"},
    **{"application": 1, "job": 1, "attachment": 1, "subject": "Hello", "body": "Hello"},
}
WORDING = {"subject": "Hello", "body": "Hello"}
JSON = {
    "/decisions": {"applications": [1], "deed": "hold"},
    "/rubric": RUBRIC,
    **dict.fromkeys(["/wording", "/wording/preview"], ACCEPTED),
    "/preview": RUBRIC,
    "/similar": {"applications": [{"id": 2, "cv": 2, "quote": "Ran Xero"}]},
    "/verdict": VERDICT,
    "/suggestions": {"application": 1},
    "/outbox": {"messages": [1], "deed": "approve"},
    "/new": {"applications": [1], "wording": WORDING},
    **dict.fromkeys(["/reply", "/outbox/1"], WORDING),
    "/v1/questions": [{"application": 1, "questions": []}],
    "/interviews/1": {"vote": 1},
    "/answers/1": {"rating": 1},
    "/apply": {"job": 1},
    "/notes": {"text": "Seen"},
    "/interviewers": {"users": [5]},
}


def routes(app):
    for route in iter_route_contexts(app.routes):
        if route.path != "/static":
            yield from ((method, route.path, route.endpoint) for method in route.methods)


def who_may(method, path):
    line = f"{method} {path.removeprefix('/api/v1')}"
    found = [roles for pattern, roles in WHO_MAY if re.fullmatch(pattern, line)]
    assert found, f"Say who may use {line}."
    return found[0]


def test_every_route_declares_a_rule_that_fits_the_table(app):
    for method, path, endpoint in routes(app):
        assert (endpoint.rule.who == "public") == (who_may(method, path) == ANYONE), path


def test_a_route_without_a_rule_cannot_be_added():
    with pytest.raises(TypeError, match="/new declares no access rule"):
        guarded_router().get("/new")(lambda: None)


@pytest.fixture
def people(site, desk):
    roles = {"admin": "admin", "recruiter": "recruiter"}
    roles |= dict.fromkeys(["manager", "other_manager"], "hiring_manager")
    roles |= dict.fromkeys(["interviewer", "other_interviewer"], "interviewer")
    people = {name: site.user(role, name) for name, role in roles.items()}
    admin, _ = people["admin"], [desk.job(), desk.job()]
    pdf = (EXAMPLES / "cvs" / "amara-oakhollow.pdf").read_bytes()
    files = [("files", ("a.pdf", pdf)), ("files", ("b.txt", cv(person(1))))]
    admin.api("POST", "/jobs/1/applications", files=files)
    desk.work()
    admin.api("POST", "/knowledge", {"kind": "policy", "title": "Leave", "html": "Five weeks."})
    # Being in the team does not show an interviewer the job.
    admin.api("PUT", "/jobs/1/team", {"users": [3, 6]})
    admin.api("PUT", "/jobs/2/team", {"users": [4]})
    admin.api("PUT", "/applications/1/interviewers", {"users": [5]})
    admin.api("PUT", "/applications/2/interviewers", {"users": [6]})
    admin.api("POST", "/outbox/new", JSON["/new"])
    with desk.database.write() as db:
        texts = dict.fromkeys(["fingerprint", "subject", "text"], "Hello")
        terms = {"kind": "reply", "waits": True, "answerable": True, "references": []}
        db.add(Incoming(job_id=1, application_id=1, received_at=now(db), **texts, **terms))
    return people | {"nobody": site.visitor()}


def visit(visitor, method, path):
    values = {
        "kind": "verdict",
        "token_id": 999,
        "correction_id": 999,
        "turn_id": 999,
        "user_id": 2,
    }
    url = re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], 1)), path)
    url += "?id=1&id=2" * url.endswith("compare")
    files = {"file": ("a.txt", cv()), "files": ("b.txt", cv(person(1)))}
    if url == "/mcp":
        return visitor.post(url, headers={"Authorization": f"Bearer {visitor.token}"})
    if not url.startswith("/api/"):
        form = FORM | {"team": [5] if url.endswith("interviewers") else [3, 6]}
        form |= {"job": 2} if url == "/reports/fairness" else {}
        form |= {"deed": "approve"} if url == "/outbox" else {}
        return visitor.get(url) if method == "GET" else visitor.submit(url, files, **form)
    if method == "POST" and url.endswith(("/files", "/applications", "/from-file", "/import")):
        return visitor.api(method, url[7:], files=files | {"file": ("a.txt", "")})
    body = next((body for end, body in JSON.items() if url.endswith(end)), {})
    return visitor.api(method, url[7:], body)


def is_refusal(response):
    signs_in = response.headers.get("location", "").startswith("/sign-in")
    hidden = re.search(r"There is no (job|application|run|mail) ", response.text)
    return bool(response.status_code in (401, 403) or signs_in or hidden)


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_each_role_reaches_exactly_its_routes(app, people):
    for method, path, _ in routes(app):
        if path == "/sign-out":
            continue
        reached = set()
        for name, visitor in people.items():
            response = visit(visitor, method, path)
            assert response.status_code < 500 or path == "/healthz", path
            reached |= set() if is_refusal(response) else {name}
            if name == "nobody" and path.startswith("/api/"):
                assert response.status_code == 401, path
        assert reached == who_may(method, path), f"{method} {path}"


def test_lists_hold_only_what_is_theirs(people, desk):
    desk.add(2, b"", "elsewhere.pdf")
    desk.screened(cv(person(1), "Ran Sage."), job=2)

    manager, interviewer = people["manager"], people["interviewer"]
    assert [job["id"] for job in manager.read("/jobs")["items"]] == [1]
    assert manager.read("/attention")["items"] == []
    assert "elsewhere.pdf" in people["other_manager"].words("/")
    assert "elsewhere.pdf" not in manager.words("/")
    assert manager.read("/applications/2")["other_applications"] == []
    assert len(people["recruiter"].read("/applications/2")["other_applications"]) == 1
    assert "Amara Oakhollow" in interviewer.words("/")
    assert person(1) not in interviewer.words("/")
    assert interviewer.read("/applications/1")["rank"] is None
    assert interviewer.get("/applications/1/files/2").status_code == 404


def test_the_api_takes_no_cookie_and_the_pages_no_token(site, admin):
    assert admin.get("/api/v1/me").status_code == 401
    assert admin.get("/api/v1/nothing").status_code == 401
    bearer = site.visitor(headers={"Authorization": f"Bearer {admin.token}"})
    assert bearer.get("/settings").headers["location"] == "/sign-in?then=%2Fsettings"


def test_a_form_needs_its_token_and_its_origin(admin):
    assert admin.post("/settings", data={"name": "Eve"}).status_code == 403
    assert admin.submit("/settings", name="Eve", csrf="é").status_code == 403
    admin.headers["Origin"] = "https://elsewhere.example.com"
    assert admin.submit("/settings", name="Eve").status_code == 403

    assert admin.read("/me")["name"] == "admin"


def test_every_answer_has_a_strict_policy(admin):
    for url in ("/", "/careers", "/nothing", "/static/app.js"):
        policy = admin.get(url).headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy


def test_an_uploaded_page_is_only_ever_saved(admin, desk):
    desk.add(desk.job(), "<script>alert(1)</script>", 'a"\r\nb.html')

    headers = admin.get("/applications/1/files/1").headers

    assert headers["content-type"] == "application/octet-stream"
    assert headers["content-disposition"] == "attachment; filename*=UTF-8''a%22%0D%0Ab.html"
    assert headers["content-security-policy"] == "default-src 'none'; sandbox"
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "then", ["//example.com", "https://example.com", "/\\example.com", "/\t/a"]
)
def test_a_form_leads_nowhere_but_here(admin, desk, then):
    desk.job()

    response = admin.submit("/jobs/1/state", state="closed", then=then)

    assert response.headers["location"] == "/?did=saved"
