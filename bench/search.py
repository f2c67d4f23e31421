"""Search's figures, on a database whose job 1 is full and screened.

`python -m bench.search` measures the configured database, and adds a job and a user to it.
"""

import os
import statistics
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from urllib.parse import urlencode

from bench.measuring import FIRST_JOB, Figure, timed
from bench.web import REQUESTS, p95, serving, visit

SEARCHES = (
    {"q": "Java"},
    {"q": "senior backend engineer with Kafka and PostgreSQL"},
    {"q": "someone who looks after patients on a hospital ward"},
    {"q": "wiring and fault finding", "years": 10},
    {"q": "nurse", "degree": "bachelor", "offset": 200},
    {"q": "built services", "skills": "Docker, SQL, Kubernetes"},
    {"skills": "Python", "years": 5},
    {"q": "month end accounts", "semantic": 0},
    {"q": "Ada Oakhollow"},
    {"q": "xqzvbn"},
)


def measure(env: dict[str, str]) -> Iterator[Figure]:
    found = timed(env, "search", "Java", "--json")[1]
    if found["not_indexed"] or found["unreadable"] or not found["total"]:
        sys.exit(f"Not every CV was indexed: {found | {'candidates': '...'}}")
    median = statistics.median(timed(env, "search", "Java")[0] for _ in range(3))
    yield Figure("`search`, median of 3", median, "s")
    job = timed(env, "job", "add", FIRST_JOB, "--json")[1]["id"]
    with serving(env) as (browser, memory):
        urls = [f"/search?{urlencode(search)}" for search in SEARCHES]
        times = [visit(browser, url) for url in islice(cycle(urls), REQUESTS)]
        if f"from {found['searched']:,} CV" not in browser.get(urls[0]).text:
            sys.exit("The search page did not search every CV.")
        yield Figure(f"Search of {found['searched']:,} CVs, the first", times[0], "ms")
        yield Figure("  median", statistics.median(times), "ms")
        yield Figure("  95th percentile", p95(times), "ms", 300)
        times = [visit(browser, f"/jobs/{job}/suggestions") for _ in range(20)]
        yield Figure("Past applicants for a job, median", statistics.median(times), "ms")
        yield Figure("Peak memory of the searching server", memory.peak(), "MB", 1000)


if __name__ == "__main__":
    for figure in measure(dict(os.environ)):
        print(figure, flush=True)
