"""Checking a rubric against its advert, in Chromium."""

from playwright.sync_api import expect

from shortlist.hiring.jobs.queries import get_job, get_rubric
from tests.rubrics import ADVERT, PAYROLL, WELDING, add_checked_job
from tests.web.server import running
from tests.web.test_browser import button, check, set_up

FILLER = "".join(f"We opened shop number {number} last year.\n" for number in range(60))


def test_a_sentence_that_was_left_out_is_added_by_a_click_or_a_key(lite, browser):
    add_checked_job(lite, FILLER + ADVERT)
    with running() as (announced, _):
        page, faults = browser.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        set_up(page, announced["setup_url"])
        page.goto(f"{announced['url']}/jobs/1/rubric")
        rows = page.locator("#requirements > li")
        payroll, welding = (page.get_by_role("button", name=text) for text in (PAYROLL, WELDING))

        expect(payroll).not_to_be_in_viewport()
        rows.first.get_by_label("Requirement").focus()
        expect(payroll).to_be_in_viewport()
        expect(payroll).to_have_class("current")
        check(page)

        welding.click()
        expect(rows.last.get_by_label("Requirement")).to_be_focused()
        expect(welding).to_have_attribute("title", "Must-have")
        welding.click()
        expect(rows).to_have_count(5)
        rows.last.get_by_label("Remove").click()
        expect(welding).to_have_attribute("title", "Add as a requirement")

        page.get_by_role("button", name="Basic numeracy").focus()
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        rows.last.get_by_label("Need").select_option("false")
        expect(welding).to_have_attribute("title", "Nice-to-have")
        rows.last.get_by_label("Seldom in a CV").check()
        rows.nth(1).get_by_label("Remove").click()
        expect(page.locator("#doubts")).to_be_hidden()
        expect(payroll).to_have_attribute("title", "Must-have")

        weekends = page.locator("#conditions > li").first
        weekends.get_by_label("Condition").fill("Able to work Sundays")
        weekends.get_by_label("Ask on the form").check()
        button(page, "Add a condition").click()
        page.keyboard.type("You can swim")
        button(page, "Save").click()
        expect(page.get_by_text("Saved.")).to_be_visible()

    saved = lite.ask(lambda db: get_rubric(db, get_job(db, 1)))
    added = saved.requirements[-1]
    assert (added.text, added.source) == (WELDING.rstrip("."), WELDING)
    assert (added.must, added.assumed) == (False, True)
    assert [one.question for one in saved.eligibility] == [
        "Are you able to work Sundays?",
        "Do you have a van?",
        "Can you swim?",
    ]
    assert faults == []
