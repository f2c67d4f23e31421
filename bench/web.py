"""The web app's figures, on a database whose job 1 is full and screened."""

import re
import secrets
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from random import Random
from threading import Barrier, Event, Thread

import httpx2
import psutil

from bench.cvs import paragraphs
from bench.measuring import Figure, timed
from bench.pdf import to_pdf
from tests.web.server import running

REQUESTS, APPLICANTS, PART = 200, 50, 100
LISTS = (
    *("", "?stage=screened", "?advice=advance", "?q=python", "?q=an", "?sort=name", "?sort=newest"),
    *("?requirement=r2&verdict=unmet", "?flag=shortlisted", "?offset=100"),
)


def measure(env: dict[str, str], stored: int, uploaded: int) -> Iterator[Figure]:
    timed(env, "job", "edit", 1, "--publish")
    cvs = [to_pdf(paragraphs(stored + number)) for number in range(APPLICANTS + uploaded)]
    random = Random(0)
    lists = [f"/jobs/1{query}" for query in LISTS]
    reviews = [f"/applications/{random.randint(1, stored)}" for _ in range(REQUESTS)]
    with serving(env) as (browser, memory):
        for name, urls in (("List", islice(cycle(lists), REQUESTS)), ("Review", reviews)):
            times = [visit(browser, url) for url in urls]
            yield Figure(f"{name} page, 95th percentile", p95(times), "ms", 200)
        drawn = [visit(browser, f"/applications/{n}/files/{n}/pages/1") for n in range(1, 21)]
        yield Figure("A PDF's page, drawn, median", statistics.median(drawn), "ms")

        _apply_at_once(str(browser.base_url).rstrip("/"), cvs[:APPLICANTS])
        lost = stored + APPLICANTS - sum(_stages(env).values())
        yield Figure(f"Lost of {APPLICANTS} simultaneous applicants", lost, "", 0)

        pages = cycle(url for pair in zip(cycle(["/", *lists]), reviews) for url in pair)
        with ThreadPoolExecutor(1) as thread:
            upload, times = thread.submit(_upload, browser, cvs[APPLICANTS:]), []
            while not upload.done():
                times.append(visit(browser, next(pages)))
                time.sleep(0.25)
        yield Figure(f"{uploaded:,} CVs uploaded and screened", upload.result(), "s")
        if _stages(env)["screened"] != stored + len(cvs) - lost:
            sys.exit(f"Not every CV was screened: {_stages(env)}")
        yield Figure("  pages meanwhile, 95th percentile", p95(times), "ms")
        yield Figure("  pages meanwhile, slowest", max(times), "ms", 1000)
        yield Figure("Peak memory of the server's processes", memory.peak(), "MB", 700)


@contextmanager
def serving(env: dict[str, str]) -> Iterator[tuple[httpx2.Client, "_Memory"]]:
    """A server, and a new recruiter who is signed in to it."""
    email = f"{secrets.token_hex(4)}@example.com"
    link = timed(env, "user", "add", email, "--role", "recruiter", "--json")[1]["invite_url"]
    with running(env=env) as (said, process):
        form = {"name": "Bea Bench", "password": "only for the bench"}
        joined = httpx2.post(said["url"] + httpx2.URL(link).path, data=form)
        with httpx2.Client(base_url=said["url"], cookies=joined.cookies, timeout=300) as browser:
            yield browser, _Memory(process.pid)


def visit(browser: httpx2.Client, url: str) -> float:
    start = time.perf_counter()
    browser.get(url, follow_redirects=True).raise_for_status()
    return (time.perf_counter() - start) * 1000


def p95(times: list[float]) -> float:
    return sorted(times)[int(len(times) * 0.95)]


def _stages(env: dict[str, str]) -> dict[str, int]:
    return timed(env, "status", "--json")[1]["jobs"][0]["stages"]


def _apply_at_once(site: str, cvs: list[bytes]) -> None:
    together = Barrier(len(cvs))

    def apply(number: int) -> None:
        with httpx2.Client(timeout=300) as browser:
            asked = re.findall(r'name="(q-\w+)"', browser.get(f"{site}/careers/1").text)
            form = {"name": f"Applicant {number}", "email": f"applicant{number}@example.com"}
            together.wait()
            files = {"cv": ("cv.pdf", cvs[number])}
            browser.post(f"{site}/careers/1", data=form | dict.fromkeys(asked, "yes"), files=files)

    with ThreadPoolExecutor(len(cvs)) as threads:
        list(threads.map(apply, range(len(cvs))))


def _upload(browser: httpx2.Client, cvs: list[bytes]) -> float:
    """In parts, as the page's script does. It then follows the run's events to their end."""
    start = time.perf_counter()
    token = {"csrf": re.findall(r'name="csrf" value="(\w+)"', browser.get("/settings").text)[0]}
    parts = [cvs[first : first + PART] for first in range(0, len(cvs), PART)]
    run = browser.post("/jobs/1/runs", data=token | {"parts": len(parts)}).headers["location"]
    for part in parts:
        files = [("files", ("cv.pdf", cv)) for cv in part]
        browser.post(run, data=token, files=files).raise_for_status()
    browser.get(f"{run}/events").raise_for_status()
    return time.perf_counter() - start


class _Memory:
    """Resident sizes added up, so the libraries that the processes share count several times."""

    def __init__(self, pid: int) -> None:
        self._server = psutil.Process(pid)
        self._most, self._stop = 0, Event()
        Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        with suppress(psutil.NoSuchProcess):  # The server has stopped.
            while not self._stop.wait(0.2):
                family = [self._server, *self._server.children()]
                self._most = max(self._most, sum(one.memory_info().rss for one in family))

    def peak(self) -> float:
        self._stop.set()
        return self._most / 1e6
