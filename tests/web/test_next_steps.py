"""No page leaves someone without a way on."""

import pytest

from shortlist.hiring.pipeline import decisions
from tests.doubles.ats import Ashby
from tests.hiring.desk import cv, person

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
ROUND = {"name-0": "First", "minutes-0": 60, "from_pool-0": 1}


def test_someone_at_interview_with_nothing_planned_is_listed(desk, site, admin):
    first, _ = desk.screened(cv(person(0)), cv(person(1)))
    desk.on_all(decisions.move, [first], to="interview")
    for url in ("/interviews", "/jobs/1/interviews"):
        assert person(0) in admin.words(url) and person(1) not in admin.words(url)
    for role in ("hiring_manager", "interviewer"):
        assert person(0) not in site.user(role).words("/interviews")
    admin.submit("/jobs/1/interviews", **ROUND, **{"panel-0": admin.id})
    admin.submit("/interviews", id=first)
    assert "Waiting for the next step" not in admin.words("/interviews")


def test_the_interview_page_says_why_nobody_can_be_invited(desk, admin):
    [id] = desk.screened(cv(email=""))
    admin.submit("/jobs/1/interviews", **ROUND)
    assert "Nobody is ticked" in admin.words("/jobs/1/interviews")
    assert "Round 1 has no interviewer" in admin.words(f"/applications/{id}/interviews")
    admin.submit("/jobs/1/interviews", **ROUND, **{"panel-0": admin.id})
    assert "No email address is known" in admin.words(f"/applications/{id}/interviews")


def test_a_hire_leads_to_closing_the_job_and_answering_the_rest(desk, admin):
    first, _ = desk.screened(cv(person(0)), cv(person(1)))
    admin.submit("/decisions", id=first, deed="interview")
    offered = admin.submit("/decisions", id=first, deed="offer")
    assert "to offer. The mail waits in the outbox." in admin.words(offered.headers["location"])
    assert "Every opening is filled" not in admin.words("/")
    admin.submit("/decisions", id=first, deed="hired")
    assert "Every opening is filled" in admin.words("/")
    admin.submit("/jobs/1/state", state="closed")
    assert "1 candidate still waiting to hear" in admin.words("/")
    admin.submit("/jobs/1/waiting", total=1)
    assert "still waiting" not in admin.words("/")


def test_a_refused_key_shows_as_stored_and_paused(admin, hosted):
    hosted.add(Ashby())
    tried = admin.submit("/settings/integrations/ashby", key="wrong", act="test")
    shown = admin.words(tried.headers["location"])
    assert "the test failed" in shown and "Ashby Paused" in shown and "does not allow" in shown


def test_a_drive_folder_is_not_asked_for_until_drive_is_connected(desk, admin):
    page = admin.page(f"/jobs/{desk.job()}/import")
    assert not page.xpath("//input[@name='link']")
    assert page.xpath("//main//a[@href='/settings/integrations']")


def test_the_people_behind_a_figure_lead_back_to_the_same_report(desk, admin):
    desk.screened(cv())
    url = "/reports/people?job=1&figure=reached.applied"
    assert "Funnel · Applied · Reached: 1" in admin.words(url)
    assert admin.page(url).xpath("//a[.='Back to the dashboard']/@href") == ["/reports?job=1"]


def test_a_candidates_dead_link_does_not_lead_to_the_teams_sign_in(stranger):
    assert 'href="/careers"' in stranger.get("/book/gone").text
    assert 'href="/privacy"' in stranger.get("/privacy/gone").text
