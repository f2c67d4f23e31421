"""A PostgreSQL server for the tests and the benchmark, on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg


def find_programs():
    """The folder with initdb. Debian keeps it off the path."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


@contextmanager
def running(programs, *, durable=False):
    with TemporaryDirectory(prefix="postgres-") as folder:
        server = Server(programs, Path(folder), durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()


class Server:
    def __init__(self, programs, folder, durable):
        self.programs, self.folder, self.durable = programs, folder, durable
        self.numbers = itertools.count()
        self.user = "nobody" if os.getuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self.user:
            shutil.chown(folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.run(
            "initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N"
        )

    def run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL, check=True
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync={self.durable}"
        self.run("pg_ctl", "start", "-w", "-o", options, "-l", self.folder / "log")

    def stop(self):
        self.run("pg_ctl", "stop", "-w", "-m", "immediate")

    def url(self, name):
        return f"postgresql://test:hunter2@127.0.0.1:{self.port}/{name}"

    def new_database(self, template="template1"):
        name = f"test{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)
