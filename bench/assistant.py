"""The assistant's figures, with no model, on a database whose job 1 is full and screened.

`python -m bench.assistant` measures the configured database, and adds a user to it.
"""

import os
import re
import statistics
import sys
import time
from collections.abc import Iterator

import httpx2

from bench.measuring import Figure, timed
from bench.web import serving

STATUS = "Any new applicants? How many passed screening?"


def measure(env: dict[str, str]) -> Iterator[Figure]:
    env = env | {"SHORTLIST_LLM": ""}
    with serving(env) as (browser, _):
        csrf = re.findall(r'name="csrf" value="(\w+)"', browser.get("/chat?job=1").text)[0]
        times = [_answer(browser, csrf) for _ in range(20)]
    yield Figure("A status answer in the chat, median", statistics.median(times), "s")
    yield Figure("  slowest of 20", max(times), "s", 1)
    median = statistics.median(timed(env, "ask", STATUS, "--job", 1)[0] for _ in range(5))
    yield Figure("  from `ask`, with its start, median of 5", median, "s")


def _answer(browser: httpx2.Client, csrf: str) -> float:
    """From sending the form to a page that has the answer."""
    start = time.perf_counter()
    form = {"csrf": csrf, "job": 1, "request": STATUS}
    page = browser.post("/chat", data=form, follow_redirects=True).text
    if events := re.search(r'data-events="([^"]+)"', page):
        browser.get(events[1])
        page = browser.get("/chat?job=1").text
    if "met every must-have" not in page.rpartition('class="turn"')[2]:
        sys.exit("The assistant gave no status.")
    return time.perf_counter() - start


if __name__ == "__main__":
    for figure in measure(dict(os.environ)):
        print(figure, flush=True)
