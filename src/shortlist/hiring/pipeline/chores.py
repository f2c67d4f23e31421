"""A worker's other work. Each kind has a thread of its own, so that none holds up screening."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import Event

from shortlist.errors import StoreError
from shortlist.hiring.deep_review.agent import review_next
from shortlist.hiring.feeds.folders import Watcher
from shortlist.hiring.feeds.running import feed_next
from shortlist.hiring.inbox.polling import Poller
from shortlist.hiring.judging.agent import judge_next
from shortlist.hiring.mail.notices import notify_some
from shortlist.hiring.mail.routine import remind_some
from shortlist.hiring.mail.sending import Sender
from shortlist.hiring.privacy.retention import purge_some
from shortlist.hiring.questions.lifecycle import expire_some
from shortlist.hiring.questions.transcribing import transcribe_waiting
from shortlist.hiring.reports.mailing import report_some
from shortlist.hiring.scheduling.agent import schedule_next
from shortlist.hiring.search.indexing import index_some
from shortlist.hiring.sourcing.prospects import score_some
from shortlist.hiring.sync.running import sync_next
from shortlist.hiring.sync.webhooks import deliver_next
from shortlist.store.database import Database
from shortlist.workers import Workers

Chore = Callable[[], bool]  # Does some work, and returns whether there may be more.
PAUSE_AFTER_FAULT = 60  # Seconds.

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, database: Database, engine: Workers, worker: str, *, indexes: bool) -> None:
        """Only a worker that stays `indexes`: a command should not have to wait for that."""
        self._stop = stop = Event()
        self._pauses: dict[Chore, float] = {  # In seconds.
            partial(review_next, database, engine, worker, stop): 2,
            partial(judge_next, database, engine, worker, stop): 2,
            Sender(database, worker, stop).send_some: 1,
            Poller(database, engine, stop).poll: 15,
            partial(remind_some, database): 30,
            partial(transcribe_waiting, database, worker, stop): 1,
            partial(schedule_next, database, worker): 1,
            partial(feed_next, database, engine, worker, "folder", "drive"): 4,
            partial(feed_next, database, engine, worker, "sourcing"): 4,
            partial(score_some, database, engine): 5,
            partial(sync_next, database, worker, stop): 4,
            partial(deliver_next, database, worker): 4,
            partial(report_some, database): 600,
            partial(purge_some, database): 3600,
            partial(expire_some, database): 60,
            partial(notify_some, database): 10,
        }
        if indexes:
            self._pauses[partial(index_some, database, engine)] = 3
            self._pauses[Watcher(database, stop).look] = 2
        self._threads = ThreadPoolExecutor(len(self._pauses))
        self._running: dict[Chore, Future[None]] = {}
        self._due = dict.fromkeys(self._pauses, 0.0)
        self.found_work = False

    def start(self, *, at_once: bool = False) -> None:
        """Those that are not running, and whose pause is over."""
        self._running = {chore: work for chore, work in self._running.items() if not work.done()}
        for chore, due in self._due.items():
            if chore not in self._running and (at_once or time.monotonic() >= due):
                self._running[chore] = self._threads.submit(self._repeat, chore)

    @property
    def running(self) -> list[Future[None]]:
        return [work for work in self._running.values() if not work.done()]

    def close(self) -> None:
        self._stop.set()
        self._threads.shutdown(cancel_futures=True)

    def _repeat(self, chore: Chore) -> None:
        pause = self._pauses[chore]
        try:
            while not self._stop.is_set() and chore():
                self.found_work = True
        except StoreError:
            pass  # The worker reports it.
        except Exception:
            log.exception("Work in the background failed, and will be tried again.")
            pause = PAUSE_AFTER_FAULT
        self._due[chore] = time.monotonic() + pause
