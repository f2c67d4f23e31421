"""What a corrected verdict suggests for the job's other applications. It stores nothing."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.blind import Veil, veil_of
from shortlist.hiring.pipeline.listing import Filters, matching
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.queries import add_ranks, get_application, rows
from shortlist.hiring.pipeline.tables import Application, Attachment, File, StoredAssessment
from shortlist.hiring.reviews.accepting import wording_to_offer
from shortlist.hiring.reviews.corrected_verdicts import (
    CorrectedVerdict,
    corrected_among,
    corrected_verdict,
    stored_verdict,
)
from shortlist.matching.model import Status, Verdict
from shortlist.postings.model import Requirement, Rubric
from shortlist.screening import similar
from shortlist.screening.masked import MaskedLine
from shortlist.screening.similar import Example, JudgedCV, Likeness
from shortlist.store.database import Database
from shortlist.text.words import keys
from shortlist.workers import Workers

MOST_READ, AT_ONCE, MOST_OFFERED = 3000, 25, 100


class SimilarApplication(BaseModel):
    application: Row
    cv: int  # The file that the quote is from.
    quote: str
    reason: str  # The engine's, for its verdict.
    unsure: bool


class Offer(BaseModel):
    job: int
    rubric_version: int
    requirement: Requirement
    was: Status
    status: Status
    quote: str | None  # The corrected CV's line. None if the correction points to none.
    words: str  # What was looked for in it. With none, the whole line was compared.
    similar: list[SimilarApplication]  # The most alike first, and at most 100.
    total: int
    left_out: int  # Those with that verdict below the best 3,000.
    wording: str | None  # To accept for the requirement. None unless the correction is to met.


@dataclass(frozen=True)
class _Alike:
    id: int
    cv_id: int
    verdict: Verdict
    likeness: Likeness


def offer(
    database: Database,
    workers: Workers,
    application_id: int,
    correction_id: int,
    words: str = "",
    *,
    to: Actor,
) -> Offer:
    """`words` say what to look for, in place of those that the correction shares with the CV."""
    if (words := " ".join(words.split())) and not keys(words):
        raise UserError(f"“{words}” has no word to look for. Type a skill, a product or a task.")
    with database.read() as db:
        application = get_application(db, application_id, to=to)
        fix, job = corrected_verdict(db, application, correction_id, to=to), application.job
        rubric, version = get_rubric(db, job), job.rubric_version
        own = _judged_cv(db, fix.cv_id, _telling_quotes(fix))
        others = [id for id in _with_same_verdict(db, job, fix) if id != application_id]
    find = partial(similar.find_example, own, rubric, fix.requirement.text)
    example = workers.call(partial(find, reason=fix.reason, typed=words, lowered=fix.lowered))
    proposed = workers.call(partial(similar.proposed_wording, example))
    ids = others[:MOST_READ] if example.line or example.words else []
    with ThreadPoolExecutor(len(workers)) as threads:
        chunks = (ids[start : start + AT_ONCE] for start in range(0, len(ids), AT_ONCE))
        compared = threads.map(partial(_compare, database, workers, rubric, example), chunks)
        found = sorted(
            (one for some in compared for one in some), key=lambda one: -one.likeness.value
        )
    with database.read() as db:
        application = get_application(db, application_id, to=to)
        veil, best = veil_of(db, application), found[:MOST_OFFERED]
        listed = rows(db, Application.id.in_([one.id for one in best]))
        by_id = {row.id: row for row in add_ranks(db, application.job, listed)}
        return Offer(
            job=application.job_id,
            rubric_version=version,
            requirement=fix.requirement,
            was=fix.was.status,
            status=fix.status,
            quote=_quote(example.line, example, veil) if example.line else None,
            words="" if veil and not words and veil.spans(example.words) else example.words,
            similar=[_view(db, by_id[one.id], one, example) for one in best],
            total=len(found),
            left_out=len(others) - len(ids) if ids else 0,
            wording=wording_to_offer(db, application, fix, proposed),
        )


def _telling_quotes(fix: CorrectedVerdict) -> list[str]:
    """Beside silence, a quote is mere related work, unless it has a word of the requirement."""
    quotes = _from_cv(fix.was)
    if fix.was.status != "not_stated":
        return quotes
    return [quote for quote in quotes if keys(quote) & keys(fix.requirement.text)]


def _from_cv(verdict: Verdict) -> list[str]:
    pairs = zip(verdict.quotes, verdict.sources, strict=True)
    return [quote for quote, source in pairs if source.kind == "cv"]


def _with_same_verdict(db: Session, job: Job, fix: CorrectedVerdict) -> list[int]:
    """Best first. To confirm a verdict is worth offering only where it is unsure."""
    filters = Filters(stage="open", requirement=fix.requirement.id, verdict=fix.was.status)
    ids = list(db.scalars(matching(db, job, filters)))
    if fix.status != fix.was.status:
        return ids
    unsure = set(db.scalars(matching(db, job, filters.model_copy(update={"verdict": "unsure"}))))
    return [id for id in ids if id in unsure]


def _judged_cv(db: Session, cv_id: int, quotes: list[str]) -> JudgedCV:
    query = select(File.content, Attachment.file_name, Attachment.name).join(File)
    content, file, name = db.execute(query.where(Attachment.id == cv_id)).one()
    return JudgedCV(content, file, name, quotes)


def _compare(
    database: Database, workers: Workers, rubric: Rubric, example: Example, ids: list[int]
) -> list[_Alike]:
    """A verdict that a person or an answer gave does not rest on the CV, and is left out."""
    judged = {}
    with database.read() as db:
        corrected = corrected_among(db, ids, example.requirement)
        in_force = select(Application.assessment_id).where(Application.id.in_(set(ids) - corrected))
        for stored in db.scalars(select(StoredAssessment).where(StoredAssessment.id.in_(in_force))):
            verdict = stored_verdict(stored, example.requirement)
            if verdict and all(source.kind != "answer" for source in verdict.sources):
                judged[stored.application_id] = stored.cv_id, verdict
        read = [id for id in ids if id in judged]
        cvs = [_judged_cv(db, judged[id][0], _from_cv(judged[id][1])) for id in read]
    found = workers.call(partial(similar.find_similar, cvs, rubric, example))
    return [_Alike(id, *judged[id], like) for id, like in zip(read, found, strict=True) if like]


def _view(db: Session, row: Row, alike: _Alike, example: Example) -> SimilarApplication:
    verdict = alike.verdict
    veil = Veil(db, db.get_one(Application, row.id)) if row.blind else None
    return SimilarApplication(
        application=row,
        cv=alike.cv_id,
        quote=_quote(alike.likeness.line, example, veil),
        reason=veil.cover(verdict.reason) if veil else verdict.reason,
        unsure=verdict.unsure,
    )


def _quote(line: MaskedLine, example: Example, veil: Veil | None) -> str:
    return similar.shortened(veil.cover(line.text) if veil else line.original, example)
