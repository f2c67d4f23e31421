"""Runs a function over many files in child processes, so a crash or a hang costs only one file.

The children are plain interpreters rather than `multiprocessing` ones: those would run the
caller's script again, or fork a process that has threads.
"""

import contextlib
import gc
import operator
import os
import pickle
import pkgutil
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, Self, TypeVar

from shortlist.errors import ReaderFailedError, UnreadableError, UserError

SECONDS = 30
BEAT_SECONDS = 0.25
MOST_PROCESSES = 8
ITEMS_PER_PROCESS = 8  # Fewer than this do not repay a process's start-up.

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # Takes how many items are done, and how many there are.

_CALL = pickle.dumps(operator.call)
_replies: BinaryIO | None = None  # Set in a child process.


def keep_alive() -> None:
    """Restart the clock of the item in hand, as after each page of a scan."""
    if _replies:
        _send(_replies, ("alive", None))


@contextlib.contextmanager
def kept_alive() -> Iterator[None]:
    """Stop the clock, for slow work that is no fault of the item in hand, such as a download."""
    done = threading.Event()

    def beat() -> None:
        keep_alive()
        while not done.wait(BEAT_SECONDS):
            keep_alive()

    thread = threading.Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


class Workers:
    """Starts its processes at once, so that they load while the caller prepares their task.

    `warm_up` names a function, as "module:name", for each to call meanwhile.
    """

    def __init__(self, items: int, *, warm_up: str | None = None, seconds: float = SECONDS) -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        count = max(1, min(cores, MOST_PROCESSES, items // ITEMS_PER_PROCESS))
        self._children = [_Child(warm_up, seconds) for _ in range(count)]
        self._idle: queue.SimpleQueue[_Child] = queue.SimpleQueue()
        for child in self._children:
            self._idle.put(child)

    def __len__(self) -> int:
        return len(self._children)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for child in self._children:
            child.close()

    def map(
        self, task: Callable[[Item], Result], items: Sequence[Item]
    ) -> Iterator[Result | UnreadableError]:
        """Yield each item's result, in order, or the error that it ended in.

        The task is pickled once for each process. Any other UserError ends the whole run.
        """
        threads = ThreadPoolExecutor(len(self))
        try:
            yield from threads.map(partial(self._run, pickle.dumps(task)), items)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def call(self, function: Callable[[], Result]) -> Result:
        """Run one function in the next free process, from any thread, and raise its error."""
        result: Result | UnreadableError = self._run(_CALL, function)
        if isinstance(result, UnreadableError):
            raise result
        return result

    def _run(self, task: bytes, item: object) -> Any:
        child = self._idle.get()
        try:
            return child.run(task, item)
        finally:
            self._idle.put(child)


class _Child:
    def __init__(self, warm_up: str | None, seconds: float) -> None:
        self._warm_up, self._seconds = warm_up, seconds
        self._closed = False
        self._start()

    def _start(self) -> None:
        self._task: bytes | None = None
        self._replies: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__}; {__name__}._serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"},
        )
        threading.Thread(target=_listen, args=(self._process, self._replies), daemon=True).start()
        self._tell("warm up", self._warm_up)

    def _tell(self, kind: str, value: object) -> None:
        # The listener reports a process that has died.
        with contextlib.suppress(OSError, ValueError):
            _send(self._process.stdin, (kind, value))

    def _stop(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._process.stdin.close()  # type: ignore[union-attr]

    def close(self) -> None:
        self._closed = True
        self._stop()

    def run(self, task: bytes, item: object) -> Any:
        if task is not self._task:
            self._task = task
            self._tell("task", task)
        self._tell("item", item)
        kind = "alive"
        while kind == "alive":
            try:
                kind, value = self._replies.get(timeout=self._seconds)
            except queue.Empty:
                kind = "hung"
        if kind == "result":
            return value
        if kind == "refused":
            raise value
        self._stop()
        if not self._closed:
            self._start()
        cause = f"took over {self._seconds:g} s" if kind == "hung" else "crashed the reader"
        return ReaderFailedError(f"Reading it {cause}. Save it again as a PDF or DOCX, and retry.")


def _send(pipe: Any, message: tuple[str, object]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _listen(process: Any, replies: queue.SimpleQueue[tuple[str, Any]]) -> None:
    with process.stdout, contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            replies.put(pickle.load(process.stdout))
    replies.put(("died", None))


def _serve() -> None:
    global _replies
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    _replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not land among the replies.
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            kind, value = pickle.load(sys.stdin.buffer)
            if kind == "task":
                task = pickle.loads(value)
                gc.freeze()  # What is loaded by now stays, so the collector need not visit it.
                keep_alive()
            elif kind == "item":
                _send(_replies, _attempt(task, value))
            elif value:
                # A failure to warm up shows again on an item.
                _attempt(lambda name: pkgutil.resolve_name(name)(), value)


def _attempt(task: Callable[[Any], object], item: object) -> tuple[str, object]:
    try:
        return "result", task(item)
    except UnreadableError as error:
        return "result", error
    except UserError as error:
        return "refused", error
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
        return "result", ReaderFailedError(
            f"Reading it crashed the reader ({fault}). Save it again as a PDF or DOCX, and retry."
        )
