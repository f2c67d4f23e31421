"""`seek apply` on a two-page PDF, with no model. `python -m bench.seeker` runs it alone."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from bench.cvs import write_cvs
from bench.measuring import FIRST_JOB, Figure, environment, weighed


def measure(scratch: Path) -> Iterator[Figure]:
    cv = next(write_cvs(scratch / "seeker", range(1)).iterdir())
    env, apply = environment(mkdtemp(dir=scratch)), ("seek", "apply", FIRST_JOB, "--profile", cv)
    runs = [weighed(env, *apply, "--workspace", mkdtemp(dir=scratch)) for _ in range(3)]
    seconds, megabytes = zip(*runs, strict=True)
    yield Figure("seek apply, median of 3", statistics.median(seconds), "s", 5)
    yield Figure("  peak memory", max(megabytes), "MB", 500)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(*measure(Path(folder)), sep="\n")
