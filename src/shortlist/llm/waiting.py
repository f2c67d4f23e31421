"""Every wait for a model: for a turn, between tries and for the reply. `stop` ends each."""

import asyncio
import threading
import time
from collections import defaultdict, deque
from collections.abc import Coroutine
from concurrent import futures
from functools import cache
from typing import Any, TypeVar

from shortlist.llm.errors import StoppedError

T = TypeVar("T")

_lock = threading.Lock()
_turns: defaultdict[str, deque[float]] = defaultdict(deque)


def check(stop: threading.Event) -> None:
    if stop.is_set():
        raise StoppedError("The run was stopped.")


def pause(seconds: float, stop: threading.Event) -> None:
    stop.wait(seconds)
    check(stop)


def take_turn(endpoint: str, per_minute: int, stop: threading.Event) -> None:
    """The process's threads share one rate for each endpoint."""
    with _lock:
        turns, now = _turns[endpoint], time.monotonic()
        while turns and turns[0] <= now - 60:
            turns.popleft()
        turn = max(now, turns[-per_minute] + 60) if len(turns) >= per_minute else now
        turns.append(turn)
    if turn > now:
        pause(turn - now, stop)


def finish(call: Coroutine[Any, Any, T], stop: threading.Event) -> T:
    """Runs it on another thread, because a blocking request could not be abandoned."""
    with _lock:
        future = asyncio.run_coroutine_threadsafe(call, _loop())
    try:
        while not futures.wait([future], timeout=0.1).done:
            check(stop)
        return future.result()
    finally:
        future.cancel()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    return loop
