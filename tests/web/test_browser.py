"""Chromium, against the real server."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from shortlist.hiring.demo import EXAMPLES
from tests.hiring.desk import cv
from tests.web.server import running

AXE = (Path(__file__).parent / "axe" / "axe.min.js").read_text(encoding="utf-8")
SCRIPT = "<script>alert(1)</script>"
PHONE = {"width": 390, "height": 800}
expect.set_options(timeout=60_000)


def check(page):
    """In light and dark, with no serious finding, and no wider than a phone."""
    page.wait_for_load_state()
    page.emulate_media(reduced_motion="reduce")  # Or it would measure colours half-way.
    page.evaluate(AXE)
    size = page.viewport_size
    for scheme, viewport in (("dark", PHONE), ("light", size)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(viewport)
        found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")[
            "violations"
        ]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert not serious, [(page.url, one["id"], one["nodes"][0]) for one in serious]
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], page.url


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def set_up(page, link):
    page.goto(link)
    check(page)
    typed = {"Organisation": "Larch Foods", "Your name": "Ada Admin", "Email": "ada@example.com"}
    for label, text in (typed | {"Password": "correct horse battery"}).items():
        page.get_by_label(label).fill(text)
    press(page, "Enter")
    check(page)


def open_a_job(page):
    follow(page, "New job")
    check(page)
    page.get_by_label("Paste the posting").fill(
        (EXAMPLES / "postings/backend-engineer.md").read_text()
    )
    button(page, "Read the posting").click()
    button(page, "Add a condition").click()
    page.keyboard.type("You can work in Leeds")
    check(page)
    button(page, "Save and open").click()
    expect(page.get_by_text("Drop CVs")).to_be_visible()
    check(page)


def add_cvs(page, folder):
    folder.mkdir()
    for name in ("amara-oakhollow.pdf", "jun-marlowby.html", "priya-wrenfield.docx"):
        shutil.copy(EXAMPLES / "cvs" / name, folder)
    (folder / "cut.pdf").write_bytes(b"%PDF-1.7 cut")
    (folder / "<img src=x onerror=alert(1)>.txt").write_text(f"{SCRIPT}\n{cv()}")
    page.get_by_label("Choose a folder").set_input_files(folder)
    expect(page.get_by_text("Amara Oakhollow, scored")).to_be_visible()
    expect(page.get_by_text("damaged or cut short")).to_be_visible()
    expect(page.get_by_text("<img src=x onerror=alert(1)>.txt")).to_be_visible()
    expect(page.locator(".strip .done")).to_have_count(4)
    check(page)


def apply_on_a_phone(page, browser, url):
    page.goto(f"{url}/jobs/1/settings")
    page.get_by_label("Publish this job").check()
    button(page, "Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    check(page)

    phone = browser.new_page(java_script_enabled=False, viewport=PHONE)
    phone.goto(f"{url}/careers")
    follow(phone, "Backend Engineer")
    phone.get_by_label("Full name").fill(SCRIPT)
    phone.get_by_label("Email").fill("tomasz@example.com")
    phone.get_by_label("CV").set_input_files(EXAMPLES / "cvs" / "tomasz-fernbrook.md")
    for answer in phone.get_by_label("Yes").all():
        answer.check()
    button(phone, "Send my application").click()
    expect(phone.get_by_role("heading", name="We have your application")).to_be_visible()
    for address in (f"{url}/careers", f"{url}/careers/1", phone.url):
        page.goto(address)
        check(page)


def review(page, url):
    page.goto(f"{url}/applications/6")
    expect(page.get_by_role("heading", level=1)).to_have_text(SCRIPT)
    expect(page.locator(".total")).to_be_visible()
    page.locator("[data-quote]").last.click()
    expect(page.locator("mark.lit").first).to_be_in_viewport()
    check(page)

    page.goto(f"{url}/jobs/1")
    check(page)
    page.keyboard.press("j")
    press(page, "Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Amara Oakhollow")
    page.locator("[data-quote]").first.click()
    expect(page.locator("rect.lit").first).to_be_in_viewport()
    page.keyboard.press("n")
    page.keyboard.type("A rare, a jolly good CV")  # Its letters are keys too.
    page.keyboard.press("Control+Enter")
    expect(page.locator(".remark")).to_contain_text("A rare, a jolly good CV")
    expect(page.get_by_label("A new note")).to_be_empty()
    page.keyboard.press("Escape")
    press(page, "a")
    expect(page.get_by_text("Moved Amara Oakhollow to interview.")).to_be_visible()

    score = page.locator(".total b").inner_text()
    button(page, "Correct the verdict on Experience with Docker").click()
    page.get_by_label("Verdict", exact=True).select_option("not_met")
    page.get_by_label("How do you know?").fill("Said so on the phone")
    check(page)
    page.get_by_label("How do you know?").press("Enter")
    expect(page.get_by_text("Corrected by Ada Admin")).to_be_visible()
    expect(page.locator(".total b")).not_to_have_text(score)
    press(page, "l")


def reject_two_and_undo(page):
    rows = page.locator("tbody tr")
    page.get_by_label("Stage").select_option("screened")
    expect(rows).to_have_count(4)
    page.get_by_label(f"Tick {SCRIPT}").check()
    page.get_by_label("Tick Priya Wrenfield").check()
    page.keyboard.press("r")
    expect(page.get_by_role("heading", name="Reject 2 applications")).to_be_visible()
    page.keyboard.type("Others are a closer match")
    press(page, "Enter")
    expect(page.get_by_text("Rejected 2 applications.")).to_be_visible()
    expect(rows).to_have_count(2)
    check(page)
    press(page, "u")
    expect(rows).to_have_count(4)


def see_the_rest(page, url):
    follow(page, "Board")
    page.locator("article", has_text="Priya").drag_to(page.locator("[data-stage=interview]"))
    expect(page.locator("[data-stage=interview] article")).to_have_count(2)
    check(page)
    follow(page, "Rubric")
    page.get_by_label("Requirement").first.fill("Payroll")
    button(page, "Preview").click()
    expect(page.get_by_text("If you save this")).to_be_visible()
    check(page)
    with page.expect_navigation():
        button(page, "Save").click()
    page.goto(f"{url}/settings/users")
    page.get_by_label("Email").fill("ira@example.com")
    button(page, "Make an invitation").click()
    expect(page.get_by_label("Link")).to_have_value(re.compile("/join/"))
    check(page)
    for path in ("jobs/1/compare?id=2&id=6", "attention", "duplicates", "settings/tokens", ""):
        page.goto(f"{url}/{path}")
        check(page)


def test_from_first_start_to_a_rejection_and_its_undo(browser, tmp_path):
    page, trouble = browser.new_page(viewport={"width": 1400, "height": 900}), []
    page.set_default_timeout(60_000)
    page.on("console", lambda said: said.type == "error" and trouble.append(said.text))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))

    with running() as (said, _):
        url = said["url"]
        page.on("request", lambda sent: sent.url.startswith(url) or trouble.append(sent.url))
        set_up(page, said["setup_url"])
        open_a_job(page)
        add_cvs(page, tmp_path / "cvs")
        apply_on_a_phone(page, browser, url)
        review(page, url)
        reject_two_and_undo(page)
        see_the_rest(page, url)

    assert trouble == []
