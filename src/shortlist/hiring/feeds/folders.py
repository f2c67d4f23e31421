"""Taking each new file of a folder, once it is whole."""

import hashlib
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from threading import Event

from sqlalchemy import select, update
from watchfiles import watch

from shortlist.connectors.google.drive import Drive
from shortlist.documents.files import InputFile, close_archives, find_files
from shortlist.errors import UnreadableError
from shortlist.hiring.actors import Actor
from shortlist.hiring.feeds.tables import Feed
from shortlist.hiring.integrations.actions import access
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.intake import Arrival, receive_many
from shortlist.store.database import Database, now

SETTLED, GIVEN_UP = 3, 600  # Seconds without a change: for a file that looks whole, and for any.
_UNFINISHED = (".part", ".partial", ".crdownload", ".download", ".tmp", ".filepart")
_ENDINGS = {b"%PDF": b"%%EOF", b"PK\x03\x04": b"PK\x05\x06"}
FEEDER = Actor("intake agent", is_person=False)
Listed = tuple[str, str, Callable[[], bytes]]  # Its name, what tells this version, and its reader.


class Watcher:
    """It makes a folder due when it changes. A network drive may not say, so each is polled."""

    def __init__(self, database: Database, stop: Event) -> None:
        self._database, self._stop = database, stop
        self._paths: list[str] = []
        self._changes: Iterator[object] = iter(())

    def look(self) -> bool:
        """A chore."""
        with self._database.read() as db:
            terms = db.scalars(select(Feed.terms).filter_by(kind="folder")).all()
        paths = sorted(one["path"] for one in terms if Path(one["path"]).is_dir())
        if paths != self._paths:
            brief = {"rust_timeout": 100, "yield_on_timeout": True, "raise_interrupt": False}
            self._paths = paths
            self._changes = watch(*paths, stop_event=self._stop, **brief) if paths else iter(())  # type: ignore[arg-type]
        if next(self._changes, None):
            with self._database.write() as db:
                db.execute(update(Feed).filter_by(kind="folder").values(due_at=now(db)))
        return False


def read_folder(database: Database, feed: Feed) -> float:
    """Returns the seconds until the next look."""
    files = [
        f for f in find_files([Path(feed.terms["path"])]) if not f.path.name.endswith(_UNFINISHED)
    ]
    seen = set(feed.state.get("seen", []))
    stamps = {path: _stamp(path) for path in {file.path for file in files}}
    listed = [(file, f"{stamps[file.path]} {file.member}") for file in files]
    fresh = [(file, stamp) for file, stamp in listed if _mark(file.name, stamp) not in seen]
    whole = {path for path in {file.path for file, _ in fresh} if _is_whole(path)}
    ready = [
        (f.name, stamp, partial(_read, f, stamps[f.path])) for f, stamp in fresh if f.path in whole
    ]
    try:
        _take(database, feed, list(ready))
    finally:
        close_archives()
    return SETTLED if len(ready) < len(fresh) else 60


def read_drive(database: Database, feed: Feed) -> float:
    with database.read() as db:
        drive = Drive(access(db, "google"))
    files = drive.files_in(feed.terms["folder"])
    _take(database, feed, [(f.file_name, f.stamp, partial(drive.download, f)) for f in files])
    return 300


def _stamp(path: Path) -> str:
    stat = path.stat() if path.exists() else path.lstat()
    return f"{stat.st_size} {stat.st_mtime_ns}"


def _is_whole(path: Path) -> bool:
    """True too if it cannot be opened, since reading it then says what is wrong."""
    try:
        if not path.is_file():
            return True
        stat = path.stat()
        with path.open("rb") as file:
            ending = _ENDINGS.get(file.read(4), b"")
            file.seek(max(0, stat.st_size - (70_000 if ending.startswith(b"PK") else 2000)))
            looks_whole = stat.st_size > 0 and ending in file.read()
    except OSError:
        return True
    age = time.time() - stat.st_ctime  # A copy can keep its original's time of change.
    return age > (SETTLED if looks_whole else GIVEN_UP)


def _read(file: InputFile, stamp: str) -> bytes:
    content = file.read()
    if _stamp(file.path) != stamp:
        raise UnreadableError("It changed while it was being read, and will be read again.")
    return content


def _mark(name: str, stamp: str) -> str:
    return hashlib.sha256(f"{name} {stamp}".encode(errors="replace")).hexdigest()[:16]


def _take(database: Database, feed: Feed, files: list[Listed]) -> None:
    """A file that cannot be read is tried again at each run, and is its error until it has gone."""
    seen, faults = set(feed.state.get("seen", [])), []
    fresh = [file for file in files if _mark(*file[:2]) not in seen]
    for start in range(0, len(fresh), 10):
        arrivals = []
        for name, stamp, read in fresh[start : start + 10]:
            try:
                if not (content := read()):
                    raise UnreadableError("The file is empty.")
                arrivals.append(Arrival(name, content))
                seen.add(_mark(name, stamp))
            except UnreadableError as error:
                faults.append(f"{Path(name).name}: {error}")
        with database.write() as db:
            receive_many(db, get_job(db, feed.job_id), arrivals, feed.kind, by=FEEDER)
            db.execute(update(Feed).filter_by(id=feed.id).values(state={"seen": sorted(seen)}))
    if faults:
        raise UnreadableError(" ".join(faults[:5]))
