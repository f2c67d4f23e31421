"""A spoken answer, from Chromium's microphone through a real Whisper model to a verdict."""

import shutil

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from shortlist.hiring.questions import actions, drafting
from shortlist.store.database import Database
from shortlist.voice.recordings import RATE, inspect
from shortlist.voice.transcribing import transcribe
from tests.hiring.desk import ROBIN, Desk, cv, person
from tests.mail_servers import free_port
from tests.models.speech import ESPEAK, spoken, whisper_folder
from tests.voice.sounds import BROWSERS, encoded
from tests.web.server import running
from tests.web.test_browser import button
from tests.web.test_browser_questions import link_in_mail

pytestmark = pytest.mark.skipif(not ESPEAK, reason="espeak-ng is not installed")
SAID = "Yes. I used Microsoft Excel every month for three years, to check the wages of our staff."
MICROPHONE = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]


@pytest.mark.parametrize("format", BROWSERS)
def test_each_format_is_heard(format):
    content = spoken(SAID, format=format, codec=BROWSERS[format])

    assert "every month" in transcribe(content, whisper_folder())


@pytest.mark.parametrize("noise", [0, 0.02])
def test_silence_and_hiss_give_no_words(noise):
    samples = np.random.default_rng(1).normal(0, noise, 8 * RATE)

    assert transcribe(encoded(samples), whisper_folder()) == ""


@pytest.mark.parametrize("speaks", [True, False])
def test_speech_changes_a_verdict_and_silence_does_not(speaks, smtp, tmp_path, monkeypatch):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    sound = spoken(SAID, then_silence=2) if speaks else encoded(np.zeros(8 * RATE))
    (file := tmp_path / "microphone.wav").write_bytes(sound)
    monkeypatch.setenv("SHORTLIST_VOICE_MODEL", str(whisper_folder()))
    monkeypatch.setenv("SHORTLIST_PUBLIC_URL", f"http://127.0.0.1:{(port := free_port())}")
    flags = [*MICROPHONE, f"--use-file-for-fake-audio-capture={file}%noloop"]
    with Database.open() as database, running(port=port), sync_playwright() as playwright:
        [id] = (desk := Desk(database)).screened(cv(person(0), "Ran the payroll in Sage."))
        desk.on_one(lambda db, one, by: actions.ask(db, [drafting.proposal(db, one)], by=ROBIN), id)
        page = playwright.chromium.launch(executable_path=chromium, args=flags).new_page()
        page.goto(link_in_mail(smtp, "ada.oakhollow@example.com"))

        page.get_by_role("checkbox").check()
        button(page, "Speak").click()
        page.wait_for_timeout(1000 * inspect(sound).seconds)
        button(page, "Stop").click()

        if speaks:
            page.wait_for_function("() => document.querySelector('textarea').value", timeout=60_000)
            button(page, "Send my answers").click()
            expect(page.get_by_role("heading", name="We have your answers")).to_be_visible()
            desk.work()
        else:
            expect(page.get_by_text("no speech")).to_be_visible()
            expect(page.get_by_role("textbox")).to_have_value("")
        statuses = [verdict.status for verdict in desk.show(id).assessments[-1].verdicts]
        assert statuses == ["met", "met", "met" if speaks else "not_stated"]
