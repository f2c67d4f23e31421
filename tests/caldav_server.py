"""A real Radicale server on loopback."""

import secrets
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx2

from tests.mail_servers import free_port


@contextmanager
def running_radicale(folder):
    origin = f"http://127.0.0.1:{(port := free_port())}"
    command = [sys.executable, "-m", "radicale", "--config", "", "--auth-type", "none"]
    command += ["--server-hosts", f"127.0.0.1:{port}", "--storage-filesystem-folder", folder]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            for _ in range(300):
                with suppress(httpx2.TransportError):
                    httpx2.get(origin)
                    break
                time.sleep(0.1)
            yield origin
        finally:
            server.kill()


class Agenda:
    """A new user's one calendar."""

    def __init__(self, origin):
        self.origin, self.user = origin, secrets.token_hex(4)
        self._client = httpx2.Client(base_url=f"{origin}/{self.user}/work/", auth=(self.user, "x"))
        self._client.request("MKCALENDAR", "").raise_for_status()
        for other in ("a", "z"):  # Whose calendars must not be taken for theirs.
            self._client.request("MKCALENDAR", f"{origin}/{other}/work/", auth=(other, "x"))
        self.url = origin.replace("://", f"://{self.user}:x@")

    def put(self, content):
        self._client.put(f"{secrets.token_hex(4)}.ics", content=content).raise_for_status()

    def text(self):
        return self._client.get("").text


def ics(*events, more=""):
    """Each event is its lines, with spaces between."""
    parts = (
        f"BEGIN:VEVENT\n{'' if 'UID:' in e else f'UID:{secrets.token_hex(4)} '}{e}\nEND:VEVENT\n"
        for e in events
    )
    body = "".join(parts).replace(" ", "\n").replace("~", " ")
    text = f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:test\n{more}{body}END:VCALENDAR\n"
    return text.replace("\n", "\r\n").encode()
