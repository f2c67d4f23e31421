"""Writing to a candidate, in Chromium."""

from playwright.sync_api import expect

from shortlist.store.database import Database
from tests.hiring.desk import Desk, cv, person
from tests.web.server import running
from tests.web.test_browser import button, check, follow, set_up


def test_a_mail_is_written_edited_approved_and_sent(browser, smtp, monkeypatch):
    monkeypatch.delenv("SHORTLIST_PUBLIC_URL")
    with Database.open() as database:
        Desk(database).screened(cv(person(0)))
    page = browser.new_page()

    with running() as (said, _):
        set_up(page, said["setup_url"])
        page.goto(f"{said['url']}/applications/1")
        button(page, "Write to them").click()
        page.get_by_label("Subject").fill("A question")
        page.get_by_label("Text", exact=True).fill("Hello [first name], when could you start?")
        button(page, "Make the draft").click()
        expect(page.get_by_text("Hello Ada, when could you start?")).to_be_visible()
        check(page)
        follow(page, "Outbox")
        check(page)
        page.get_by_label("Tick all on this page").check()
        with page.expect_navigation():
            button(page, "Approve").dblclick()
        follow(page, "Templates")
        follow(page, "Formal: Rejection")
        check(page)
        page.goto(f"{said['url']}/outbox?folder=sent")
        for _ in range(100):
            if not page.get_by_role("link", name="A question").count():
                page.wait_for_timeout(200)
                page.reload()

    assert [message["To"] for message in smtp.messages] == [
        f"{person(0)} <ada.oakhollow@example.com>"
    ]
