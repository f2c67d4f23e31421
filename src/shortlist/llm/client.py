"""The one way to ask a model, and the policy for when it fails."""

import random
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ValidationError

from shortlist import tracing
from shortlist.errors import UserError
from shortlist.llm import errors, waiting
from shortlist.llm.connection import Connection, Limits
from shortlist.llm.messages import Question, correction, parse

if TYPE_CHECKING:
    from shortlist.llm.wire import Wire

T = TypeVar("T", bound=BaseModel)

OUTPUT_RETRIES = 3
BACK_OFFS = 5
LONGEST_WAIT = 120
TEST_SECONDS = 30
LEAST_OUTPUT = 256
# Thinking counts as output. The other providers set the allowance against a small context or rate.
MOST_OUTPUT = 4096
THINKERS = {"anthropic", "openai", "openrouter", "gemini"}


class Ready(BaseModel):
    ready: bool


class Client:
    """One for each run. `spent` counts its tokens, in and out."""

    def __init__(
        self,
        connection: Connection,
        limits: Limits,
        *,
        spent: int = 0,
        stop: threading.Event | None = None,
    ) -> None:
        self.connection, self.limits, self.spent = connection, limits, spent
        self._stop = stop or threading.Event()
        self._most_output = MOST_OUTPUT * (2 if connection.provider in THINKERS else 1)
        self._lock = threading.Lock()
        self._held = 0  # Tokens set aside for requests in flight.

    def ask(self, name: str, instructions: str, prompt: str, output: type[T]) -> T:
        """Raises a `ModelError` if there is no valid answer. `name` is for the trace."""
        question = Question(instructions, prompt, output)
        invalid = back_offs = 0
        while True:
            try:
                return self._attempt(name, question, output, self.limits.timeout_seconds)
            except errors.InvalidOutputError as error:
                invalid += 1
                if invalid > OUTPUT_RETRIES:
                    raise errors.BadReplyError(str(error)) from None
            except errors.PassingError as error:
                back_offs += 1
                waiting.pause(_back_off(error, back_offs), self._stop)

    def test(self) -> float:
        """The seconds that one small call takes, or a `ModelError`."""
        question = Question("This is a test of the connection.", "Say that you are ready.", Ready)
        _ = self._wire  # Loading the SDK is no part of the time.
        started = time.perf_counter()
        seconds = min(self.limits.timeout_seconds, TEST_SECONDS)
        self._attempt("test", question, Ready, seconds, in_turn=False)
        return time.perf_counter() - started

    @cached_property
    def _wire(self) -> "Wire":
        try:
            self.connection.check()
        except UserError as error:
            raise errors.ModelDownError(str(error)) from None
        from shortlist.llm.wire import Wire

        return Wire(self.connection)

    def _attempt(
        self, name: str, question: Question, output: type[T], seconds: int, *, in_turn: bool = True
    ) -> T:
        waiting.check(self._stop)
        wire = self._wire
        enforced = wire.enforce_schema
        try:
            with self._allowance(question) as max_tokens:
                if in_turn:
                    rate = self.limits.requests_per_minute
                    waiting.take_turn(self.connection.endpoint, rate, self._stop)
                with tracing.span(name, "model") as span:
                    return self._request(span, question, output, max_tokens, seconds)
        except errors.RejectedError:
            if not (enforced and wire.sent_schema):
                raise
        wire.enforce_schema = False  # From now on, the instructions alone carry it.
        return self._attempt(name, question, output, seconds, in_turn=in_turn)

    def _request(
        self, span: tracing.Span, question: Question, output: type[T], max_tokens: int, seconds: int
    ) -> T:
        span.model = self.connection.name
        call = self._wire.send(question, max_tokens=max_tokens, seconds=seconds)
        reply = waiting.finish(call, self._stop)
        span.input_tokens, span.output_tokens = reply.input_tokens, reply.output_tokens
        span.cost = reply.cost
        if reply.estimated:
            span.attributes["usage"] = "estimated"
        with self._lock:
            self.spent += reply.input_tokens + reply.output_tokens
        if reply.refused:
            raise errors.BadReplyError(errors.REFUSED)
        try:
            return parse(reply.text, output)
        except ValidationError as error:
            question.correction = correction(reply.text, error)
        if not reply.cut_short:
            raise errors.InvalidOutputError(errors.INVALID)
        if max_tokens < self._most_output:
            raise self._capped()
        raise errors.BadReplyError("The model's reply was too long, and was cut short.")

    @contextmanager
    def _allowance(self, question: Question) -> Iterator[int]:
        """The most output that keeps the run within its cap."""
        needed = question.tokens
        with self._lock:
            left = self.limits.tokens_per_run - self.spent - self._held - needed
            if left < LEAST_OUTPUT:
                raise self._capped()
            allowed = min(left, self._most_output)
            self._held += needed + allowed
        try:
            yield allowed
        finally:
            with self._lock:
                self._held -= needed + allowed

    def _capped(self) -> errors.TokenCapError:
        return errors.TokenCapError(
            f"This run reached its cap of {self.limits.tokens_per_run:,} tokens. "
            "Raise the cap, or review fewer candidates."
        )


def _back_off(error: errors.PassingError, count: int) -> float:
    if (error.retry_after or 0) > LONGEST_WAIT:
        raise errors.ModelDownError(
            f"{error} It asks for a wait of more than {LONGEST_WAIT // 60} minutes. Try later."
        ) from None
    if count > BACK_OFFS:
        raise errors.ModelDownError(f"{error} Gave up after {count} tries. Try later.") from None
    return max(error.retry_after or 0, 2.0 ** (count - 1) * random.uniform(1, 1.25))
