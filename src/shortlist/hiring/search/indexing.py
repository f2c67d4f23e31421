"""Keeps the index in step with the applications, in the time that screening leaves over."""

import hashlib
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import Select, delete, func, insert, select
from sqlalchemy.orm import Session

from shortlist.errors import UnreadableError
from shortlist.hiring.events import last_event_id
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.pipeline.processes import start_processes
from shortlist.hiring.pipeline.queue import count_outstanding
from shortlist.hiring.pipeline.tables import Application, Attachment, File
from shortlist.hiring.reviews.tables import fixes_for
from shortlist.hiring.search.extract import Setting, extract
from shortlist.hiring.search.stored import Extract
from shortlist.hiring.search.tables import IN_FORCE, SEARCHED_CV, SearchEntry
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.screening.cache import Cache
from shortlist.screening.fixes import Fixes
from shortlist.screening.version import engine_version
from shortlist.store.database import Database
from shortlist.workers import Progress, Workers

BATCH, BATCH_SECONDS, BATCH_BYTES = 50, 0.5, 20_000_000

log = logging.getLogger(__name__)


class _Owed(NamedTuple):
    application_id: int
    cv_id: int
    revision: int


@dataclass
class _Sweep:
    """One pass over the applications. It ends, even if a worker of another release undoes it."""

    began: tuple[int, str, date]  # The last event, the version and the day.
    after: int = 0
    ended: bool = False


_SWEEPS: WeakKeyDictionary[Database, _Sweep] = WeakKeyDictionary()


def index_version() -> str:
    return f"{engine_version()} {load_vocabulary().version} {_own_digest()}"


def index_some(database: Database, engine: Workers) -> bool:
    """Indexes one short batch, unless screening has work to do. False if it did nothing."""
    with database.read() as db:
        if count_outstanding(db):
            return False
        # Whatever changes an application adds an event, so an idle worker looks no further.
        state = last_event_id(db), index_version(), date.today()
    sweep = _SWEEPS.setdefault(database, _Sweep(state))
    if not sweep.ended and _advance(database, engine, sweep):
        return True
    if sweep.began == state:
        return False
    _SWEEPS[database] = sweep = _Sweep(state)
    return bool(_advance(database, engine, sweep))


def catch_up(database: Database, progress: Progress | None = None) -> None:
    """Indexes every CV that has been read, whether or not others wait for screening."""
    with database.read() as db:
        sweep = _Sweep((last_event_id(db), index_version(), date.today()))
        total = db.scalar(select(func.count()).select_from(_owed().subquery()))
    if not total:
        return
    done = 0
    with start_processes(1) as engine:
        while some := _advance(database, engine, sweep):
            done += some
            if progress:
                progress(done, max(done, total))


def _advance(database: Database, engine: Workers, sweep: _Sweep) -> int:
    version, deadline = index_version(), time.monotonic() + BATCH_SECONDS
    with database.read() as db:
        query = _owed().where(Application.id > sweep.after).order_by(Application.id).limit(BATCH)
        batch = _prepare(db, [_Owed(*row) for row in db.execute(query)])
    if not batch:
        sweep.ended = True
        return 0
    entries = {}
    for owed, slow_part in batch.items():
        try:
            found, failed = engine.call(slow_part), False
        except UnreadableError as error:
            log.warning("Application %d could not be indexed. %s", owed.application_id, error)
            found, failed = Extract(good_until=date.today()), True
        entries[owed] = owed._asdict() | found._asdict() | {"version": version, "failed": failed}
        if time.monotonic() > deadline:
            break
    ids = [owed.application_id for owed in entries]
    with database.write() as db:
        # Meanwhile another worker may have done it, or a person changed or erased it.
        still = [_Owed(*row) for row in db.execute(_owed().where(Application.id.in_(ids)))]
        if kept := [entries[owed] for owed in still if owed in entries]:
            replaced = SearchEntry.application_id.in_([entry["application_id"] for entry in kept])
            db.execute(delete(SearchEntry).where(replaced))
            db.execute(insert(SearchEntry), kept)
    sweep.after = ids[-1]
    return len(ids)


def _owed() -> Select[int, int, int]:
    fresh = (SearchEntry.version == index_version()) & (SearchEntry.good_until >= date.today())
    return (
        select(Application.id, SEARCHED_CV, Application.revision)
        .join(Application.cv)
        .outerjoin(SearchEntry, IN_FORCE & fresh)
        .where(SearchEntry.id.is_(None), SEARCHED_CV.is_not(None))
        .where(Application.merged_into_id.is_(None))
    )


def _prepare(db: Session, batch: list[_Owed]) -> dict[_Owed, Callable[[], Extract]]:
    fixes = fixes_for(db, [owed.application_id for owed in batch if owed.revision])
    posting = cache(lambda job: get_rubric(db, job).posting)
    prepared: dict[_Owed, Callable[[], Extract]] = {}
    setting, size = Setting(index_version(), Cache.at(), date.today()), 0
    for owed in batch:
        query = select(File.content, Attachment.file_name, Attachment.name).join(File)
        content, file, name = db.execute(query.where(Attachment.id == owed.cv_id)).one()
        prepared[owed] = partial(
            extract,
            content,
            file,
            name=name,
            posting=posting(db.get_one(Application, owed.application_id).job),
            fixes=fixes.get(owed.application_id, Fixes()),
            setting=setting,
        )
        if (size := size + len(content)) > BATCH_BYTES:
            break
    return prepared


@cache
def _own_digest() -> str:
    sources = (Path(__file__).with_name(f"{name}.py") for name in ("extract", "skills", "stored"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()[:8]
