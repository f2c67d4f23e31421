"""The index as this process holds it: arrays, checked against the table at each search."""

from collections.abc import Sequence
from datetime import date
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import func, literal_column, select
from sqlalchemy.orm import Session

from shortlist.hiring.search.stored import END, SCALE, TOKEN, Career
from shortlist.hiring.search.tables import SearchEntry
from shortlist.profiles.model import LEVELS
from shortlist.profiles.periods import years_in
from shortlist.profiles.profile import is_completed
from shortlist.text.vectors import MINILM_SIZE, STATIC_SIZE, Vectors

BLOCK = 256  # Consecutive ids, which are loaded again together when one of them changes.
UNKNOWN = -1
Array = NDArray[Any]

_COLUMNS = ("id", "version", "good_until", "career", "tokens", "vectors")
_HELD: WeakKeyDictionary[object, dict[tuple[object, ...], "Block"]] = WeakKeyDictionary()
_LOCK = Lock()


class Block:
    """Some entries. Each array and each result has a row for each, in the order of `ids`."""

    def __init__(self, rows: Sequence[Any], version: str, today: date) -> None:
        self.ids = np.array([row.id for row in rows])
        self.fresh = np.array([row.version == version and row.good_until >= today for row in rows])
        careers = [Career.model_validate_json(row.career) for row in rows]
        self.years = np.array([years_in(career.jobs, today) for career in careers], float)
        self.levels = np.array([_level(career, today) for career in careers])
        self._tokens = np.frombuffer(b"".join(row.tokens for row in rows), TOKEN)
        self.lengths = np.array([len(row.tokens) // self._tokens.itemsize for row in rows])
        self._ends = np.cumsum(self.lengths)
        self._wholes = _matrix([row.vectors[:STATIC_SIZE] for row in rows], STATIC_SIZE)
        titles = [row.vectors[STATIC_SIZE:] for row in rows]
        self._titles = _matrix(titles, MINILM_SIZE)
        self._holders = np.repeat(range(len(rows)), [len(some) // MINILM_SIZE for some in titles])

    def count(self, wanted: Array) -> Array:
        """How often each has each of these tokens, which must be sorted and distinct."""
        sieve = np.zeros(2**16, bool)  # One pass, however many are wanted.
        sieve[wanted % 2**16] = True
        places = np.flatnonzero(sieve.take(self._tokens.view("<u2")[::2]))
        columns = np.searchsorted(wanted, self._tokens[places]) % len(wanted)
        hit = wanted[columns] == self._tokens[places]
        cells = self._owners(places[hit]) * len(wanted) + columns[hit]
        return np.bincount(cells, minlength=len(self.ids) * len(wanted)).reshape(-1, len(wanted))

    def together(self, wanted: Sequence[int]) -> Array:
        """Whether each has all of these tokens in one passage."""
        places = [np.flatnonzero(self._tokens == one) for one in wanted]
        shared = places[0]
        if len(places) > 1:
            ends = np.flatnonzero(self._tokens == END)
            shared = ends
            for some in places:
                shared = np.intersect1d(shared, ends[np.searchsorted(ends, some)])
        return np.bincount(self._owners(shared), minlength=len(self.ids)) > 0

    def nearness(self, minilm: Vectors, static: Vectors) -> Array:
        """The mean of two cosines: of the nearest title, and of the whole CV."""
        by_whole = self._wholes.astype(np.float32) @ static
        by_title = by_whole.copy()  # For a CV in which no title was found.
        by_title[self._holders] = 0
        np.maximum.at(by_title, self._holders, self._titles.astype(np.float32) @ minilm)
        return np.asarray((by_whole + by_title) / (2 * SCALE))

    def _owners(self, places: Array) -> Array:
        return np.searchsorted(self._ends, places, side="right")


def load(db: Session, version: str) -> list[Block]:
    """Every entry that this transaction sees, by id. Entries that are gone leave the memory."""
    number = SearchEntry.id // literal_column(str(BLOCK), SearchEntry.id.type)
    # No id is used twice, and writers take turns, so these two tell which a block has.
    marks = select(number, func.count(), func.max(SearchEntry.id)).filter_by(failed=False)
    found = db.execute(marks.group_by(number).order_by(number)).all()
    today = date.today()
    with _LOCK:
        held = _HELD.setdefault(db.get_bind(), {})
        keys = [(*mark, version, today) for mark in found]
        for key in held.keys() - keys:
            del held[key]
        for key in keys:
            if key not in held:
                held[key] = Block(_rows(db, key[0]), version, today)
        return [held[key] for key in keys]


def _rows(db: Session, number: int) -> Sequence[Any]:
    query = select(*(getattr(SearchEntry, name) for name in _COLUMNS)).filter_by(failed=False)
    inside = SearchEntry.id.between(number * BLOCK, (number + 1) * BLOCK - 1)
    return db.execute(query.where(inside).order_by(SearchEntry.id)).all()


def _matrix(parts: list[bytes], width: int) -> Array:
    return np.frombuffer(b"".join(parts), np.int8).reshape(-1, width)


def _level(career: Career, today: date) -> int:
    """The highest completed one's place in LEVELS."""
    held = (LEVELS.index(e.level) for e in career.education if e.level and is_completed(e, today))
    return max(held, default=UNKNOWN)
