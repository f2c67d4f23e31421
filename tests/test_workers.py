import os
import time

import pytest

from shortlist.errors import UnreadableError, UserError
from shortlist.workers import Workers, keep_alive


def misbehave(item):
    if item == "crash":
        os._exit(1)
    if item == "hang":
        time.sleep(60)
    if item == "raise":
        raise ValueError
    if item == "refuse":
        raise UserError("No model.")
    if item == "scan":
        for _ in range(4):
            time.sleep(1)
            keep_alive()
    print("noise from a library")
    return item.upper()


def outcomes(items, **options):
    with Workers(len(items), **options) as workers:
        results = list(workers.map(misbehave, items))
    return [str(r).split(".")[0] if isinstance(r, UnreadableError) else r for r in results]


def test_results_come_back_in_order():
    items = [f"cv {number}" for number in range(40)]

    assert outcomes(items) == [item.upper() for item in items]


def test_a_crash_costs_only_its_own_item():
    assert outcomes(["a", "crash", "b", "raise", "c"]) == [
        "A",
        "Reading it crashed the reader",
        "B",
        "Reading it crashed the reader (ValueError at test_workers",
        "C",
    ]


def test_a_hang_costs_only_its_own_item_and_each_scanned_page_gets_its_own_time():
    assert outcomes(["hang", "scan"], seconds=3) == ["Reading it took over 3 s", "SCAN"]


def test_a_problem_with_the_set_up_ends_the_run():
    with pytest.raises(UserError, match="No model"):
        outcomes(["a", "refuse", "b"])
