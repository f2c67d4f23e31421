"""Transcribing in the running server, while its pages are in use."""

import os
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx2
import psutil

from bench.measuring import Figure, environment
from shortlist.hiring.questions import actions, drafting
from shortlist.store.database import Database
from shortlist.voice.recordings import inspect
from tests.hiring.desk import Desk, cv
from tests.mail_servers import Smtp, free_port
from tests.models.speech import ESPEAK, spoken, whisper_folder
from tests.web.server import running
from tests.web.test_browser_questions import link_in_mail

SAID = (
    "In my last job I ran the monthly payroll for two hundred staff. I checked the time sheets, "
    "worked out sick pay and pensions, and sent the returns to the tax office. At the end of each "
    "year I trained two new clerks, and answered questions from the auditors. "
)


def measure() -> Iterator[Figure | str]:
    if not ESPEAK:
        yield "espeak-ng is not installed, so transcription is not measured."
        return
    sound, port = spoken(SAID * 7, format="webm", codec="libopus"), free_port()
    with TemporaryDirectory() as home, Smtp() as smtp:
        env = environment(home) | smtp.env() | {"SHORTLIST_VOICE_MODEL": str(whisper_folder())}
        env["SHORTLIST_PUBLIC_URL"] = origin = f"http://127.0.0.1:{port}"
        with patch.dict(os.environ, env), running(port=port) as (_, server):
            with Database.open() as database:
                [id] = (desk := Desk(database)).screened(cv(work="Ran the payroll in Sage."))
                desk.on_one(
                    lambda db, a, by: actions.ask(db, [drafting.proposal(db, a)], by=by), id
                )
            client = httpx2.Client(headers={"Origin": origin}, follow_redirects=True, timeout=30)
            page = client.get(link_in_mail(smtp, "pat.example@example.com")).url
            form = {"data": {"consent": "true"}, "files": {"file": sound}}
            client.post(f"{page}/1/recording", **form).raise_for_status()
            start, slowest, peak = time.perf_counter(), 0.0, 0
            while (state := client.get(f"{page}/1").json()["recording"]["state"]) == "queued":
                slowest = max(slowest, client.get(page).elapsed.total_seconds())
                family = [(parent := psutil.Process(server.pid)), *parent.children()]
                peak = max(peak, sum(process.memory_info().rss for process in family))
                time.sleep(0.2)
            share = (time.perf_counter() - start) / (seconds := inspect(sound).seconds)
    assert state == "done", state
    yield Figure(f"Transcribing {seconds:.0f} s, over its length", share, "x", 0.5)
    yield Figure("  the slowest page meanwhile", slowest, "s", 1)
    yield Figure("  the server and its children", peak / 1e9, "GB", 1.5)


if __name__ == "__main__":
    print(*measure(), sep="\n")
