"""What a run's agents did, as a tree. A span holds ids, codes and numbers, and never any text."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

Kind = Literal["run", "agent", "tool", "model"]


class Span(BaseModel):
    name: str
    kind: Kind
    started_at: datetime = Field(default_factory=lambda: datetime.now(UTC))
    seconds: float = 0
    error: str | None = None  # The name of the exception's class.
    attributes: dict[str, int | str] = {}
    # These four are a model call's own. `Totals` adds them up.
    model: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None  # US dollars. None if the model's price is not known.
    children: list["Span"] = []

    def walk(self) -> Iterator["Span"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def totals(self) -> "Totals":
        calls = [span for span in self.walk() if span.kind == "model"]
        costs = [call.cost for call in calls if call.input_tokens or call.output_tokens]
        return Totals(
            model_calls=len(calls),
            failed_calls=sum(call.error is not None for call in calls),
            input_tokens=sum(call.input_tokens for call in calls),
            output_tokens=sum(call.output_tokens for call in calls),
            cost=None if None in costs else sum(filter(None, costs)),
        )


class Totals(BaseModel):
    model_calls: int
    failed_calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None  # None if any call's price is not known.


_current: ContextVar[Span | None] = ContextVar("span", default=None)


@contextmanager
def span(name: str, kind: Kind = "agent", **attributes: int | str) -> Iterator[Span]:
    """It becomes a child of the span that is open around it."""
    parent, new = _current.get(), Span(name=name, kind=kind, attributes=attributes)
    if parent:
        parent.children.append(new)
    token, started = _current.set(new), time.perf_counter()
    try:
        yield new
    except Exception as error:
        new.error = type(error).__name__
        raise
    finally:
        new.seconds = round(time.perf_counter() - started, 4)
        _current.reset(token)
