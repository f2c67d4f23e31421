"""Optional export of finished traces, from a thread of its own."""

import atexit
import logging
import os
import queue
import threading
from contextlib import suppress
from functools import cache

from shortlist.tracing import Span

FLUSH_SECONDS = 3
BATCH = 100

log = logging.getLogger(__name__)
_waiting: queue.Queue[Span] = queue.Queue(maxsize=2000)


def export(root: Span) -> None:
    """Does nothing unless SHORTLIST_OTLP_URL is set. It never raises, and never waits."""
    if not os.environ.get("SHORTLIST_OTLP_URL"):  # Loading the settings takes far longer.
        return
    with suppress(queue.Full, RuntimeError):  # No thread can start while Python exits.
        _start()
        _waiting.put_nowait(root)


def flush() -> None:
    """Waits a few seconds at most for what is queued to be sent."""
    with _waiting.all_tasks_done:
        _waiting.all_tasks_done.wait_for(lambda: not _waiting.unfinished_tasks, FLUSH_SECONDS)


@cache
def _start() -> None:
    threading.Thread(target=_send_all, name="trace-export", daemon=True).start()
    atexit.register(flush)


def _send_all() -> None:
    from shortlist.llm import otlp

    failing = False
    while True:
        roots = [_waiting.get()]
        with suppress(queue.Empty):
            while len(roots) < BATCH:
                roots.append(_waiting.get_nowait())
        fault = otlp.send(roots)
        if fault and not failing:
            log.warning(
                "Traces are not being exported (%s). "
                "Check SHORTLIST_OTLP_URL and SHORTLIST_OTLP_HEADERS.",
                fault,
            )
        failing = bool(fault)
        for _ in roots:
            _waiting.task_done()
