"""What a worker process takes from one CV for the index: masked, visible text alone."""

import calendar
import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shortlist.hiring.search import stored
from shortlist.hiring.search.skills import Skills
from shortlist.hiring.search.stored import CLAIMED, NAMED, OWN_NAME, Career, Extract, Quote, token
from shortlist.matching.corrected import corrected_cv
from shortlist.matching.evidence import Evidence
from shortlist.matching.indexed import IndexedCV, index_cv
from shortlist.matching.roles import EARLIER_ROLE
from shortlist.matching.stance import Context, Listener, Stance, may_disclaim
from shortlist.matching.tricks import CopyFinder
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.profiles.model import ParsedCV, Span
from shortlist.screening.cache import Cache
from shortlist.screening.fixes import Fixes
from shortlist.screening.layout import jobs_in
from shortlist.screening.tasks import load
from shortlist.text import vectors
from shortlist.text.words import keys

_ANYONE = Listener("", "")
# Hearing each word is slow, so only a sentence with such a sign gets that.
_MAY_DENY = re.compile(
    r"\b(?:n/a|unfamiliar|new to|inexperienced|rather than|instead of|pursuing|in progress|pending"
    r"|working toward)"
)
_CAREER = {
    "jobs": {"__all__": {"start", "end", "other_periods", "seasonal"}},
    "education": {"__all__": {"span", "level", "end", "state"}},
}
_copy_finder = lru_cache(maxsize=16)(CopyFinder)


class Setting(NamedTuple):
    """Worked out once a batch, since reading the settings takes a third of a CV's time."""

    version: str  # It changes with the vocabulary.
    cache: Cache
    as_of: date


def extract(
    data: bytes, file: str, *, name: str | None, posting: str, fixes: Fixes, setting: Setting
) -> Extract:
    """`name` is the person's, which may have been typed and differ from the CV's."""
    cv, as_of = load(data, file, setting.cache), setting.as_of
    listed, own_lines = cv.parsed.jobs, len(cv.document.lines)
    corrections = fixes.for_jobs(jobs_in(cv.parsed))
    if copied := _copy_finder(posting).find(cv.document.text):
        cv = index_cv(cv.document, ignoring=copied)
    if corrections.jobs or corrections.degree:
        cv = corrected_cv(cv, corrections, listed, as_of)
    no_role = np.zeros(cv.title_vectors.shape[1], np.float32)
    evidence = Evidence(cv, as_of, no_role, own_lines)
    own = keys(f"{name or ''} {cv.parsed.name or ''}")
    said = _said(evidence, _skills(setting.version), own)
    tokens = [one for texts in said.values() for one in (*map(token, texts), stored.END)]
    career = Career(jobs=cv.parsed.jobs, education=cv.parsed.education)
    return Extract(
        good_until=_next_expiry(cv.parsed, as_of),
        career=career.model_dump_json(include=_CAREER, exclude_defaults=True),
        tokens=np.array(tokens, stored.TOKEN).tobytes(),
        vectors=_vectors(cv),
        passages=stored.pack([_quote(evidence, evidence.passages[n].span) for n in said]),
    )


@lru_cache(maxsize=1)
def _skills(version: str) -> Skills:
    return Skills(load_vocabulary())


def _said(evidence: Evidence, skills: Skills, own: set[str]) -> dict[int, list[str]]:
    """By passage: its words and skills, without those that it denies or only hopes for."""
    unsaid = {n: _unsaid(evidence, n) for n, some in enumerate(evidence.keys) if some}
    said = {
        number: [
            OWN_NAME + word.key if word.key in own else word.key
            for place, word in enumerate(evidence.sentence(number).words)
            if place not in places
        ]
        for number, places in unsaid.items()
    }
    marks = set[tuple[int, str]]()
    for entry, mentions in skills.mentioned(evidence):
        places = {(m.passage, NAMED) for m in mentions if m.first not in unsaid[m.passage]}
        if claim := skills.claim(entry, mentions, evidence):
            places |= {(claim.passage, CLAIMED), (claim.passage, NAMED)}
        marks |= {(n, mark + shown.names[0]) for n, mark in places for shown in skills.shown[entry]}
    for number, mark in sorted(marks):
        said[number].append(mark)
    return said


def _unsaid(evidence: Evidence, number: int) -> set[int]:
    sentence = evidence.sentence(number)
    lower = sentence.text.lower()
    if not (may_disclaim(lower) or _MAY_DENY.search(lower)):
        return set()
    return {
        place
        for place, word in enumerate(sentence.words)
        if _ANYONE.stance(Context(sentence.text, word.start, word.end), is_heading=True)
        in (Stance.DENIED, Stance.HOPED)
    }


def _quote(evidence: Evidence, span: Span) -> Quote:
    """Word for word, with an ellipsis for whatever is masked."""
    text, masked = evidence.text[slice(*span)], evidence.masked(span)
    if text != masked:
        marked = "".join(a if a == b else "\0" for a, b in zip(text, masked, strict=True))
        text = re.sub("\0[\0\\s]*", " … ", marked)
    return Quote(" ".join(text.split()), evidence.is_correction(span))


def _vectors(cv: IndexedCV) -> bytes:
    whole = vectors.unit(cv.passage_vectors.sum(0, dtype=np.float32))
    titles = cv.title_vectors[:, : vectors.MINILM_SIZE]
    discounted = titles * EARLIER_ROLE ** np.arange(len(titles))[:, None]
    return np.round(np.append(whole, discounted) * stored.SCALE).astype(np.int8).tobytes()


def _next_expiry(parsed: ParsedCV, as_of: date) -> date:
    stamps = (licence.expires or "" for licence in parsed.licences)
    months = [(int(stamp[:4]), int(stamp[5:] or 12)) for stamp in stamps if stamp[:4].isdigit()]
    ends = (date(*month, calendar.monthrange(*month)[1]) for month in months)
    return min((end for end in ends if end >= as_of), default=date.max)
