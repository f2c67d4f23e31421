"""Time the command on generated CVs, then score the evaluation. Exits 1 if a target is missed."""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, mkdtemp
from typing import NamedTuple

from bench.cvs import write_cvs

COMMAND = Path(sysconfig.get_path("scripts"), "shortlist")
POSTINGS = Path(str(files("shortlist")), "examples", "postings")
FIRST_JOB, SECOND_JOB = POSTINGS / "backend-engineer.md", POSTINGS / "ward-nurse.txt"


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        row = f"{self.name:<42}{self.value:>8.2f} {self.unit:<3}"
        if self.limit is None:
            return row.rstrip()
        target = f"target {self.limit:g} {self.unit}"
        return f"{row}  {target:<16}{'MISSED' if self.missed else 'ok'}"


def time_help() -> float:
    start = time.perf_counter()
    subprocess.run([COMMAND, "--help"], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def time_screen(posting: Path, cvs: Path, home: str) -> float:
    """Wall time of a new process, which must rank every CV."""
    with TemporaryFile() as output:
        start = time.perf_counter()
        status = subprocess.call(
            [COMMAND, "screen", posting, cvs, "--json", "--as-of", "2026-01-01"],
            stdout=output,
            env=os.environ | {"SHORTLIST_HOME": home},
        )
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"shortlist screen failed with exit status {status}.")
        output.seek(0)
        ranked, given = len(json.load(output)["candidates"]), len(list(cvs.iterdir()))
    if ranked != given:
        sys.exit(f"Only {ranked} of {given} CVs were ranked.")
    return seconds


def peak_gigabytes() -> float:
    """The largest resident size among the finished commands and the workers they waited for."""
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e9


def measure(size: int, scratch: Path) -> Iterator[Figure]:
    def empty_home() -> str:
        return mkdtemp(dir=scratch)

    one = write_cvs(scratch / "one", range(1))
    time_screen(FIRST_JOB, one, empty_home())  # So that the model's download is not timed.
    yield Figure("--help, median of 5", statistics.median(time_help() for _ in range(5)), "s", 0.5)
    cold = statistics.median(time_screen(FIRST_JOB, one, empty_home()) for _ in range(3))
    yield Figure("One CV, empty cache, median of 3", cold, "s", 2)

    pool, home = write_cvs(scratch / "pool", range(size)), empty_home()
    first = time_screen(FIRST_JOB, pool, home)
    yield Figure(f"{size:,} CVs, empty cache", first, "s")
    second = time_screen(SECOND_JOB, pool, home)
    yield Figure("A second job on the same CVs", second, "s")
    yield Figure("  over the first job", second / first, "x", 0.25)

    large = time_screen(FIRST_JOB, write_cvs(scratch / "large", range(10 * size)), empty_home())
    yield Figure(f"{10 * size:,} CVs, empty cache", large, "s")
    yield Figure(f"  over {size:,} CVs", large / first, "x", 11)
    yield Figure("Peak memory of any one process", peak_gigabytes(), "GB", 1)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument(
        "--size", type=int, default=1000, help="CVs in the smaller pool; targets assume 1000"
    )
    size = parser.parse_args().size
    if size < 1:
        parser.error("--size must be at least 1")

    missed = False
    with TemporaryDirectory(prefix="shortlist-bench-") as scratch:
        for figure in measure(size, Path(scratch)):
            print(figure, flush=True)
            missed |= figure.missed
    print("\nAccuracy on the model-labelled cases", flush=True)
    failed = subprocess.call([sys.executable, "-m", "evaluation.score"])
    return 1 if missed or failed else 0


if __name__ == "__main__":
    sys.exit(main())
