"""A CV as a language model may see it, and the check of what the model says that it saw."""

import re
from bisect import bisect_right
from calendar import month_name
from collections.abc import Sequence
from itertools import accumulate

from pydantic import BaseModel

from shortlist.llm.grounding import bare
from shortlist.matching.indexed import NEVER_EVIDENCE, index_cv
from shortlist.matching.model import Source
from shortlist.matching.tricks import CopyFinder
from shortlist.postings.model import Rubric
from shortlist.screening.cache import Cache
from shortlist.screening.tasks import load
from shortlist.text.words import keys, letter_words

MOST_CHARACTERS, LONGEST_LINE = 12_000, 2_000
MOST_LINES_QUOTED = 3


class MaskedLine(BaseModel):
    text: str
    original: str  # For people, and never for a model.
    source: Source
    job: int | None = None  # The index of the job that it belongs to.


class Quoted(BaseModel):
    quotes: list[str] = []
    sources: list[Source] = []


class MaskedCV(BaseModel):
    lines: list[MaskedLine]
    left_out: int  # Lines of a long CV that bear least on the rubric.

    @property
    def texts(self) -> list[str]:
        return [line.text for line in self.lines]

    def find(self, quote: str) -> Quoted | None:
        """The whole sentences, since "Kubernetes" may be cut from "I have not used Kubernetes"."""
        wanted, lines = bare(quote), [bare(text) for text in self.texts]
        start = f" {' '.join(lines)} ".find(f" {wanted} ")
        if start < 0 or not keys(quote):
            return None
        if wanted in lines:
            first = last = lines.index(wanted)
        else:
            ends = list(accumulate(len(line) + 1 for line in lines))
            first, last = bisect_right(ends, start), bisect_right(ends, start + len(wanted) - 1)
        found = self.lines[first : last + 1]
        if len(found) > MOST_LINES_QUOTED:
            return None
        return Quoted(quotes=[one.original for one in found], sources=[one.source for one in found])


def handles(name: str) -> list[str]:
    """Patterns for the name as a user name spells it: janesmith, j.smith, smith_jane."""
    if len(parts := letter_words(name, shortest=2)) < 2:
        return []
    first, last = parts[0], parts[-1]
    pairs = [(first, last), (last, first), *[(first[0], last)] * (len(last) > 4)]
    return [rf"(?<![^\W\d_])(?i:{one}[._-]?{other})(?![^\W\d_])" for one, other in pairs]


def _name_pattern(names: list[str], asked: set[str]) -> re.Pattern[str]:
    """For what parsing has left of a name. Ruby Sage keeps her skills, and Will May his dates."""
    words = {word for name in names for word in letter_words(name, shortest=2)}
    own = [word for word in words if not keys(word) & asked and word.title() not in month_name]
    spelt = [rf"\b(?:{word.title()}|{word.upper()})\b" for word in own]
    return re.compile(
        "|".join([*(p for name in names for p in handles(name)), *spelt, r"(?<!\S)\S+@\S+"])
    )


def masked_cv(
    data: bytes, name: str, rubric: Rubric, cache: Cache | None, names: Sequence[str] = ()
) -> MaskedCV:
    """Only what scoring reads: no personal detail, hidden text, instruction or copied posting.

    `names` are the candidate's others, as someone typed or corrected them.
    """
    cv = load(data, name, cache)
    if copied := CopyFinder(rubric.posting).find(cv.document.text):
        cv = index_cv(cv.document, ignoring=copied)
    text, passages = cv.document.text, cv.parsed.passages
    line_ends = list(accumulate(len(line.text) + 1 for line in cv.document.lines))
    asked = keys(" ".join(requirement.text for requirement in rubric.requirements))
    named = _name_pattern([cv.parsed.name or "", *names], asked)
    usable = [n for n, passage in enumerate(passages) if passage.section not in NEVER_EVIDENCE]
    usable.sort(key=lambda n: (not passages[n].heads_job, -len(asked & cv.passage_keys[n])))
    chosen, room, left_out = {}, MOST_CHARACTERS, 0
    for number in usable:
        start, end = passages[number].span
        end = min(end, start + LONGEST_LINE)
        masked = " ".join(named.sub(" ", cv.parsed.masked[start:end]).split())
        if len(masked) > room:
            left_out += 1
        elif bare(masked):
            room -= len(masked)
            page = cv.document.lines[bisect_right(line_ends, start)].page
            chosen[number] = MaskedLine(
                text=masked,
                original=" ".join(text[start:end].split()),
                source=Source(start=start, end=end, page=page),
                job=passages[number].job,
            )
    return MaskedCV(lines=[chosen[number] for number in sorted(chosen)], left_out=left_out)
