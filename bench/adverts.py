"""The time to read one advert, once the model is loaded."""

import time
from collections.abc import Iterator

from bench.measuring import FIRST_JOB, SECOND_JOB, Figure
from shortlist.postings.load import load_rubric

LONG = 9_000  # Characters, as in the longest of 1,217 real adverts.


def measure() -> Iterator[Figure]:
    adverts = [file.read_text("utf-8") for file in (FIRST_JOB, SECOND_JOB)]
    load_rubric(adverts[0].encode())
    long = "\n\n".join(adverts * 10)[:LONG]
    began = time.perf_counter()
    load_rubric(long.encode())
    yield Figure(f"An advert of {LONG:,} characters", time.perf_counter() - began, "s", 1)
