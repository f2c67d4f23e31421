"""What a worker process does with a stored CV, for whichever job it is asked about."""

from datetime import date
from functools import lru_cache

from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import Vocabulary, load_vocabulary
from shortlist.postings.model import Rubric
from shortlist.screening.cache import Cache
from shortlist.screening.model import Judged, Reading
from shortlist.screening.tasks import load
from shortlist.screening.version import engine_version


def read(data: bytes, name: str) -> Reading:
    cv = load(data, name, Cache.at())
    return Reading(
        name=cv.parsed.name,
        email=cv.parsed.email,
        phone=cv.parsed.phone,
        employers=[job.employer for job in cv.parsed.jobs if job.employer],
        text=cv.document.text,
        has_career=any(job.start and job.end for job in cv.parsed.jobs)
        or any(p.section in ("experience", "education", "skills") for p in cv.parsed.passages),
    )


def judge(data: bytes, name: str, *, rubric: str, version: int, as_of: date) -> Judged:
    """`rubric` is JSON, and `version` its number."""
    vocabulary = load_vocabulary()
    return Judged(
        assessment=_judge(rubric, vocabulary, as_of).assess(load(data, name, Cache.at())),
        as_of=as_of,
        rubric_version=version,
        engine_version=engine_version(),
        vocabulary_version=vocabulary.version,
    )


@lru_cache(maxsize=16)
def _judge(rubric: str, vocabulary: Vocabulary, as_of: date) -> Judge:
    return Judge(Rubric.model_validate_json(rubric), vocabulary, as_of)
