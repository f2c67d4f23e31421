"""The pipeline's figures, on one database."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from bench import assistant, search, web
from bench.measuring import COMMAND, FIRST_JOB, Figure, timed

IDLE_SECONDS = 20


def measure(
    new_environment: Callable[[], dict[str, str]], pool: Path, large: Path, screen_seconds: float
) -> Iterator[Figure]:
    """`screen_seconds` is what `screen` took for the smaller pool."""
    size = len(list(pool.iterdir()))
    first = time_pipeline(new_environment(), pool)
    yield Figure(f"{size:,} CVs added and screened", first, "s")
    yield Figure(
        "  more than `screen`, for each CV", (first - screen_seconds) / size * 1000, "ms", 60
    )
    seconds = time_pipeline(env := new_environment(), large)
    yield Figure(f"{10 * size:,} CVs added and screened", seconds, "s")
    yield Figure(f"  over {size:,} CVs", seconds / first, "x", 11)
    for command in (["status"], ["list", "1"], ["list", "1", "--json"]):
        median = statistics.median(timed(env, *command)[0] for _ in range(5))
        yield Figure(f"  `{' '.join(command)}`, median of 5", median, "s", 1)
    yield from search.measure(env)  # First, or the worker would be indexing in all that follows.
    yield Figure("An idle worker's share of a core", idle_percent(env), "%", 3)
    yield from assistant.measure(env)
    yield from web.measure(env, 10 * size, size)


def time_pipeline(env: dict[str, str], cvs: Path) -> float:
    timed(env, "job", "add", FIRST_JOB)
    adding, intake = timed(env, "add", 1, cvs, "--json")
    working, _ = timed(env, "work", "--until-idle")
    stages = timed(env, "status", "--json")[1]["jobs"][0]["stages"]
    if not stages["screened"] == len(intake["added"]) == len(list(cvs.iterdir())):
        sys.exit(f"Not every CV was screened: {stages}")
    return adding + working


def idle_percent(env: dict[str, str]) -> float:
    """With its child processes, once they have loaded."""
    with subprocess.Popen([COMMAND, "work"], env=env, stderr=subprocess.DEVNULL) as worker:
        time.sleep(8)
        family = [parent := psutil.Process(worker.pid), *parent.children()]
        before = sum(sum(process.cpu_times()[:2]) for process in family)
        time.sleep(IDLE_SECONDS)
        after = sum(sum(process.cpu_times()[:2]) for process in family)
        worker.terminate()
    return (after - before) / IDLE_SECONDS * 100
