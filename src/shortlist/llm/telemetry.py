"""Optional export of traces over OTLP/HTTP."""

from shortlist.tracing import Span


def export(root: Span) -> None:
    """Does nothing unless SHORTLIST_OTLP_URL is set."""
