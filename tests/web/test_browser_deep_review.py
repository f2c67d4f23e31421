"""Editing a guide, and a deep review with no model and with a scripted one, in Chromium."""

import os

from playwright.sync_api import expect

from shortlist.store.database import Database
from tests.hiring.deep_review import scripted
from tests.hiring.desk import FAIR, STRONG, Desk, cv, person
from tests.llm.double import KEY
from tests.web.server import running
from tests.web.test_browser import button, check, follow, set_up

QUESTION = "How do you correct a posted run in Sage?"


def write_a_guide(page):
    follow(page, "Knowledge")
    check(page)
    follow(page, "Write or upload")
    page.get_by_label("Title").fill("Payroll interviews")
    page.get_by_role("textbox", name="Text").click()
    page.keyboard.type(f"{QUESTION}\n")
    page.get_by_role("button", name="bold").click()
    page.keyboard.type("<script>Sage</script> year end")
    check(page)
    button(page, "Save").click()
    expect(page.locator("#p2 strong")).to_have_text("<script>Sage</script> year end")
    check(page)


def review_in_depth(page, label):
    follow(page, "Payroll Officer")
    follow(page, "Deep review")
    with page.expect_response("**/deep-review"):
        button(page, label).click()
    expect(page.locator("[data-pending]")).to_have_count(0)
    expect(page.get_by_text("Not reviewed yet")).to_have_count(0)


def edit_the_guide_and_open_its_old_citation(page):
    review = page.url
    follow(page, "Payroll interviews, version 1")
    follow(page, "Edit")
    page.get_by_role("textbox", name="Text").fill("Which Sage reports do you run?")
    button(page, "Save").click()
    expect(page.locator("#p1")).to_have_text("Which Sage reports do you run?")
    page.goto(review)
    page.get_by_role("link", name="Payroll interviews, version 1", exact=True).click()
    expect(page.locator(":target")).to_have_text(QUESTION)


def choose_a_model(page, double):
    follow(page, "Settings")
    follow(page, "Models")
    page.get_by_label("Provider").select_option("compatible")
    for label, text in {"Model": "scripted", "API key": KEY, "URL": double.url}.items():
        page.get_by_label(label, exact=True).fill(text)
    button(page, "Save the provider").click()
    button(page, "Test the connection").click()
    expect(page.get_by_text("It answered in")).to_be_visible()
    check(page)
    with page.expect_navigation():
        button(page, "Use").click()


def test_from_a_guide_to_an_accepted_second_opinion(browser, double):
    with Database.open() as database:
        Desk(database).screened(cv(person(0), STRONG), cv(person(1), FAIR))
    double.answer = scripted.answer
    env = {"SHORTLIST_PRIVATE_HOSTS": "127.0.0.1", "SHORTLIST_LLM_REQUESTS_PER_MINUTE": "9999"}
    with running(env=os.environ | env) as (said, _):
        page, errors = browser.new_page(), []
        page.on(
            "console", lambda said: said.type in ("error", "warning") and errors.append(said.text)
        )
        page.on("pageerror", errors.append)
        set_up(page, said["setup_url"])
        write_a_guide(page)

        review_in_depth(page, "Start the deep review")
        check(page)
        follow(page, person(1))
        expect(page.get_by_text("from the verdicts alone")).to_be_visible()
        edit_the_guide_and_open_its_old_citation(page)

        choose_a_model(page, double)
        review_in_depth(page, "Review again")
        expect(page.get_by_text("Model: for")).to_have_count(2)
        follow(page, "Compare the top 2")
        expect(page.get_by_text("Owns a whole process.")).to_have_count(2)
        check(page)
        follow(page, person(1))
        assert "NASA" not in page.content()
        check(page)
        before = page.locator(".total b").inner_text()
        button(page, "Accept as a correction").click()
        button(page, "Save the correction").click()
        expect(page.locator(".total b")).not_to_have_text(before)
        follow(page, "Trace")
        check(page)

        follow(page, "The job")
        follow(page, "Rubric")
        button(page, "Ask the model").click()
        button(page, "Add Runs a payroll").click()
        expect(page.get_by_label("Requirement", exact=True).last).to_have_value("Runs a payroll")
        expect(page.get_by_label("Need").last).to_have_value("false")
        check(page)
    assert (errors, len(double.requests)) == ([], 8)
