"""The real command, on a free loopback port."""

import json
import subprocess
import sysconfig
from contextlib import contextmanager
from pathlib import Path

COMMAND = Path(sysconfig.get_path("scripts"), "shortlist")


@contextmanager
def running(command="serve", env=None, port=0):
    """Yields what it announced, and its process."""
    arguments = [COMMAND, command, "--port", str(port), "--json"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, env=env) as process:
        try:
            yield json.loads(process.stdout.readline()), process
        finally:
            process.terminate()
