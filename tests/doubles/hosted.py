"""Strict stand-ins for hosted services, built from their documents, behind one loopback server."""

import json
from dataclasses import dataclass
from threading import RLock
from urllib.parse import parse_qsl, urlsplit

from tests.llm.loopback import Loopback


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes

    @property
    def json(self):
        assert self.headers["content-type"] == "application/json"
        return json.loads(self.body)

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))


def reply(body=None, status=200, **headers):
    content = (
        body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
    )
    return status, {name.replace("_", "-"): value for name, value in headers.items()}, content


class Hosted(Loopback):
    """A double's failed `assert` is a breach of the service's rules, and fails the test."""

    def __init__(self):
        super().__init__()
        self.calls, self.breaches, self._doubles, self._faults = [], [], {}, []
        self.chaos = lambda call: None
        self._lock = RLock()

    def add(self, double):
        double.origin = self.origin
        self._doubles |= dict.fromkeys(double.hosts, double)
        return double

    def fail(self, where, fault, times=1):
        """`where` is part of "METHOD path". A fault is a reply, or "lost": done, and no reply."""
        self._faults += [(where, fault)] * times

    def made(self, where):
        return [call for call in self.calls if where in f"{call.method} {call.path}"]

    def respond(self, received):
        url = urlsplit(received.path)
        host, _, path = url.path[1:].partition("/")
        query = dict(parse_qsl(url.query))
        call = Call(received.method, f"/{path}", query, received.headers, received.body)
        with self._lock:
            self.calls.append(call)
            due = next((f for f in self._faults if f[0] in f"{call.method} {call.path}"), None)
            if due:
                self._faults.remove(due)
            fault = due[1] if due else self.chaos(call)
            if fault and fault != "lost":
                return fault
            try:
                answer = self._doubles[host].answer(call)
            except Exception as error:
                self.breaches.append((call.method, url.path, repr(error)))
                return reply(status=418)
        return None if fault else answer

    def __exit__(self, *details):
        super().__exit__()
        assert details[0] or not self.breaches, self.breaches
