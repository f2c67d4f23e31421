"""A real IMAP server on loopback. Each test has a folder of its own in it."""

import imaplib
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

# These would listen on fixed ports of their own.
OTHER_SERVICES = [f"--no-service={name}" for name in ("admin", "managesieve", "swim")]


@contextmanager
def running_imap(folder):
    """Gives its port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("pymap"), "--host=127.0.0.1", f"--port={port}"]
    command += [f"--pid-file={folder / 'pid'}", "--no-tls", *OTHER_SERVICES, "dict"]
    with subprocess.Popen(command, cwd=folder) as server:
        try:
            while not _listens(port):
                assert server.poll() is None, "pymap did not start"
                time.sleep(0.05)
            yield port
        finally:
            server.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Folder:
    def __init__(self, port):
        self.name = uuid4().hex
        self.url = f"imap://demouser:demopass@127.0.0.1:{port}/{self.name}"
        self.client = imaplib.IMAP4("127.0.0.1", port)
        self.client.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.client.login("demouser", "demopass")
        self.client.create(self.name)

    def deliver(self, *messages, at=None):
        """Each is bytes or an EmailMessage."""
        for message in messages:
            assert self.client.append(self.name, None, at, bytes(message))[0] == "OK"

    def rebuild(self):
        """Empties it, with a new UIDVALIDITY and UIDs that begin again."""
        before = self._status("UIDVALIDITY")
        while self._status("UIDVALIDITY") == before:
            self.client.delete(self.name)
            self.client.create(self.name)

    def unseen(self):
        return self._status("UNSEEN")

    def _status(self, item):
        return int(self.client.status(self.name, f"({item})")[1][0].split()[-1].rstrip(b")"))
