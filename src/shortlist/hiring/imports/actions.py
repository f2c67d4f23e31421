"""Storing what a file holds. It commits as it goes, and importing it again adds only the rest."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path, PurePath

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.documents.limits import MAX_BYTES
from shortlist.errors import ReaderFailedError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.names import compatible
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.events import add_event
from shortlist.hiring.imports import reading
from shortlist.hiring.imports.model import BadRow, Contents, Imported, Person, Taken
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline import intake
from shortlist.hiring.pipeline.intake import Arrival
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.sourcing import prospects
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.store.database import Database
from shortlist.workers import Progress, Workers

BATCH = 500


def read_file(process: Workers, content: bytes, chosen: Mapping[int, str | None] = {}) -> Contents:
    try:
        return process.call(partial(reading.read, content, chosen))
    except ReaderFailedError as error:
        raise UserError("The file could not be read. Save it as CSV, or split it.") from error


def store(
    database: Database,
    job_id: int,
    name: str,
    content: bytes,
    found: Contents,
    *,
    by: Actor,
    folder: Path | None = None,
    colleague: str | None = None,
    progress: Progress | None = None,
) -> Imported:
    """CVs that the sheet names are looked for in `folder`. Connections are `colleague`'s."""
    done = Imported(refused=found.refused, columns=found.columns, warnings=found.warnings)
    with database.write() as db:
        by.require("manage", (job := get_job(db, job_id)).id)
        intake.require_open(job)
        add_event(db, "import_started", by, job.id, None, kind=found.kind, rows=len(found.people))
        known = _applicants(db, job.id)
    step = 25 if folder and any(one.cv_file for one in found.people) else BATCH
    lacking = []
    for start in range(0, len(found.people), step):
        people = found.people[start : start + step]
        if found.kind == "connections":
            with database.write() as db:
                _connect(db, job_id, people, name, colleague or by.name, done)
            continue
        arrivals = []
        for one in people:
            file = (name, content) if found.kind == "cv" else _named_cv(one, folder)
            lacking += [one.row] * bool(one.cv_file and not file)
            label, cv = file or (
                f"{PurePath(name).stem} row {one.row}.txt",
                one.text.encode(errors="replace"),
            )
            arrivals.append((one, Arrival(label, cv, one.name, one.email, one.phone)))
        with database.write() as db:
            source = "linkedin" if found.kind in ("linkedin", "cv") else "import"
            _apply(db, job_id, arrivals, source, known, done, by)
        if progress:
            progress(start + len(people), len(found.people))
    if lacking:
        done.warnings.append(
            f"Rows that name a CV which is not at hand, and are screened from their fields alone: "
            f"{len(lacking):,}, such as row {lacking[0]}. Attach those CVs before you decide."
        )
    done.refused.sort(key=lambda bad: bad.row)
    return done


def _applicants(db: Session, job_id: int) -> defaultdict[str, list[tuple[str | None, int]]]:
    query = select(Candidate.email, Candidate.name, Application.id).join(Application.candidate)
    query = query.where(Application.job_id == job_id, Application.merged_into_id.is_(None))
    known = defaultdict[str, list[tuple[str | None, int]]](list)
    for email, name, id in db.execute(query.where(~Application.unconfirmed)):
        known[(email or "").lower()].append((name, id))
    return known


def _named_cv(person: Person, folder: Path | None) -> tuple[str, bytes] | None:
    """Only within the sheet's folder. A link is never fetched."""
    try:
        path = folder and person.cv_file and (folder / person.cv_file.replace("\\", "/")).resolve()
        if folder and path and path.is_relative_to(folder.resolve()) and path.is_file():
            return (path.name, path.read_bytes()) if 0 < path.stat().st_size <= MAX_BYTES else None
    except (OSError, ValueError):
        pass
    return None


def _apply(
    db: Session,
    job_id: int,
    arrivals: list[tuple[Person, Arrival]],
    source: str,
    known: defaultdict[str, list[tuple[str | None, int]]],
    done: Imported,
    by: Actor,
) -> None:
    """One whose address and name the job has already is a duplicate, whatever else has changed."""
    fresh, seen = list[tuple[Person, Arrival]](), defaultdict[str, list[str | None]](list)
    again = list[tuple[Person, Arrival]]()
    for one, arrival in arrivals:
        key = (one.email or "").lower()
        names = [name for name, _ in known[key]] + seen[key] if key else []
        is_known = any(not (name and one.name) or compatible(name, one.name) for name in names)
        (again if is_known else fresh).append((one, arrival))
        seen[key].append(one.name)
    taken = intake.receive_many(db, get_job(db, job_id), [a for _, a in fresh], source, by=by)
    for (one, arrival), (id, is_new) in zip(fresh, taken, strict=True):
        if id is None:
            done.refused.append(BadRow(row=one.row, error=intake.ERASED))
            continue
        (done.added if is_new else done.duplicates).append(
            Taken(id=id, file=arrival.file, row=one.row)
        )
        known[(one.email or "").lower()].append((one.name, id))
    for one, arrival in again:
        theirs = known[(one.email or "").lower()]
        ids = [id for name, id in theirs if compatible(name, one.name)] + [id for _, id in theirs]
        if ids:
            done.duplicates.append(Taken(id=ids[0], file=arrival.file, row=one.row))
        else:
            done.refused.append(BadRow(row=one.row, error=intake.ERASED))


def _connect(
    db: Session, job_id: int, people: list[Person], name: str, colleague: str, done: Imported
) -> None:
    drafts = [
        Prospect(
            source="linkedin",
            colleague=colleague,
            **{key: getattr(one, key) for key in ("name", "email", "url", "headline", "text")},
        )
        for one in people
    ]
    for one, (prospect, is_new) in zip(people, prospects.add(db, job_id, drafts), strict=True):
        if prospect is None:
            done.refused.append(BadRow(row=one.row, error="They have applied, or were erased."))
        else:
            taken = Taken(id=prospect.id, file=name, row=one.row, prospect=True)
            (done.added if is_new else done.duplicates).append(taken)
