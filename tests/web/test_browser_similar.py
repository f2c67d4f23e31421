"""From one corrected verdict to the others like it, in Chromium."""

from playwright.sync_api import expect

from shortlist.hiring.jobs.queries import get_job, get_rubric
from tests.doubts import doubt
from tests.hiring.desk import cv, person
from tests.rubrics import add_checked_job
from tests.web.server import running
from tests.web.test_browser import button, check, follow, set_up

LINES = "Ran the payroll in Xero.", "Raised invoices in Xero.", "Reconciled the bank in Xero."


def test_a_correction_is_offered_for_others_and_its_wording_accepted(lite, browser, monkeypatch):
    doubt(monkeypatch, "Sage", where="Xero")
    cvs = (cv(person(number), line) for number, line in enumerate(LINES))
    lite.screened(*cvs, job=add_checked_job(lite))
    with running() as (announced, _):
        page, faults = browser.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        set_up(page, announced["setup_url"])
        page.goto(f"{announced['url']}/applications/1")
        check(page)

        button(page, "Correct the verdict on Sage").click()
        page.locator("#verdict").get_by_label("Verdict").select_option("met")
        page.get_by_label("How do you know?").fill("Xero is as good")
        page.keyboard.press("Enter")
        expect(page.locator(".quote.corrected")).to_have_text("Xero is as good")
        expect(page.get_by_text("2 other applications with the same kind")).to_be_visible()

        follow(page, "Choose whom to correct")
        page.get_by_label(f"Tick {person(1)}").check()
        check(page)
        button(page, "Correct the ticked to met").click()
        expect(page.get_by_text("They are being scored again")).to_be_visible()
        expect(page.locator("#ticked [data-row]")).to_have_text([person(2)])

        page.get_by_label("Wording").press("Enter")
        expect(button(page, "Accept this wording")).to_be_visible()
        page.get_by_label("Wording").fill("xero")
        expect(button(page, "Accept this wording")).to_be_hidden()
        page.get_by_label("Wording").fill("Xero")
        button(page, "Show who would move").click()
        expect(page.get_by_text("accepts “Xero”: met").first).to_be_visible()
        check(page)
        button(page, "Accept this wording").click()
        expect(page.get_by_text("Open applications are being scored again")).to_be_visible()

        page.goto(f"{announced['url']}/jobs/1/rubric")
        page.get_by_label("Accepted wordings").nth(1).press("End")
        page.keyboard.type("\nIris")
        button(page, "Save").click()
        expect(page.get_by_text("Version 3.")).to_be_visible()

    saved = lite.ask(lambda db: get_rubric(db, get_job(db, 1)))
    assert saved.requirements[1].accepted == ["Xero", "Iris"]
    assert [event.actor for event in lite.events(2, "corrected")] == ["Ada Admin"]
    assert faults == []
