"""Traces as OTLP/HTTP. OpenTelemetry's exporter would add headers from OTEL_* variables."""

import secrets
from collections.abc import Iterator, Mapping
from urllib.parse import unquote

import httpx2
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1 import trace_pb2

from shortlist.settings import Connections
from shortlist.tracing import Span

LANGFUSE_TYPES = {"run": "chain", "agent": "agent", "tool": "tool", "model": "generation"}
PROVIDER_NAMES = {"gemini": "gcp.gemini"}


def send(roots: list[Span]) -> str | None:
    """What went wrong, if anything did, without the URL or headers, which may hold a secret."""
    try:
        settings = Connections()
        url = (settings.otlp_url or "").strip().rstrip("/").removesuffix("/v1/traces")
        given = settings.otlp_headers.get_secret_value() if settings.otlp_headers else ""
        pairs = (pair.partition("=") for pair in given.split(",") if pair.strip())
        headers = {name.strip().lower(): unquote(value).strip() for name, _, value in pairs}
        headers["content-type"] = "application/x-protobuf"
        response = httpx2.post(f"{url}/v1/traces", content=encode(roots), headers=headers)
    except Exception as error:
        return type(error).__name__
    return None if response.is_success else f"HTTP {response.status_code}"


def encode(roots: list[Span]) -> bytes:
    request = ExportTraceServiceRequest()
    resource = request.resource_spans.add()
    resource.resource.attributes.extend(_pairs({"service.name": "shortlist"}))
    scope = resource.scope_spans.add()
    scope.scope.name = "shortlist"
    for root in roots:
        scope.spans.extend(_spans(root, root, trace=secrets.token_bytes(16), parent=b""))
    return bytes(request.SerializeToString())


def _spans(span: Span, root: Span, *, trace: bytes, parent: bytes) -> Iterator[trace_pb2.Span]:
    start = round(span.started_at.timestamp() * 1e6) * 1000
    kinds = trace_pb2.Span.SpanKind
    encoded = trace_pb2.Span(
        trace_id=trace,
        span_id=secrets.token_bytes(8),
        parent_span_id=parent,
        name=span.name,
        kind=kinds.SPAN_KIND_CLIENT if span.kind == "model" else kinds.SPAN_KIND_INTERNAL,
        start_time_unix_nano=start,
        end_time_unix_nano=start + round(span.seconds * 1e9),
        attributes=_pairs({"langfuse.trace.name": root.name, **_attributes(span)}),
    )
    if span.error:
        encoded.status.code = trace_pb2.Status.STATUS_CODE_ERROR
        encoded.status.message = span.error
    yield encoded
    for child in span.children:
        yield from _spans(child, root, trace=trace, parent=encoded.span_id)


def _attributes(span: Span) -> dict[str, str | float | None]:
    found: dict[str, str | float | None] = {
        "langfuse.observation.type": LANGFUSE_TYPES[span.kind],
        "error.type": span.error,
        **{f"shortlist.{name}": value for name, value in span.attributes.items()},
    }
    if span.model:
        provider, _, model = span.model.partition(":")
        found |= {
            "gen_ai.operation.name": "chat",
            "gen_ai.provider.name": PROVIDER_NAMES.get(provider, provider),
            "gen_ai.request.model": model,
            "gen_ai.usage.input_tokens": span.input_tokens,
            "gen_ai.usage.output_tokens": span.output_tokens,
            "gen_ai.usage.cost": span.cost,
        }
    return found


def _pairs(values: Mapping[str, str | float | None]) -> list[KeyValue]:
    return [KeyValue(key=k, value=_value(v)) for k, v in values.items() if v is not None]


def _value(value: str | float) -> AnyValue:
    if isinstance(value, str):
        return AnyValue(string_value=value)
    return (
        AnyValue(int_value=int(value)) if isinstance(value, int) else AnyValue(double_value=value)
    )
