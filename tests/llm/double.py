"""A strict stand-in for the providers.

    with Double() as double:
        double.answer = lambda request: {"fit": 3} if request.schema == "Opinion" else malformed()
        double.script(rate_limited(retry_after=2), server_error())  # These come first, in turn.

A request of the wrong shape, or an `answer` that raises, fails the test when the block ends.
"""

import json
import re
from collections import deque
from dataclasses import dataclass, field

from shortlist.llm import waiting
from shortlist.llm.connection import Connection
from tests.llm.dialects import DIALECTS
from tests.llm.loopback import Loopback

KEY = "sk-double-0123456789"
MODELS = {
    "anthropic": "claude-sonnet-4-6",
    "openai": "gpt-6.1-terra",
    "openrouter": "openai/gpt-5-mini",
    "nvidia": "meta/llama-3.3-70b-instruct",
    "groq": "llama-3.3-70b-versatile",
    "gemini": "gemini-3.8-flash",
    "ollama": "llama3.2:3b",
    "compatible": "scripted",
}


@dataclass
class Request:
    model: str
    text: str  # The instructions, the prompt and any correction.
    schema: str  # The name of the output type.
    enforced: bool  # Whether the server was asked to enforce it.
    max_tokens: int
    headers: dict
    body: dict


@dataclass
class Fault:
    status: int = 200
    text: str = ""  # What the model writes, or the error's message.
    code: str | None = None
    headers: dict = field(default_factory=dict)
    ending: str = "done"  # Or "cut", "refused", "hang" or "drop".
    raw: bytes | None = None  # Sent in place of the API's body.


def rate_limited(retry_after=None):
    headers = {} if retry_after is None else {"retry-after": retry_after}
    return Fault(429, "Slow down.", headers=headers)


def server_error(status=500):
    return Fault(status, "Something broke.")


def time_out():
    """No reply comes until the double closes."""
    return Fault(ending="hang")


def malformed(text="Certainly! Here is {my answer"):
    """A proper reply, in which the model wrote something other than the JSON asked for."""
    return Fault(text=text)


def garbage():
    """Not the API's reply at all."""
    return Fault(raw=b"<html>Welcome</html>", headers={"content-type": "text/html"})


def skip_waits(monkeypatch):
    """Makes back-off instant in this process. Gives a list of the seconds that it would take."""
    waits = []
    monkeypatch.setattr(waiting, "pause", lambda seconds, stop: waits.append(seconds))
    return waits


class Double(Loopback):
    def __init__(self):
        super().__init__()
        self.key = KEY  # The only one accepted. With "", none may be sent.
        self.usage = (100, 20)  # Tokens in and out for each reply, or None to report none.
        self.requests = []
        self.answer = lambda request: malformed()
        self._script, self._breaches = deque(), []

    @property
    def url(self):
        return f"{self.origin}/v1"

    def script(self, *answers):
        self._script.extend(answers)

    def connection(self, provider="compatible", **changes):
        usual = {"provider": provider, "model": MODELS[provider], "url": self.url, "key": self.key}
        return Connection(**usual | changes)

    def env(self, provider="compatible"):
        return {
            "SHORTLIST_LLM": f"{provider}:{MODELS[provider]}",
            "SHORTLIST_LLM_URL": self.url,
            "SHORTLIST_LLM_KEY": self.key,
            "SHORTLIST_LLM_REQUESTS_PER_MINUTE": "100000",
        }

    def __exit__(self, *details):
        super().__exit__(*details)
        if self._breaches:
            raise self._breaches[0]

    def respond(self, received):
        dialect = next((d for d in DIALECTS if re.fullmatch(d.path, received.path)), None)
        if dialect is None:
            return 404, {}, b""
        try:
            return self._reply(dialect, received)
        except Exception as error:
            self._breaches.append(error)
            return 400, {}, b""

    def _reply(self, dialect, received):
        assert received.headers["content-type"] == "application/json"
        body = json.loads(received.body)
        model, said, max_tokens, enforced = dialect.read(received.path, received.headers, body)
        schema = json.loads(re.search(r"fits this schema:\n(.+)", "\n".join(said))[1])["title"]
        request = Request(
            model, "\n".join(said), schema, bool(enforced), max_tokens, received.headers, body
        )
        self.requests.append(request)
        if (key := dialect.key(received.headers)) != self.key:
            answer = Fault(401, f"Incorrect API key provided: {key}")
        elif self._script:
            answer = self._script.popleft()
        elif schema == "Ready":  # `Client.test` succeeds unless something is scripted.
            answer = {"ready": True}
        else:
            answer = self.answer(request)
        if not isinstance(answer, Fault):
            answer = Fault(text=json.dumps(answer))
        if answer.ending == "hang":
            self.closing.wait()
        if answer.ending in ("hang", "drop"):
            return None
        if answer.status == 200:
            reply = dialect.reply(model, answer.text, answer.ending, self.usage)
        else:
            reply = dialect.error(answer.status, answer.text, answer.code)
        headers = {"content-type": "application/json", **answer.headers}
        return answer.status, headers, answer.raw or json.dumps(reply).encode()
