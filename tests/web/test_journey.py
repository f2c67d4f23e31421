"""Whole journeys in Chromium, with real mail and calendar servers. The first has two workers."""

import re
import subprocess
import time
from collections import Counter
from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.doubles.ats import Ashby
from tests.doubles.search import Tavily
from tests.doubles.search import page as web_page
from tests.hiring.desk import POSTING, cv, person
from tests.letters import letter
from tests.mail_servers import free_port
from tests.web.server import COMMAND, running
from tests.web.test_browser import PHONE, button, check, follow, set_up
from tests.web.test_browser_questions import ANSWER

ADA, BERTIL, COSIMA, DMITRI = (
    f"{person(n).lower().replace(' ', '.')}@example.com" for n in range(4)
)


def until(condition):
    for _ in range(600):
        if found := condition():
            return found
        time.sleep(0.1)
    raise AssertionError("It never came about.")


def mail_to(smtp, address, subject):
    return until(lambda: [mail for mail in smtp.to(address) if subject in mail["Subject"]])[-1]


def link_in(mail):
    return re.search(r"http\S+", mail.get_body(["plain"]).get_content())[0]


def click(page, name):
    with page.expect_navigation():
        button(page, name).first.click()


def connect(page, service, key="key"):
    page.goto(urljoin(page.url, "/settings/integrations"))
    page.locator("summary", has_text=service).click()
    page.locator(f"#{service.lower()}-key").fill(key)
    click(page, f"Save and test {service}")


@pytest.fixture
def port(smtp, monkeypatch):
    monkeypatch.setenv("SHORTLIST_PUBLIC_URL", f"http://127.0.0.1:{(port := free_port())}")
    monkeypatch.setenv("SHORTLIST_PRIVATE_HOSTS", "127.0.0.1")
    return port


def post_a_job(page, url, agenda):
    page.goto(f"{url}/settings/availability")
    for label, text in {
        "The address": agenda.origin,
        "CalDAV user": agenda.user,
        "CalDAV password": "x",
    }.items():
        page.get_by_label(label).fill(text)
    click(page, "Add the calendar")
    check(page)
    follow(page, "New job")
    page.get_by_label("Paste the posting").fill(f"# {POSTING}")
    click(page, "Read the posting")
    click(page, "Save and open")
    page.goto(f"{url}/jobs/1/settings")
    page.get_by_label("Publish this job").check()
    click(page, "Save")
    page.goto(f"{url}/jobs/1/interviews")
    page.get_by_label("Ada Admin").first.check()
    click(page, "Save the rounds")


def receive_cvs(page, phone, url):
    phone.goto(f"{url}/careers/1")
    phone.get_by_label("Full name").fill(person(0))
    phone.get_by_label("Email").fill(ADA)
    text = cv(person(0), "Ran the payroll in Excel.").encode()
    phone.locator("#cv").set_input_files(
        {"name": "cv.txt", "mimeType": "text/plain", "buffer": text}
    )
    click(phone, "Send my application")
    page.goto(f"{url}/jobs/1/import")
    sheet = (
        f"Name;Email;Skills\n{person(2)};{COSIMA};Baking\n{person(3)};{DMITRI};Driving\n".encode()
    )
    page.get_by_label("File", exact=True).set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    button(page, "Import 2 rows").wait_for()
    check(page)
    button(page, "Import 2 rows").click()
    expect(page.get_by_text("Added 2.")).to_be_visible()


def ask_and_answer(page, phone, url, smtp):
    page.goto(f"{url}/chat?job=1")
    page.get_by_role("textbox").first.fill("Ask the borderline candidates")
    page.keyboard.press("Enter")
    button(page, "Approve").click()
    phone.goto(link_in(mail_to(smtp, ADA, "1 question")))
    phone.get_by_role("textbox").fill(ANSWER)
    click(phone, "Send my answers")


def book_and_move(page, phone, url, smtp):
    page.goto(f"{url}/applications/1")
    click(page, "Advance and invite")
    page.goto(f"{url}/applications/1/interviews")
    click(page, "Send the invitation now")
    phone.goto(link_in(mail_to(smtp, ADA, "Choose a time")))
    phone.wait_for_url("**zone=*")
    check(phone)
    phone.get_by_role("radio").first.check()
    click(phone, "Book this time")
    mail_to(smtp, ADA, "Your interview for")
    follow(phone, "Choose another time")
    phone.get_by_role("radio").nth(2).check()
    click(phone, "Book this time")
    mail_to(smtp, "ada@example.com", "Moved")


def score_and_hire(page, url):
    page.goto(f"{url}/applications/1/interviews")
    page.get_by_label("Sage").select_option("4")
    page.get_by_label("Strong yes").check()
    click(page, "Submit the scorecard")
    expect(page.get_by_role("region", name="Scorecards")).to_contain_text("Excellent")
    check(page)
    click(page, "Make an offer")
    click(page, "Mark as hired")


@pytest.mark.parametrize("backend", ["postgresql"], indirect=True)
def test_from_a_posting_to_a_hire_and_an_erasure(desk, browser, smtp, imap, agenda, hosted, port):
    ats = hosted.add(Ashby())
    page, phone = browser.new_page(), browser.new_page(viewport=PHONE, timezone_id="Europe/Paris")
    page.on("dialog", lambda dialog: dialog.accept())
    with running(port=port) as (said, _), ExitStack() as stack:
        url, worker = said["url"], stack.enter_context(subprocess.Popen([COMMAND, "work"]))
        stack.callback(worker.kill)
        set_up(page, said["setup_url"])
        post_a_job(page, url, agenda)
        receive_cvs(page, phone, url)
        files = {"cv.txt": cv(person(1), employer="Birch")}
        imap.deliver(letter("Payroll Officer", sender=f"{person(1)} <{BERTIL}>", files=files))
        until(lambda: list(desk.stages().values()) == ["screened"] * 4)
        ask_and_answer(page, phone, url, smtp)
        worker.kill()  # With the new score on its way.
        until(lambda: desk.show(1).advice == "advance")
        book_and_move(page, phone, url, smtp)
        assert agenda.text().count("BEGIN:VEVENT") == 1

        connect(page, "Ashby")
        follow(page, "Jobs and sync")
        page.get_by_label("Its applicants go to").select_option("1")
        page.get_by_label("Send candidates").check()
        click(page, "Save")
        click(page, "Sync now")
        until(lambda: len([one for one in ats.records.values() if one.notes]) == 4)
        check(page)
        score_and_hire(page, url)
        page.goto(f"{url}/jobs/1/settings")
        click(page, "Close the job")
        click(page, "Reject them")
        subprocess.run([COMMAND, "outbox", "approve", "--all"], check=True)

        follow(page, "Reports")
        expect(page.get_by_role("row", name=re.compile("^Hired 1 100%"))).to_be_visible()
        check(page)
        page.goto(f"{url}/settings/privacy?who={DMITRI}")
        button(page, "Erase them").click()
        expect(page.get_by_text("Ashby: https://ats.example.com/")).to_be_visible()

    assert Counter(desk.stages().values()) == {"hired": 1, "rejected": 3}
    assert [row.email for row in desk.list()].count(None) == 1 and len(ats.records) == 4
    assert max(Counter((mail["To"], mail["Subject"]) for mail in smtp.messages).values()) == 1
    assert [len(smtp.to(address)) for address in (ADA, BERTIL, COSIMA, DMITRI)] == [6, 2, 1, 1]


def test_from_no_applicants_to_prospects_outreach_a_reply_and_an_application(
    lite, browser, smtp, imap, hosted, port
):
    hosted.add(Tavily([], [web_page(person(0)), web_page(person(1), text="Ran the payroll.")]))
    lite.job()
    page = browser.new_page()
    with running(port=port) as (said, _):
        set_up(page, said["setup_url"])
        connect(page, "Tavily")
        check(page)
        page.goto(f"{said['url']}/jobs/1/prospects")
        page.get_by_label("Web search").check()
        button(page, "Find prospects").click()
        page.get_by_text("What was tried").wait_for()
        check(page)
        page.get_by_label(f"Tick {person(0)}").check()
        click(page, "Draft outreach")
        subprocess.run([COMMAND, "outbox", "approve", "--all"], check=True)
        outreach = mail_to(smtp, ADA, "Payroll Officer")
        assert "at pages.example.com" in outreach.get_content() and lite.list() == []

        imap.deliver(
            letter("Re: hello", "Yes, please.", sender=f"{person(0)} <{ADA}>", to=outreach)
        )
        until(
            lambda: (
                page.goto(f"{said['url']}/jobs/1/prospects")
                and page.get_by_text("Answered", exact=True).count()
            )
        )
        page.get_by_label(f"Tick {person(0)}").check()
        click(page, "They want to apply")
        until(lambda: lite.stages() == {1: "screened"})
