"""An admin lets a model judge a job, in Chromium."""

import os

from playwright.sync_api import expect

from shortlist.store.database import Database
from tests.hiring.desk import FAIR, STRONG, WEAK, Desk, cv, person
from tests.hiring.judging import scripted
from tests.web.server import running
from tests.web.test_browser import button, check, follow, set_up


def test_turning_it_on_marks_its_verdicts(browser, double, migrated_home):
    with Database.open() as database:
        Desk(database).screened(cv(work=STRONG), cv(person(1), FAIR), cv(person(2), WEAK))
    double.answer = scripted.finds()
    with running(env=os.environ | double.env()) as (said, _):
        page = browser.new_context(bypass_csp=True).new_page()
        page.set_default_timeout(90_000)
        set_up(page, said["setup_url"])
        follow(page, "Payroll Officer")
        job = page.url.partition("?")[0]

        page.goto(f"{job}/settings")
        page.get_by_label("The model judges").select_option("best")
        page.get_by_label("How many are the best").fill("2")
        check(page)
        with page.expect_navigation():
            button(page, "Save").click()
        marks = page.locator("td.marks").get_by_text("Judged by a model")
        for _ in range(90):
            page.goto(job)
            if marks.count() == 2:
                break
            page.wait_for_timeout(1000)

        expect(marks).to_have_count(2)
        check(page)
        follow(page, person(1))
        expect(page.get_by_title("Judged by compatible:scripted")).to_have_count(3)
        check(page)
