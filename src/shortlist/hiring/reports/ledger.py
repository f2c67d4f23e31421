"""The events that reports count, as arrays. They never change, so a process reads each once."""

from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import extract, func, literal, select
from sqlalchemy.orm import Session

from shortlist.hiring.events import Event, last_event_id
from shortlist.hiring.pipeline.stages import STAGES

Rows = NDArray[Any]
MOVES = tuple(
    """screened advanced rejected withdrawn
    questions_answered questions_expired questions_cancelled""".split()
)
# By type: the keys of its data that hold a number and a word.
_KEYS: dict[tuple[str, ...], tuple[str | None, str | None]] = {
    MOVES: (None, "to"),
    ("undone",): ("event", None),
    ("mail_sent", "mail_bounced", "mail_answered"): ("mail", "about"),
    ("decision_sent", "sync_halted"): (None, None),
    ("corrected", "correction_removed"): ("correction", "kind"),
}
_ROW = np.dtype(
    [(name, np.int64) for name in ("id", "application", "at", "type", "number", "word")]
)


class Ledger:
    def __init__(self) -> None:
        self._rows = dict.fromkeys(_KEYS, np.empty(0, _ROW))
        self._codes = {word: code for code, word in enumerate(STAGES)}
        self._last = 0

    def code(self, word: str) -> int:
        """A stage's is its place among the stages."""
        return self._codes.setdefault(word, len(self._codes))

    def catch_up(self, db: Session) -> None:
        """Writers take turns, so no event with a lower id can still be on its way."""
        last = last_event_id(db)
        for types, (number, word) in _KEYS.items() if last > self._last else ():
            query = select(
                Event.id,
                Event.application_id,
                extract("epoch", Event.at),
                Event.type,
                func.coalesce(Event.data[number].as_integer(), 0) if number else literal(0),
                func.coalesce(Event.data[word].as_string(), "") if word else literal(""),
            ).where(Event.type.in_(types), Event.id > self._last, Event.application_id.is_not(None))
            found = db.connection().execute(query)
            rows = ((a, b, at, self.code(kind), n, self.code(w)) for a, b, at, kind, n, w in found)
            new = np.fromiter(rows, _ROW)
            self._rows[types] = np.concatenate([self._rows[types], new[np.argsort(new["id"])]])
        self._last = max(last, self._last)

    def standing(self, *types: str) -> Rows:
        """Oldest first, without those that were undone."""
        rows = next(rows for group, rows in self._rows.items() if types[0] in group)
        undone = np.isin(rows["id"], self._rows["undone",]["number"])
        return rows[np.isin(rows["type"], list(map(self.code, types))) & ~undone]


_HELD: WeakKeyDictionary[object, Ledger] = WeakKeyDictionary()
_LOCK = Lock()


def ledger(db: Session) -> Ledger:
    with _LOCK:
        found = _HELD.setdefault(db.get_bind(), Ledger())
        found.catch_up(db)
        return found
