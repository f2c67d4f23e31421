"""What a worker process does with a stored CV, for whichever job it is asked about."""

from datetime import date
from functools import lru_cache

from shortlist.errors import UnreadableError
from shortlist.matching.corrections import write_statuses
from shortlist.matching.indexed import IndexedCV
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import Vocabulary, load_vocabulary
from shortlist.postings.model import Rubric
from shortlist.screening.cache import Cache
from shortlist.screening.fixes import Fixes
from shortlist.screening.layout import Layout, jobs_in, search_words
from shortlist.screening.model import FirstReading, Judged, LaidOut
from shortlist.screening.tasks import load, load_for
from shortlist.screening.version import engine_version
from shortlist.workers import keep_alive


def read(data: bytes, name: str) -> FirstReading:
    cv = load(data, name, Cache.at())
    return FirstReading(
        name=cv.parsed.name,
        email=cv.parsed.email,
        phone=cv.parsed.phone,
        employers=[job.employer for job in cv.parsed.jobs if job.employer],
        text=cv.document.text,
        has_career=any(job.start and job.end for job in cv.parsed.jobs)
        or any(p.section in ("experience", "education", "skills") for p in cv.parsed.passages),
        **dict(_lay_out(cv)),
    )


def judge(
    data: bytes,
    name: str,
    *,
    rubric: str,
    version: int,
    as_of: date,
    fixes: Fixes,
    revision: int = 0,
    layout_version: str | None = None,
) -> Judged:
    """`rubric` is JSON, and `version` its number. `revision` numbers the fixes.

    Quotes are offsets into this engine's text, so a layout from another engine is replaced.
    """
    vocabulary = load_vocabulary()
    judge = _judge(rubric, vocabulary, as_of)
    cv = load_for(judge.rubric, data, name, Cache.at())
    assessment = judge.assess(cv, fixes.for_jobs(jobs_in(cv.parsed)))
    pairs = zip(judge.rubric.requirements, assessment.verdicts, strict=True)
    return Judged(
        assessment=assessment,
        statuses=write_statuses((asked.text, verdict) for asked, verdict in pairs),
        as_of=as_of,
        rubric_version=version,
        revision=revision,
        engine_version=engine_version(),
        vocabulary_version=vocabulary.version,
        laid_out=None if layout_version in (None, engine_version()) else _lay_out(cv),
    )


def try_out(cvs: list[tuple[bytes, str, Fixes]], *, rubric: str) -> list[Judged | None]:
    """Judges by a rubric that is not saved. None stands for a CV that cannot be read just now."""
    results: list[Judged | None] = []
    for data, name, fixes in cvs:
        keep_alive()
        try:
            judged = judge(data, name, rubric=rubric, version=0, as_of=date.today(), fixes=fixes)
        except UnreadableError:
            judged = None
        results.append(judged)
    return results


def _lay_out(cv: IndexedCV) -> LaidOut:
    return LaidOut(
        layout=Layout.of(cv).pack(),
        layout_version=engine_version(),
        words=search_words(cv.parsed.masked),
    )


@lru_cache(maxsize=16)
def _judge(rubric: str, vocabulary: Vocabulary, as_of: date) -> Judge:
    return Judge(Rubric.model_validate_json(rubric), vocabulary, as_of)
