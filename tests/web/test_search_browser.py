"""Search and suggestions in Chromium, against the real server and its worker."""

from playwright.sync_api import expect

from shortlist.store.database import Database
from tests.hiring.desk import Desk, cv, person
from tests.hiring.search.support import career, indexed
from tests.web.server import running
from tests.web.test_browser import button, check, follow, press, set_up


def test_finding_someone_and_adding_them_to_a_new_job(browser):
    with Database.open() as database:
        desk = Desk(database)
        indexed(desk, cv(person(0)), career(1, "Sous Chef", f"Wrote menus. {'x' * 300}"))
        desk.job(title="Payroll Lead")
    with running() as (said, _):
        set_up(page := browser.new_page(), said["setup_url"])
        follow(page, "Search")
        check(page)
        page.get_by_label("Search for").fill("wages clerk")
        page.get_by_label("Skills").fill("sage")
        press(page, "Enter")
        expect(page.get_by_role("heading", level=3)).to_have_text([person(0)])
        check(page)

        follow(page, "Payroll Lead")
        follow(page, "Prospects")
        follow(page, "browse the past applicants")
        check(page)
        button(page, f"Add to this job: {person(0)}").click()
        expect(page.get_by_text("No past applicant is near this job")).to_be_visible()
        check(page)
        follow(page, "List")
        expect(page.get_by_role("link", name=person(0))).to_be_visible()
