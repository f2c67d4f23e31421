"""From an unstated must-have to a changed rank, in Chromium."""

import re
import time

from playwright.sync_api import expect

from shortlist.store.database import Database
from tests.hiring.desk import Desk, cv, person
from tests.mail_servers import free_port
from tests.web.server import running
from tests.web.test_browser import PHONE, button, check, follow, set_up

ANSWER = "I ran the monthly payroll in Sage for 200 staff at Larch Foods for three years."


def link_in_mail(smtp, address, number=1):
    for _ in range(300):
        if len(found := smtp.to(address)) >= number:
            return re.search(r"http\S+", found[number - 1].get_body(["plain"]).get_content())[0]
        time.sleep(0.1)
    raise AssertionError(f"No mail came for {address}.")


def test_a_typed_answer_survives_a_dropped_connection_and_changes_the_rank(
    browser, smtp, monkeypatch
):
    monkeypatch.setenv("SHORTLIST_PUBLIC_URL", f"http://127.0.0.1:{(port := free_port())}")
    with Database.open() as database:
        (desk := Desk(database)).screened(
            cv(person(0), "Ran the payroll in Excel."),
            cv(
                person(1),
                "Ran the payroll in Excel. Have a basic knowledge of Sage.",
                employer="Birch",
            ),
        )
        assert [row.id for row in desk.list()] == [2, 1]
    page, phone = browser.new_page(), browser.new_page(viewport=PHONE)

    with running(port=port) as (said, _):
        set_up(page, said["setup_url"])
        follow(page, "2 candidates to ask")
        check(page)
        page.get_by_label(f"Question 1 for {person(0)}").fill("How have you used Sage?")
        page.get_by_label(f"Tick {person(0)}").check()
        button(page, "Approve and ask").click()

        phone.goto(link := link_in_mail(smtp, "ada.oakhollow@example.com"))
        check(phone)
        phone.context.set_offline(True)
        phone.get_by_label("How have you used Sage?").fill(ANSWER)
        expect(phone.get_by_text("Not saved yet")).to_be_visible()
        phone.context.set_offline(False)
        expect(phone.get_by_text("Saved.", exact=True)).to_be_visible()
        phone.goto(link)
        button(phone, "Send my answers").click()
        expect(phone.get_by_role("heading", name="We have your answers")).to_be_visible()

        page.goto(f"{said['url']}/applications/1")
        expect(page.get_by_text("Rank 1")).to_be_visible()
        expect(page.get_by_text("Self-reported").first).to_be_visible()
        check(page)
