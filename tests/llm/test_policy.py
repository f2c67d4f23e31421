import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from shortlist import tracing
from shortlist.llm import waiting
from shortlist.llm.client import Client
from shortlist.llm.connection import PROVIDERS, Connection, Limits
from shortlist.llm.errors import BadReplyError, ModelDownError, StoppedError, TokenCapError
from tests.llm.double import (
    Double,
    Fault,
    garbage,
    malformed,
    rate_limited,
    server_error,
    time_out,
)
from tests.llm.support import DIALECTS, GOOD, Opinion, ask, client

every_dialect = pytest.mark.parametrize("provider", DIALECTS)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_invalid_output_is_retried_with_the_fault_named(double, waits, provider):
    double.script(malformed(""), {"fit": 4}, {**GOOD, "fit": 3}, GOOD)
    asker = client(double, provider)

    assert ask(asker) == Opinion(**GOOD)

    assert "Invalid JSON" in double.requests[1].text
    assert "claims: Field required" in double.requests[2].text
    assert "fit: Value error, take a side" in double.requests[3].text
    assert (asker.spent, waits) == (480, [])


def test_invalid_output_is_retried_three_times(double):
    with tracing.span("run") as run, pytest.raises(BadReplyError):
        ask(client(double))

    assert [call.error for call in run.children] == ["InvalidOutputError"] * 4
    assert run.totals.input_tokens == 400


@pytest.mark.parametrize("wrapping", ["Here it is:\n```json\n%s\n```", "<think>{hm}</think>%s"])
def test_json_is_found_among_other_words(double, wrapping):
    double.script(malformed(wrapping % json.dumps(GOOD)))

    assert ask(client(double, "nvidia")) == Opinion(**GOOD)


def test_groqs_own_check_of_the_json_counts_as_invalid_output(double):
    double.script(Fault(400, "Failed to generate JSON.", "json_validate_failed"), GOOD)

    assert ask(client(double, "groq")) == Opinion(**GOOD)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_passing_faults_back_off(double, waits, provider):
    double.script(rate_limited(30), server_error(529), garbage(), Fault(ending="drop"), GOOD)

    with tracing.span("run") as run:
        assert ask(client(double, provider)) == Opinion(**GOOD)

    assert waits[0] == 30 and 2 <= waits[1] < waits[2] < waits[3] <= 10
    errors = [call.error for call in run.children]
    assert errors == ["RateLimitedError", *["ServerError"] * 3, None]
    assert len(double.requests) == 5


@every_dialect
@pytest.mark.parametrize("fault", [server_error(503), rate_limited(), Fault(raw=b'{"cut off')])
def test_it_backs_off_five_times(double, waits, provider, fault):
    double.answer = lambda request: fault

    with pytest.raises(ModelDownError, match="after 6 tries"):
        ask(client(double, provider))

    assert (len(double.requests), len(waits)) == (6, 5)


def test_a_time_out_is_retried(double):
    double.script(time_out(), GOOD)

    with tracing.span("run") as run:
        assert ask(client(double, timeout_seconds=1)) == Opinion(**GOOD)

    assert run.children[0].error == "TimedOutError"


@every_dialect
@pytest.mark.parametrize(
    ("fault", "error", "words"),
    [
        (rate_limited(121), ModelDownError, "more than 2 minutes"),
        (rate_limited("Fri, 01 Jan 2100 00:00:00 GMT"), ModelDownError, "more than 2 minutes"),
        (Fault(401), ModelDownError, "refused the key"),
        (Fault(402), ModelDownError, "quota"),
        (Fault(404), ModelDownError, "does not know that model"),
        (Fault(413), BadReplyError, "too long for this model"),
        (Fault(text='{"fit', ending="cut"), BadReplyError, "cut short"),
        (Fault(ending="refused"), BadReplyError, "declined"),
    ],
)
def test_some_faults_are_not_retried(double, waits, provider, fault, error, words):
    double.script(fault)

    with pytest.raises(error, match=words):
        ask(client(double, provider))

    assert (len(double.requests), waits) == (1, [])


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (Fault(429, code="insufficient_quota"), ModelDownError),
        (Fault(400, code="context_length_exceeded"), BadReplyError),
        (Fault(400, code="exceed_context_size_error"), BadReplyError),
        (Fault(400, code="content_filter"), BadReplyError),
    ],
)
def test_an_errors_code_outranks_its_status(double, fault, error):
    double.script(fault)

    with pytest.raises(error):
        ask(client(double, "openai"))

    assert len(double.requests) == 1


@every_dialect
def test_an_unreachable_server_is_down_at_once(double, waits, provider):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(ModelDownError, match="could not be reached"):
            ask(Client(double.connection(provider, url=url), Limits()))

    assert waits == []


def test_an_incomplete_connection_is_down():
    with pytest.raises(ModelDownError, match="SHORTLIST_LLM_URL"):
        ask(Client(Connection(provider="compatible", model="m"), Limits()))


def test_threads_and_clients_share_one_rate(double, waits, monkeypatch):
    monkeypatch.setattr(waiting, "_turns", type(waiting._turns)(waiting.deque))
    double.answer = lambda request: GOOD

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(ask, [client(double, requests_per_minute=2) for _ in range(5)]))

    assert len(waits) == 3 and max(waits) > 60


@every_dialect
@pytest.mark.parametrize("usage", [(300, 100), None])
def test_the_cap_holds_whether_or_not_usage_is_reported(double, provider, usage):
    double.usage, double.answer = usage, lambda request: GOOD
    asker = client(double, provider, tokens_per_run=2000, spent=500)

    with pytest.raises(TokenCapError, match="2,000 tokens"):
        for _ in range(10):
            ask(asker)

    assert 1400 < asker.spent <= 2000
    assert all(request.max_tokens < 1500 for request in double.requests)


def test_a_prompt_beyond_the_cap_is_not_sent(double):
    with pytest.raises(TokenCapError):
        ask(client(double, tokens_per_run=1000), "word " * 1000)

    assert double.requests == []


def test_a_reply_that_the_cap_cut_short_blames_the_cap(double):
    double.script(Fault(text='{"fit', ending="cut"))

    with pytest.raises(TokenCapError):
        ask(client(double, tokens_per_run=1000))


@pytest.mark.parametrize("fault", [time_out(), rate_limited(120)])
def test_stop_ends_a_call_or_a_wait(fault):
    stop = threading.Event()

    def answer(request):
        threading.Timer(0.1, stop.set).start()
        return fault

    with Double() as double:
        double.answer = answer
        asker = client(double, stop=stop)
        for _ in range(2):
            with pytest.raises(StoppedError):
                ask(asker)

    assert len(double.requests) == 1


def test_it_works_beside_an_event_loop_and_with_broken_text(double):
    double.script(GOOD)

    async def main():
        return ask(client(double), "Half an emoji: \ud83d")

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, main()).result() == Opinion(**GOOD)
