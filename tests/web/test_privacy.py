import io
import re
import zipfile

import pytest

from shortlist.hiring.jobs.actions import edit_job
from tests.hiring.desk import cv

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
PAT = "pat.example@example.com"


@pytest.fixture
def status(desk, stranger, smtp):
    desk.on_job(edit_job, desk.job(), {"published": True})
    sent = stranger.post(
        "/careers/1", data={"name": "Pat Example", "email": PAT}, files={"cv": ("cv.txt", cv())}
    )
    desk.work()
    return sent.headers["location"]


def link_for(wish, stranger, desk, smtp):
    known, unknown = (
        stranger.post("/privacy", data={"email": email, "wish": wish})
        for email in (PAT, "no@example.com")
    )
    assert known.text == unknown.text
    desk.send()
    assert smtp.to("no@example.com") == []
    return stranger.get(re.search(r"/m/\S+", smtp.to(PAT)[-1].get_content())[0]).headers["location"]


def test_a_candidate_gets_their_copy_and_their_erasure_by_a_fresh_link(
    status, stranger, desk, smtp, site
):
    stranger.post(f"{status}/choices", data={"sex": "Female", "race": ""})
    assert "Female" not in site.user("admin").get("/applications/1").text

    copy = stranger.post(link_for("export", stranger, desk, smtp)).content
    assert b"Female" in zipfile.ZipFile(io.BytesIO(copy)).read("self_ids.json")
    assert [
        m["kind"] for m in site.user("recruiter").read("/outbox")["items"] if m["kind"] == "privacy"
    ] == []

    link = link_for("erase", stranger, desk, smtp)
    assert "Erase your data?" in stranger.words(link) and desk.list()[0].name
    assert "is erased" in stranger.post(link).text
    assert (
        desk.list()[0].name,
        stranger.get(status).status_code,
        stranger.post(link).status_code,
    ) == (None, 404, 404)


def test_a_legal_hold_hands_the_request_to_an_admin(status, stranger, admin, desk, smtp):
    admin.submit("/applications/1/legal-hold", reason="A claim")

    assert "A person will see to it" in stranger.post(link_for("erase", stranger, desk, smtp)).text

    assert "legal hold: A claim" in admin.words("/settings/privacy")


def test_the_pool_needs_its_own_consent(status, stranger, admin, desk):
    desk.job()
    assert "did not agree" in admin.submit("/jobs/2/suggestions", application=1).text

    stranger.post(f"{status}/choices", data={"pool": "true"})

    assert admin.submit("/jobs/2/suggestions", application=1).status_code == 303


def test_the_audit_log_shows_who_viewed_exported_and_changed(status, admin, site):
    recruiter = site.user("recruiter")
    for url in ("/applications/1", "/applications/1", "/applications/1/files/1", "/jobs/1/export"):
        recruiter.get(url)
    recruiter.submit("/decisions", id=1, deed="hold")

    log = admin.read("/audit?who=recruiter")["items"]

    assert [(one["type"], one["application"]) for one in log] == [
        ("held", 1),
        ("exported", None),
        ("exported", 1),
        ("viewed", 1),
    ]
    assert len(admin.read("/audit?application=1&kind=viewed")["items"]) == 1


def test_a_button_audits_a_jobs_own_cvs_and_a_figure_leads_to_its_people(status, admin):
    assert admin.submit("/reports/fairness", job=1).text.count(">Passed<") == 9

    [link] = admin.page("/reports?job=1").xpath("//a[contains(@href, 'reached.screened')]/@href")
    assert "Pat Example" in admin.words(link)
