"""What is exact about a licence or certificate: its dates, and its initials."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shortlist.matching import weights
from shortlist.matching.evidence import Evidence
from shortlist.matching.excerpts import Excerpt
from shortlist.matching.phrases import Initials, Phrase
from shortlist.matching.terms import Term
from shortlist.profiles.periods import is_past
from shortlist.text.words import key, words

STILL_HELD = 0.8  # The freshness of a job whose title still shows a licence: two years.
_OPENERS = {"C": ("certified", "chartered"), "L": ("licensed",), "R": ("registered",)}
_ABBREVIATION = re.compile(r"\b[CLR][A-Z]{2,4}\b")
_SPELT_OUT = re.compile(r"\b(?:Certified|Chartered|Licensed|Registered)(?: [A-Z][a-z]+){2,4}")


class Dated(NamedTuple):
    says: str  # One of the judge's chances.
    remark: str


def by_its_dates(excerpt: Excerpt, evidence: Evidence) -> Dated | None:
    """None unless they show that it is not held now."""
    if licence := evidence.licence_at(excerpt.centre):
        if licence.state == "pending":
            return Dated("hopes", "It is not held yet.")
        is_over = licence.expires and is_past(licence.expires, evidence.as_of)
        if is_over or licence.state == "lapsed":
            return Dated("denies", "The CV shows it as expired.")
    passage = evidence.passages[excerpt.passage]
    if passage.heads_job and evidence.freshness(passage.job or 0) < STILL_HELD:
        return Dated("partly", "An old job's title shows it, but nothing that it is held now.")
    return None


def other_spellings(text: str) -> Iterator[Term]:
    """A credential's name for its initials, and its initials for its name."""
    for letters in _ABBREVIATION.findall(text):
        openers = map(key, _OPENERS[letters[0]])
        spelt: dict[str, list[Phrase]] = {o: [Initials((o,), letters=letters)] for o in openers}
        yield Term(letters, weights.HEAVIEST, True, spelt)
    for name in _SPELT_OUT.findall(text):
        letters = "".join(word.text[0] for word in words(name))
        phrase = Phrase((key(letters),), letters, weights.is_everyday(letters), direct=True)
        yield Term(letters, weights.HEAVIEST, True, {key(letters): [phrase]})
