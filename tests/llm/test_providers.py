import json
import os
import subprocess
import sys
import traceback
from dataclasses import replace

import pytest

from shortlist import tracing
from shortlist.llm.client import Client
from shortlist.llm.connection import PROVIDERS, Connection, Limits, from_environment
from shortlist.llm.errors import ModelDownError, ModelError
from tests.llm.double import KEY, MODELS, Fault, rate_limited, time_out
from tests.llm.loopback import Loopback
from tests.llm.support import DIALECTS, GOOD, PROMPT, Opinion, ask, client

every_provider = pytest.mark.parametrize("provider", PROVIDERS)


@every_provider
def test_a_provider_chosen_by_environment_answers(double, monkeypatch, provider):
    for name, value in double.env(provider).items():
        monkeypatch.setenv(name, value)
    double.script(GOOD)

    with tracing.span("run", "run") as run:
        answer = ask(Client(from_environment(), Limits()))

    [request], [call] = double.requests, run.children
    assert answer == Opinion(**GOOD)
    assert (request.model, request.schema) == (MODELS[provider], "Opinion")
    assert request.text.count(PROMPT) == request.text.count("Judge this CV.") == 1
    assert request.enforced == (provider not in ("groq", "nvidia"))
    assert (call.name, call.kind, call.error) == ("opinion", "model", None)
    assert call.model == f"{provider}:{MODELS[provider]}"
    assert (call.input_tokens, call.output_tokens) == (100, 20)
    assert "ward" not in run.model_dump_json()
    if provider in ("nvidia", "compatible", "ollama"):
        assert call.cost == (0 if provider == "ollama" else None)
    else:
        assert 0 < call.cost < 0.01


@pytest.mark.parametrize(("provider", "model"), [("openai", "unheard-of"), ("ollama", "x:cloud")])
def test_an_unknown_price_is_not_zero(double, provider, model):
    double.script(GOOD)

    with tracing.span("run") as run:
        ask(Client(double.connection(provider, model=model), Limits()))

    assert run.totals.cost is None


@every_provider
def test_ambient_variables_neither_redirect_nor_leak(double, monkeypatch, provider):
    secrets = """OPENAI_API_KEY OPENAI_ADMIN_KEY OPENAI_ORG_ID OPENAI_PROJECT_ID ANTHROPIC_API_KEY
        ANTHROPIC_AUTH_TOKEN GOOGLE_API_KEY GOOGLE_CLOUD_PROJECT GOOGLE_GENAI_API_VERSION
        OPENROUTER_APP_TITLE"""
    for name in secrets.split():
        monkeypatch.setenv(name, "ambient")
    for name in ["OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"]:
        monkeypatch.setenv(name, "X-Team: ambient\nAuthorization: ambient")
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    double.script(GOOD)

    with Loopback() as other:
        for name in ["OPENAI", "ANTHROPIC", "GOOGLE_GEMINI", "OLLAMA"]:
            monkeypatch.setenv(f"{name}_BASE_URL", other.origin)
        ask(client(double, provider))

    assert other.received == []
    assert "ambient" not in repr(double.received)


def test_the_usual_key_goes_to_the_providers_own_address(double, monkeypatch):
    monkeypatch.setitem(PROVIDERS, "groq", replace(PROVIDERS["groq"], url=double.url))
    monkeypatch.setenv("GROQ_API_KEY", KEY)

    assert Client(Connection(provider="groq", model="m", from_page=True), Limits()).test() > 0


@pytest.mark.parametrize("provider", ["nvidia", "ollama", "compatible"])
def test_no_ambient_key_goes_to_a_url_from_a_page(double, monkeypatch, provider):
    for name in ["NVIDIA_API_KEY", "OPENAI_API_KEY", "OLLAMA_API_KEY", "SHORTLIST_LLM_KEY"]:
        monkeypatch.setenv(name, "ambient")
    monkeypatch.setenv("SHORTLIST_PRIVATE_HOSTS", "127.0.0.1")
    double.key = ""

    Client(double.connection(provider, from_page=True), Limits()).test()

    assert "authorization" not in double.requests[0].headers


def test_a_page_cannot_reach_a_private_address(double, waits):
    with pytest.raises(ModelDownError, match="SHORTLIST_PRIVATE_HOSTS"):
        ask(Client(double.connection(from_page=True), Limits()))

    assert (double.received, waits) == ([], [])


@pytest.mark.parametrize("provider", DIALECTS)
def test_the_key_follows_no_redirect(double, provider):
    with Loopback() as other:
        double.answer = lambda request: Fault(307, headers={"location": other.origin})
        with pytest.raises(ModelDownError, match="redirects"):
            ask(client(double, provider))

    assert other.received == []


@pytest.mark.parametrize("provider", DIALECTS)
@pytest.mark.parametrize("status", [200, 400, 401, 404, 429, 500])
def test_an_error_repeats_nothing_that_the_server_said(double, provider, status):
    double.answer = lambda request: Fault(status, f"{KEY} {PROMPT} internal-secret")

    with pytest.raises(ModelError) as caught:
        ask(client(double, provider))

    shown = "".join(traceback.format_exception(caught.value))
    assert [word for word in [KEY, "ward", "internal-secret"] if word in shown] == []


def test_a_server_that_rejects_a_schema_is_asked_without_one(double):
    double.answer = lambda request: Fault(400, "No json_schema.") if request.enforced else GOOD
    asker = client(double)

    assert ask(asker) == ask(asker) == Opinion(**GOOD)
    assert [request.enforced for request in double.requests] == [True, False, False]


def test_openrouter_can_fail_inside_a_200(double, waits):
    error = {"error": {"code": 429, "message": "Slow down."}}
    double.script(Fault(raw=json.dumps(error).encode()), GOOD)

    with tracing.span("run") as run:
        ask(client(double, "openrouter"))

    assert [call.error for call in run.children] == ["RateLimitedError", None]


def test_gemini_names_its_wait_in_the_body(double, waits):
    wait = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "37s"}
    error = {"code": 429, "message": "Wait.", "status": "RESOURCE_EXHAUSTED", "details": [wait]}
    double.script(Fault(429, raw=json.dumps({"error": error}).encode()), GOOD)

    ask(client(double, "gemini"))

    assert waits == [37]


@every_provider
def test_the_connection_test_makes_one_call(double, waits, provider):
    assert client(double, provider).test() > 0
    double.script(rate_limited(1))

    with pytest.raises(ModelDownError, match="limiting requests"):
        client(double, provider).test()

    assert (len(double.requests), waits) == (2, [])


def test_the_connection_test_has_a_short_time_out(double, monkeypatch):
    monkeypatch.setattr("shortlist.llm.client.TEST_SECONDS", 0.1)
    double.script(time_out())

    with pytest.raises(ModelDownError, match="in time"):
        client(double).test()


def test_only_the_sdk_in_use_is_loaded(double):
    script = """
import sys
from shortlist.llm import client, connection, telemetry
def loaded():
    print([m for m in ["pydantic_ai", "openai", "anthropic", "google.genai"] if m in sys.modules])
asker = client.Client(connection.from_environment(), connection.Limits())
loaded(), asker.test(), loaded()
"""
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | double.env(),
        capture_output=True,
        text=True,
    )

    assert (done.stdout, done.stderr) == ("[]\n['pydantic_ai', 'openai']\n", "")
