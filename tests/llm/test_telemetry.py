import os
import subprocess
import sys
from datetime import UTC, datetime

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from shortlist.llm import telemetry
from shortlist.tracing import Span
from tests.llm.loopback import Loopback

CALL = Span(
    name="opinion",
    kind="model",
    started_at=datetime.fromtimestamp(1000.5, UTC),
    seconds=1.25,
    error="InvalidOutputError",
    model="ollama:llama3.2:3b",
    input_tokens=100,
    output_tokens=20,
    cost=0.5,
)
RUN = Span(name="review", kind="run", attributes={"job": 7}, children=[CALL])


def spans(received):
    return (
        ExportTraceServiceRequest.FromString(received.body).resource_spans[0].scope_spans[0].spans
    )


def attributes(span):
    return {pair.key: pair.value.ListFields()[0][1] for pair in span.attributes}


def test_a_tree_is_exported_as_langfuse_expects(monkeypatch):
    with Loopback() as collector:
        monkeypatch.setenv("SHORTLIST_OTLP_URL", f"{collector.origin}/api/public/otel")
        monkeypatch.setenv("SHORTLIST_OTLP_HEADERS", "Authorization=Basic%20cGs=, x-version=4")
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-ambient=1")
        telemetry.export(RUN)
        telemetry.flush()

    [received] = collector.received
    run, call = spans(received)
    assert received.path == "/api/public/otel/v1/traces"
    assert (received.headers["authorization"], received.headers["x-version"]) == ("Basic cGs=", "4")
    assert "x-ambient" not in received.headers
    assert (call.trace_id, call.parent_span_id) == (run.trace_id, run.span_id)
    assert (call.start_time_unix_nano, call.end_time_unix_nano) == (1000.5e9, 1001.75e9)
    assert attributes(run)["shortlist.job"] == 7
    assert attributes(call) == {
        "langfuse.trace.name": "review",
        "langfuse.observation.type": "generation",
        "error.type": "InvalidOutputError",
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "ollama",
        "gen_ai.request.model": "llama3.2:3b",
        "gen_ai.usage.input_tokens": 100,
        "gen_ai.usage.output_tokens": 20,
        "gen_ai.usage.cost": 0.5,
    }


def test_ambient_variables_turn_nothing_on(monkeypatch):
    with Loopback() as collector:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.origin)
        telemetry.export(RUN)
        telemetry.flush()

    assert collector.received == []


def test_a_failing_collector_gives_one_warning(monkeypatch, caplog):
    with Loopback(401) as collector:
        for url in [collector.origin, "not a URL"]:
            monkeypatch.setenv("SHORTLIST_OTLP_URL", url)
            telemetry.export(RUN)
            telemetry.flush()

    assert caplog.text.count("not being exported") == caplog.text.count("HTTP 401") == 1


def test_what_is_queued_is_sent_at_exit():
    script = (
        "from shortlist.llm.telemetry import Span, export\n"
        "for _ in range(250): export(Span(name='step', kind='run'))"
    )
    with Loopback() as collector:
        env = os.environ | {"SHORTLIST_OTLP_URL": f"{collector.origin}/v1/traces"}
        subprocess.run([sys.executable, "-c", script], env=env, check=True)

    assert {received.path for received in collector.received} == {"/v1/traces"}
    assert sum(len(spans(received)) for received in collector.received) == 250
