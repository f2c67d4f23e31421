"""Running the command, timing it, and showing a figure beside its target."""

import json
import os
import subprocess
import sys
import sysconfig
import time
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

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


def environment(home: str, url: str = "") -> dict[str, str]:
    """It never leads to the user's own database."""
    return os.environ | {"SHORTLIST_HOME": home, "SHORTLIST_DATABASE_URL": url}


def timed(env: dict[str, str], *arguments: object) -> tuple[float, Any]:
    """The wall time of a new process, and its JSON if it was asked for."""
    with TemporaryFile() as output:
        start = time.perf_counter()
        status = subprocess.call([COMMAND, *map(str, arguments)], stdout=output, env=env)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"shortlist {arguments[0]} failed with exit status {status}.")
        output.seek(0)
        return seconds, json.load(output) if "--json" in arguments else None


def weighed(env: dict[str, str], *arguments: object) -> tuple[float, float]:
    """The wall time of a new process, and its peak memory in MB."""
    start = time.perf_counter()
    command = [COMMAND, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"shortlist {arguments[0]} failed.")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - start, peak / 1e6
