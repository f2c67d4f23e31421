"""Limits how often something is tried. The counts are in memory, so each server has its own."""

import math
import time
from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock

from fastapi import HTTPException

from shortlist.wording import count

MOST_KEYS = 50_000


class Throttle:
    def __init__(self, tries: int, minutes: float) -> None:
        self._most, self._seconds = tries, minutes * 60
        self._tries: OrderedDict[int, list[float]] = OrderedDict()
        self._lock = Lock()

    def count(self, key: Hashable) -> None:
        """Call it before the try, so that tries at the same moment are all counted."""
        now = time.monotonic()
        with self._lock:
            recent = [at for at in self._tries.pop(hash(key), []) if at > now - self._seconds]
            self._tries[hash(key)] = recent
            if len(self._tries) > MOST_KEYS:
                self._tries.popitem(last=False)
            if len(recent) >= self._most:
                wait = math.ceil(recent[0] + self._seconds - now)
                message = f"Too many tries. Wait {count(math.ceil(wait / 60), 'minute')}."
                raise HTTPException(429, message, {"Retry-After": str(wait)})
            recent.append(now)

    def forgive(self, key: Hashable) -> None:
        """Takes back the latest try, which turned out to be a good one."""
        with self._lock:
            del self._tries.get(hash(key), [])[-1:]
