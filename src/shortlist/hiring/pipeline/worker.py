"""A worker: it takes tasks, runs their slow parts side by side, and records the results."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from threading import Event

from shortlist import tracing
from shortlist.errors import StoreError
from shortlist.hiring.pipeline import presence, queue
from shortlist.hiring.pipeline.agents import AGENTS
from shortlist.hiring.pipeline.chores import Chores
from shortlist.hiring.pipeline.model import Worked
from shortlist.hiring.pipeline.processes import start_processes
from shortlist.hiring.pipeline.tables import Task
from shortlist.llm import telemetry
from shortlist.store import schema
from shortlist.store.database import Database
from shortlist.workers import Progress, Workers

TASKS_PER_PROCESS = 8  # Enough to keep the processes busy while results are recorded.
BUSY_SECONDS = 0.02  # Between two transactions, so that people's own get a turn.
IDLE_SECONDS = 0.5
OUTAGE_SECONDS = 3

log = logging.getLogger(__name__)


def work_until_idle(database: Database, progress: Progress | None = None) -> Worked:
    with database.read() as db:
        expected = queue.count_outstanding(db)
    with start_processes(expected) as processes:
        return work_through(database, processes, progress)


def work_until(database: Database, is_done: Callable[[], bool], expected: int = 1) -> None:
    """For a command that waits for something that any worker may do."""
    with start_processes(expected) as processes, _shift(database, processes) as shift:
        while not is_done():
            shift.turn(None)


def work_through(database: Database, processes: Workers, progress: Progress | None) -> Worked:
    with _shift(database, processes) as shift:
        while not (shift.turn(progress) and shift.finish_chores()):
            pass
        return shift.worked


def work_on(processes: Workers, stop: Event, progress: Progress | None = None) -> None:
    """Waits out a database that cannot be used, at the start too."""
    outage = None
    while not stop.is_set():
        try:
            with Database.open() as database, _shift(database, processes, indexes=True) as shift:
                while not stop.is_set():
                    shift.turn(progress)
                    outage = None
        except StoreError as error:
            if str(error) != outage:
                log.warning("%s The worker keeps trying.", outage := str(error))
            stop.wait(OUTAGE_SECONDS)


@contextmanager
def _shift(database: Database, processes: Workers, *, indexes: bool = False) -> Iterator["_Shift"]:
    threads = ThreadPoolExecutor(len(processes))
    try:
        with (
            presence.present(database) as name,
            closing(Chores(database, processes, name, indexes=indexes)) as chores,
        ):
            yield _Shift(database, name, processes, threads, chores)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


class _Shift:
    def __init__(
        self,
        database: Database,
        name: str,
        processes: Workers,
        threads: ThreadPoolExecutor,
        chores: Chores,
    ) -> None:
        self.database, self.name = database, name
        self.processes, self.threads = processes, threads
        self.in_hand: dict[int, Future[object]] = {}
        self.took: dict[int, int] = {}  # Milliseconds, by task.
        self.chores = chores
        self.worked = Worked()
        self.next_beat = self.next_count = 0.0

    def turn(self, progress: Progress | None) -> bool:
        """Returns whether all the work is done, other workers' too."""
        done = {id: future for id, future in self.in_hand.items() if future.done()}
        if done or time.monotonic() >= self.next_beat or self._can_take_more():
            self._record_and_take(done)
        self.chores.start()
        if not self.in_hand or (progress and time.monotonic() >= self.next_count):
            self.next_count = time.monotonic() + IDLE_SECONDS
            with self.database.read() as db:
                left = queue.count_outstanding(db)
            if progress:
                finished = self.worked.scored + self.worked.failed
                progress(finished, finished + left)
            if not (left or self.in_hand):
                time.sleep(IDLE_SECONDS * (not done))
                return True
        time.sleep(BUSY_SECONDS if self.in_hand else IDLE_SECONDS)
        wait(self.in_hand.values(), IDLE_SECONDS, return_when="FIRST_COMPLETED")
        return False

    def finish_chores(self) -> bool:
        """Returns whether they were idle. One's work can cause another's, or a task."""
        for _ in range(2):  # One that is running may have looked before the last task ended.
            self.chores.start(at_once=True)
            while wait(self.chores.running, presence.BEAT_SECONDS).not_done:
                with self.database.write() as db:
                    presence.beat(db, self.name)
        found_work, self.chores.found_work = self.chores.found_work, False
        return not found_work

    @property
    def _room(self) -> int:
        return TASKS_PER_PROCESS * len(self.processes) - len(self.in_hand)

    def _can_take_more(self) -> bool:
        with self.database.read() as db:
            return bool(queue.free_tasks(db, self.name, self.in_hand, min(self._room, 1)))

    def _record_and_take(self, done: dict[int, Future[object]]) -> None:
        """If this transaction fails, its tasks are still ours, and are taken again."""
        for id in done:
            del self.in_hand[id]
        beats = time.monotonic() >= self.next_beat
        with self.database.write() as db:
            if beats:
                schema.is_current(db.connection())  # Stops if a newer release has migrated it.
                presence.beat(db, self.name)
            ended = [queue.finish(db, id, done[id].result, self.took.pop(id, 0)) for id in done]
            taken = queue.free_tasks(db, self.name, self.in_hand, self._room)
            for task in taken:
                task.worker = self.name
            for application in filter(None, ended):
                task_left = application.task
                self.worked.scored += application.is_active and task_left is None
                self.worked.failed += task_left is not None and task_left.status == "failed"
        if beats:
            self.next_beat = time.monotonic() + presence.BEAT_SECONDS
        for task in taken:
            self.in_hand[task.id] = self.threads.submit(self._run, task)

    def _run(self, task: Task) -> object:
        with self.database.read() as db:
            slow_part = AGENTS[task.agent].prepare(db, task)
        try:
            with tracing.span(task.agent, application=task.application_id) as step:
                return self.processes.call(slow_part)
        finally:
            self.took[task.id] = round(step.seconds * 1000)
            telemetry.export(step)
