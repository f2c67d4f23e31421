"""Time the commands on generated CVs, then score the evaluation. Exits 1 if a target is missed."""

import argparse
import resource
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from bench import adverts, intake, mail, pipeline, reports, seeker, slots, voice
from bench.cvs import write_cvs
from bench.measuring import FIRST_JOB, SECOND_JOB, Figure, environment, timed
from tests.postgres import find_programs, running


def time_screen(posting: Path, cvs: Path, home: str) -> float:
    """Wall time of a new process, which must rank every CV."""
    arguments = "screen", posting, cvs, "--json", "--as-of", "2026-01-01"
    seconds, screening = timed(environment(home), *arguments)
    ranked, given = len(screening["candidates"]), len(list(cvs.iterdir()))
    if ranked != given:
        sys.exit(f"Only {ranked} of {given} CVs were ranked.")
    return seconds


def peak_gigabytes() -> float:
    """The largest resident size among the finished commands and the workers they waited for."""
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e9


def measure(size: int, scratch: Path) -> Iterator[Figure | str]:
    def empty_home() -> str:
        return mkdtemp(dir=scratch)

    one = write_cvs(scratch / "one", range(1))
    time_screen(FIRST_JOB, one, empty_home())  # So that the model's download is not timed.
    helps = (timed(environment(empty_home()), "--help")[0] for _ in range(5))
    yield Figure("--help, median of 5", statistics.median(helps), "s", 0.5)
    cold = statistics.median(time_screen(FIRST_JOB, one, empty_home()) for _ in range(3))
    yield Figure("One CV, empty cache, median of 3", cold, "s", 2)

    yield from adverts.measure()
    yield from seeker.measure(scratch)
    yield from slots.measure(empty_home())

    pool, home = write_cvs(scratch / "pool", range(size)), empty_home()
    first = time_screen(FIRST_JOB, pool, home)
    yield Figure(f"{size:,} CVs, empty cache", first, "s")
    second = time_screen(SECOND_JOB, pool, home)
    yield Figure("A second job on the same CVs", second, "s")
    yield Figure("  over the first job", second / first, "x", 0.25)

    large = write_cvs(scratch / "large", range(10 * size))
    seconds = time_screen(FIRST_JOB, large, empty_home())
    yield Figure(f"{10 * size:,} CVs, empty cache", seconds, "s")
    yield Figure(f"  over {size:,} CVs", seconds / first, "x", 11)

    yield "\nThe pipeline and the web app on SQLite"
    yield from pipeline.measure(lambda: environment(empty_home()), pool, large, first)
    yield from mail.measure(environment(empty_home()), size)
    yield from intake.importing(empty_home(), 50 * size)
    yield from intake.syncing(empty_home(), size // 2)
    yield from reports.measure(empty_home(), 100 * size)
    if programs := find_programs():
        yield "\nThe pipeline and the web app on PostgreSQL"
        with running(programs, durable=True) as server:
            yield from pipeline.measure(
                lambda: environment(empty_home(), server.new_database()), pool, large, first
            )
            yield from mail.measure(environment(empty_home(), server.new_database()), size)
    else:
        yield "\nPostgreSQL's initdb is not installed, so it is not measured."
    yield ""
    yield Figure("Peak memory of any one process", peak_gigabytes(), "GB", 1)
    yield from voice.measure()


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
        for line in measure(size, Path(scratch)):
            print(line, flush=True)
            missed |= isinstance(line, Figure) and line.missed
    print("\nAccuracy on the model-labelled cases", flush=True)
    for name in ("score", "requests", "truthfulness", "answers"):
        missed |= bool(subprocess.call([sys.executable, "-m", f"evaluation.{name}"]))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
