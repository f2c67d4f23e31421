import json
import re
from datetime import timedelta

import pytest
from sqlalchemy import event, select
from sqlalchemy.exc import OperationalError

from shortlist.hiring.careers import queries
from shortlist.hiring.careers.tables import Submission
from shortlist.hiring.jobs.actions import edit_rubric, set_state
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.postings.model import EligibilityItem
from shortlist.web.throttle import Throttle
from tests.hiring.desk import POSTING, cv
from tests.web.site import words

WEEKENDS = "Available to work weekends"
ASKED = "Can you work at weekends?"
PAT = {"name": "Pat Example", "email": "pat.example@example.com"}


@pytest.fixture
def job(desk):
    terms = {"location": "Leeds", "pay_min": 30000, "currency": "GBP", "published": True}
    job = desk.job(f"{POSTING}- {WEEKENDS}\n", **terms)
    rubric = desk.ask(lambda db: get_rubric(db, get_job(db, job)))
    rubric.eligibility = [EligibilityItem(kind="shifts", text=WEEKENDS, question=ASKED)]
    desk.on_job(edit_rubric, job, rubric)
    return job


@pytest.fixture
def form(stranger, job):
    """As a browser would send it, with each question answered yes."""
    return (
        dict(stranger.page("/careers/1").forms[0].form_values())
        | PAT
        | dict.fromkeys(stranger.page("/careers/1").xpath("//input[@type='radio']/@name"), "yes")
    )


def apply(visitor, form, text=None, **changes):
    files = {"cv": ("cv.txt", cv() if text is None else text)}
    return visitor.post("/careers/1", data=form | changes, files=files)


def test_only_published_open_jobs_are_shown(stranger, desk, job):
    desk.job(title="Unpublished")
    desk.job(title="Drafted", published=True, draft=True)

    assert stranger.page("/careers").xpath("//h2/text()") == ["Payroll Officer"]
    assert [stranger.get(f"/careers/{id}").status_code for id in (1, 2, 3)] == [200, 404, 404]


def test_a_posting_has_markup_a_notice_and_no_script(stranger, admin, job):
    trick = "</script><script>alert(1)</script>\n\n[x](javascript:alert(1))"
    admin.api("PATCH", "/jobs/1", {"description": trick})
    admin.api("PUT", "/organisation", {"name": "Larch", "contact_email": "jobs@example.com"})

    page = stranger.page("/careers/1")

    [script] = page.xpath("//script")
    markup = json.loads(script.text)
    assert (markup["@type"], markup["hiringOrganization"]["name"]) == ("JobPosting", "Larch")
    assert markup["baseSalary"]["value"]["minValue"] == 30000
    assert not page.xpath("//a[starts-with(@href, 'javascript')]")
    assert re.search(f"{ASKED}.*automated tool.*accommodation.*jobs@example.com", words(page))
    assert not stranger.cookies


def test_an_application_keeps_its_cv_letter_and_answers(stranger, admin, desk, form):
    [question] = (name for name in form if name.startswith("q-"))

    link = apply(stranger, form, name="Patricia Example", letter="Dear all", **{question: "no"})
    desk.work()

    assert "We have your application" in stranger.words(link.headers["location"])
    found = admin.read("/applications/1")
    assert (found["name"], found["stage"]) == ("Patricia Example", "screened")
    assert found["answers"] == [{"question": WEEKENDS, "asked": ASKED, "answer": "no"}]
    assert found["undoable"] is None
    assert "Dear all" in admin.words(f"/applications/1?file={found['files'][1]['id']}")
    assert admin.read("/jobs/1/applications?eligible=no")["total"] == 1
    assert admin.read("/jobs/1/applications?eligible=yes")["total"] == 0


def test_a_form_sent_twice_is_one_application_with_one_link(stranger, desk, form):
    links = {apply(stranger, form).headers["location"] for _ in range(2)}

    assert (len(links), len(desk.list())) == (1, 1)
    stored = desk.ask(lambda db: db.execute(select(Submission.__table__)).one())
    assert links.pop().split("/")[-1] not in str(stored)


@pytest.mark.parametrize("form_first", [True, False])
def test_the_form_joins_nobody_and_reveals_nobody(stranger, admin, desk, form, form_first):
    if not form_first:
        admin.api(
            "POST", "/decisions", {"applications": desk.screened(cv(), job=1), "deed": "interview"}
        )
    link = apply(stranger, form).headers["location"]
    if form_first:
        desk.add(1, cv())
    desk.work()

    assert len({row.candidate for row in desk.list()}) == 2
    assert admin.read("/duplicates")["total"] == 1
    assert "We have your application" in stranger.words(link)
    stranger.post(link)
    assert sorted(desk.stages().values())[-1] == "withdrawn" != sorted(desk.stages().values())[0]


def test_after_a_merge_the_link_only_asks_to_withdraw(stranger, admin, desk, form):
    desk.screened(cv(), job=1)
    link = apply(stranger, form).headers["location"]
    desk.work()
    admin.api("POST", "/duplicates", {"applications": [1, 2], "same": True})

    stranger.post(link)

    assert "You have withdrawn" in stranger.words(link)
    assert desk.stages() == {1: "screened"}
    assert admin.read("/jobs/1/applications?flag=withdrawing")["items"][0]["id"] == 1
    assert "Pat Example asks to withdraw" in admin.words("/")


def test_a_rejection_shows_once_it_is_told_or_a_day_old(stranger, admin, form, monkeypatch):
    link = apply(stranger, form).headers["location"]
    admin.submit("/decisions", id=1, deed="rejected", reason="Too few years")
    assert "We have your application" in stranger.words(link)

    with monkeypatch.context() as patch:
        patch.setattr(queries, "GRACE", timedelta(0))
        assert "Your application is closed" in stranger.words(link)
    admin.submit("/decisions", id=1, deed="sent")

    assert "Your application is closed" in stranger.words(link)
    assert "Too few years" not in stranger.words(link)


def test_a_job_that_closed_while_the_form_was_open_says_so(stranger, desk, form):
    desk.on_job(set_state, 1, "closed")

    assert "may have just closed" in words(apply(stranger, form))
    assert desk.list() == []


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"email": "pat at example"}, "the email must look like name@example.com"),
        ({"name": " "}, "the name is missing"),
        ({"text": ""}, "The file was empty"),
        ({"text": b"a" * (25 * 2**20 + 1)}, "larger than the limit of 25 MB"),
    ],
    ids=["email", "name", "empty", "large"],
)
def test_a_mistake_is_named_and_what_was_typed_is_kept(stranger, desk, form, changes, said):
    response = apply(stranger, form, letter="Dear all", **changes)

    assert said in words(response)
    assert "Dear all" in response.text and 'value="yes" required checked' in response.text
    assert desk.list() == []


def test_a_question_that_was_added_meanwhile_is_asked(stranger, admin, form):
    edit = {"requirements": [{"text": "Sage"}], "conditions": ["You can travel", WEEKENDS]}
    admin.api("PUT", "/jobs/1/rubric", edit)

    assert "Answer this question: Can you travel?" in words(apply(stranger, form))


def test_a_failure_to_store_loses_nothing_and_stores_no_half(stranger, desk, form):
    @event.listens_for(desk.database.engine, "before_cursor_execute")
    def refuse(connection, cursor, statement, *_):
        if statement.startswith("INSERT INTO submissions"):
            raise OperationalError(statement, (), OSError("attempt to write a readonly database"))

    response = apply(stranger, form, letter="Dear all")

    assert response.status_code == 503
    assert "nothing was saved" in words(response) and "Dear all" in response.text
    assert desk.database.place not in response.text
    assert desk.list() == []


def test_the_form_is_throttled(site, stranger, form):
    site.app.state.services.applications = Throttle(2, minutes=10)

    answers = [apply(stranger, form, name=name).status_code for name in "ABC"]

    assert answers == [303, 303, 429]
    assert apply(site.visitor(client=("192.0.2.7", 1)), form).status_code == 303


def test_a_merge_carries_answers_corrections_and_interviewers(site, stranger, admin, desk, form):
    ira, [question] = site.user("interviewer"), (name for name in form if name.startswith("q-"))
    desk.screened(cv(work="Ran the payroll in Excel."), job=1)
    link = apply(stranger, form, cv(work="Ran payroll in Excel."), **{question: "no"})
    desk.work()
    seen = {"requirement": "Sage", "status": "met", "reason": "Seen"}
    admin.api("POST", "/applications/2/corrections/verdict", seen)
    admin.api("PUT", "/applications/2/interviewers", {"users": [ira.id]})

    admin.api("POST", "/duplicates", {"applications": [1, 2], "same": True})
    desk.work()

    assert ira.read("/applications/1")["advice"] == "advance"
    assert admin.read("/jobs/1/applications?eligible=no")["items"][0]["id"] == 1
    admin.api("POST", "/applications/1/undo", {"merge": True})
    desk.work()
    assert (desk.show(1).advice, ira.get("/applications/1").status_code) == ("ask", 404)
    admin.api("POST", "/duplicates", {"applications": [1, 2], "same": True})
    for deed in ("interview", "offer", "hired", "sent"):
        admin.submit("/decisions", id=1, deed=deed)
    assert "no longer open" in stranger.words(link.headers["location"])


def test_a_withdrawal_can_be_undone_and_a_late_one_reaches_the_team(stranger, admin, desk, form):
    link = apply(stranger, form).headers["location"]
    stranger.post(link)
    admin.submit("/applications/1/undo")
    desk.work()
    assert "We have your application" in stranger.words(link)
    for deed in ("interview", "offer", "hired"):
        admin.submit("/decisions", id=1, deed=deed)

    stranger.post(link)

    assert "asks to withdraw" in admin.words("/")
    assert "has asked to withdraw" in admin.words("/applications/1")
    admin.submit("/applications/1/keep-open")
    assert "asks to withdraw" not in admin.words("/")
