"""The three requests in Chromium, with no model and with a scripted one."""

import os

import pytest
from playwright.sync_api import expect

from shortlist.store.database import Database
from tests.assistant.chat import follow_plans
from tests.hiring.desk import FAIR, STRONG, Desk, cv, person
from tests.web.server import running
from tests.web.test_browser import button, check, follow, set_up

STATUS, PROCESS = "Any new applicants? How many passed screening?", "Process all new applicants"
REFINE = "Make Python a must-have"
PLANS = {
    STATUS: [("status", {})],
    PROCESS: [("process_new", {}), ("status", {})],
    REFINE: [("change_requirements", {"changes": [{"requirement": "Python", "need": "must"}]})],
}


def say(page, request):
    expect(button(page, "Stop")).to_have_count(0)
    page.get_by_label("Your request").fill(request)
    page.keyboard.press("Enter")
    expect(page.locator(".said").last).to_have_text(request)
    return page.locator(".turn").last


@pytest.mark.parametrize("with_model", [False, True])
def test_status_processing_and_a_refinement(browser, double, with_model):
    with Database.open() as database:
        job = (desk := Desk(database)).job(on_request=True, shortlist_size=1)
        desk.add(job, cv(person(0), STRONG))
        desk.add(job, cv(person(1), f"{FAIR} Wrote Python for Excel.", employer="Birch Mills"))
    double.answer = follow_plans(PLANS)
    env = os.environ | (double.env() if with_model else {})
    page, errors = browser.new_page(), []
    page.on("pageerror", errors.append)
    page.on("console", lambda said: said.type in ("error", "warning") and errors.append(said.text))
    with running(env=env) as (said, _):
        set_up(page, said["setup_url"])
        follow(page, "Assistant")
        expect(page.locator("#report")).to_contain_text("2 new applicants to screen")
        expect(say(page, STATUS)).to_contain_text("0 passed screening")

        turn = say(page, PROCESS)
        expect(turn).to_contain_text("Screen the CVs of 2 people")
        check(page)
        button(page, "Approve").click()
        expect(turn).to_contain_text("0 new applicants to screen. 1 passed screening")
        expect(page.locator("#beside")).to_contain_text(person(0))

        expect(say(page, REFINE)).to_contain_text("Add “Python” as a must-have")
    with running(env=env) as (said, _):  # The approval outlives a restart.
        page.goto(f"{said['url']}/chat")
        button(page, "Approve").click()
        expect(page.locator(".turn").last).to_contain_text("New must-have “Python”: not stated")
        expect(button(page, "Stop")).to_have_count(0)
        expect(page.get_by_label("Requirement", exact=True).last).to_have_value("Python")
        check(page)
        if not with_model:
            edit_beside_and_stop(page)
    assert (errors, bool(double.requests)) == ([], with_model)


def edit_beside_and_stop(page):
    page.get_by_label("Need").nth(1).select_option("false")
    button(page, "Apply my edits").click()
    button(page, "Approve").click()
    expect(page.locator(".turn").last).to_contain_text("advice ask to advance")
    expect(page.locator("#beside")).to_contain_text("Advance")

    follow(page, "Tools")
    check(page)
    page.get_by_role("main").get_by_role("link", name="Settings").click()
    page.get_by_label("Pacing").fill("30")
    check(page)
    with page.expect_navigation():
        button(page, "Save").click()
    follow(page, "Assistant")
    turn = say(page, "Show the top 2")
    expect(turn).to_contain_text("Working: 1. List the top 2")
    page.get_by_label("Your request").fill("half a thought")
    button(page, "Stop").click()
    expect(turn).to_contain_text("You stopped this.")
    expect(page.get_by_label("Your request")).to_have_value("half a thought")
