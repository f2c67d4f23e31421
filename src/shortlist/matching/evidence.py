"""One CV as the judge reads it: its sentences, and where each term is mentioned."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import accumulate

import numpy as np

from shortlist.matching.indexed import IndexedCV, titles
from shortlist.matching.model import Source
from shortlist.matching.phrases import Phrase, Sentence, together
from shortlist.matching.stance import Stance
from shortlist.matching.terms import Term
from shortlist.profiles.model import JobEntry, LicenceEntry, Span
from shortlist.profiles.periods import years_in
from shortlist.text.vectors import Vectors

NEAR_THE_JOB = 0.3
LONGEST_QUOTE = 240
MOST_MENTIONS = 30  # Of one term in one job. A page of one keyword must not take minutes.
BESIDE = 80  # Characters.
_CLAUSE_END, _ITEM_END = re.compile(r"[;|•]|\), "), re.compile(r"[;|•,]")
Place = tuple[int, int, int]  # A passage, and the first and last word of a phrase in it.


@dataclass(frozen=True)
class Mention:
    passage: int
    first: int  # The places of its first and last word in the sentence.
    last: int
    span: Span  # In the document.
    in_employer: bool  # It is part of an employer's name.
    literal: bool  # It is the term or a synonym, with its words together and in order.
    named: bool  # It is a proper name that is no everyday word.


class Evidence:
    def __init__(self, cv: IndexedCV, as_of: date, role: Vectors, own_lines: int) -> None:
        """`role` is the meaning of the posting's job, from `roles.meaning`.

        Any lines after the first `own_lines` are a reviewer's corrections.
        """
        self._own_lines = own_lines
        self.cv, self.as_of = cv, as_of
        self.parsed = parsed = cv.parsed
        self.passages = parsed.passages
        self.text = cv.document.text
        self.keys = cv.passage_keys
        self.passage_vectors = cv.passage_vectors.astype(np.float32)
        self.holding: dict[str, list[int]] = {}
        for number, passage_keys in enumerate(self.keys):
            for key in passage_keys:
                self.holding.setdefault(key, []).append(number)
        self.job_likeness = self.likeness_by_job(role)
        # What each requirement has made of each term's mentions so far.
        self.heard: dict[tuple[object, Term], list[tuple[Mention, Stance]]] = {}
        self._sentences: dict[int, Sentence] = {}
        self._mentions: dict[Term, list[Mention]] = {}

    def likeness_by_job(self, wanted: Vectors) -> dict[int, float]:
        """How near each job's title is to a meaning."""
        likeness = self.cv.title_vectors.astype(np.float32) @ wanted
        pairs = zip(titles(self.parsed), likeness.tolist(), strict=True)
        return {job: value for (job, _), value in pairs if job is not None}

    @cached_property
    def is_near_the_job(self) -> bool:
        """False only if it has job titles, and none is anything like the posting's."""
        return max(self.job_likeness.values(), default=1) >= NEAR_THE_JOB

    def masked(self, span: Span) -> str:
        return self.parsed.masked[span[0] : span[1]]

    def undated(self, span: Span) -> str:
        """Masked, and with spaces in place of a job's dates."""
        text = self.masked(span)
        for start, end in filter(None, (job.dates_span for job in self.parsed.jobs)):
            if span[0] <= start < end <= span[1]:
                text = text[: start - span[0]] + " " * (end - start) + text[end - span[0] :]
        return text

    def sentence(self, number: int) -> Sentence:
        if number not in self._sentences:
            passage = self.passages[number]
            text = self.masked(passage.span)
            in_list = passage.section in ("skills", "languages")
            self._sentences[number] = Sentence(text, in_list)
        return self._sentences[number]

    def mentions(self, term: Term) -> list[Mention]:
        """Every mention in reading order, whatever the sentence says about it."""
        if term not in self._mentions:
            found = self._by_parts(term) | self._by_phrase(term)
            by_job: dict[int | None, list[Mention]] = {}
            for place in sorted(found):
                if mention := self._mention(*place, found[place]):
                    by_job.setdefault(self.passages[place[0]].job, []).append(mention)
            kept = (mention for some in by_job.values() for mention in some[:MOST_MENTIONS])
            self._mentions[term] = sorted(kept, key=lambda mention: mention.span)
        return self._mentions[term]

    def _by_phrase(self, term: Term) -> dict[Place, Phrase | None]:
        found: dict[Place, Phrase | None] = {}
        for key in sorted(term.phrases.keys() & self.holding.keys()):
            for phrase in term.phrases[key]:
                if not self.holding.keys() >= phrase.needs:
                    continue
                for number in self.holding[key]:
                    if self.keys[number] >= phrase.needs:
                        for first, last in phrase.find(self.sentence(number)):
                            found.setdefault((number, first, last), phrase)
        return found

    def _by_parts(self, term: Term) -> dict[Place, Phrase | None]:
        found: dict[Place, Phrase | None] = {}
        if not term.parts or not all(map(self.mentions, term.parts)):
            return found
        places: list[dict[int, list[Span]]] = [{} for _ in term.parts]
        for by_passage, part in zip(places, term.parts, strict=True):
            for mention in self.mentions(part):
                by_passage.setdefault(mention.passage, []).append((mention.first, mention.last))
        for number, anchors in places[0].items():
            others = [by_passage.get(number, []) for by_passage in places[1:]]
            for anchor in anchors if all(others) else ():
                if span := together(self.sentence(number), anchor, others):
                    found[number, *span] = None
        return found

    def _mention(self, number: int, first: int, last: int, phrase: Phrase | None) -> Mention | None:
        passage, said = self.passages[number], self.sentence(number).words
        span = (passage.span[0] + said[first].start, passage.span[0] + said[last].end)
        employer = None if passage.job is None else self.parsed.jobs[passage.job].employer_span
        in_employer = bool(employer and employer[0] <= span[0] and span[1] <= employer[1])
        if in_employer and phrase and phrase.proper:
            return None  # Working at Oracle is no evidence of Oracle, but a hospital is a hospital.
        literal = bool(phrase and phrase.direct and last - first < len(phrase.keys))
        named = bool(phrase and phrase.proper and not phrase.everyday)
        return Mention(number, first, last, span, in_employer, literal, named)

    def number_at(self, span: Span) -> int:
        """The number of the passage in which a quote starts."""
        return next(n for n, p in enumerate(self.passages) if p.span[0] <= span[0] < p.span[1])

    def passage_at(self, span: Span) -> Span:
        return next((p.span for p in self.passages if p.span[0] <= span[0] < p.span[1]), span)

    def licence_at(self, span: Span) -> LicenceEntry | None:
        holding = (e for e in self.parsed.licences if e.span[0] <= span[0] < e.span[1])
        return next(holding, None)

    def freshness(self, job: int) -> float:
        """1 for a current job, falling to 0 for one that ended ten years ago."""
        end = self.parsed.jobs[job].end
        if end is None:
            return 0.5
        return 1 if end == "present" else min(1, max(0, 1 - (self.as_of.year - int(end[:4])) / 10))

    def strength_in(self, job: int | None) -> float:
        """Of a quote under this job, or outside any. A current job's is 1."""
        return 0.2 if job is None else 0.6 + 0.4 * self.freshness(job)

    def years_of(self, jobs: list[JobEntry], window: float | None) -> float:
        """Their time up to today, or within the last `window` years."""
        total = years_in(jobs, self.as_of) or 0
        if not window:
            return total
        return total - (years_in(jobs, self.as_of - timedelta(days=365.25 * window)) or 0)

    def where(self, number: int) -> str:
        """The reason for a verdict that this passage meets."""
        passage = self.passages[number]
        if passage.job is not None:
            title = self.parsed.jobs[passage.job].title
            return f"Shown in the job as {title}." if title else "Shown in a job."
        if passage.section in ("skills", "languages"):
            return "Listed, but not shown in a job."
        return "Stated in the CV, outside any job."

    def beside(self, mention: Mention) -> str:
        """The words that describe a mention: its item in a list, or else its clause."""
        start, end = self.passages[mention.passage].span
        breaks = _ITEM_END if self.sentence(mention.passage).is_list else _CLAUSE_END
        before = self.masked((max(start, mention.span[0] - BESIDE), mention.span[0]))
        after = self.masked((mention.span[1], min(end, mention.span[1] + BESIDE)))
        return breaks.split(before)[-1] + self.masked(mention.span) + breaks.split(after)[0]

    def around(self, mention: Mention) -> Span:
        """What to quote for a mention: its sentence, cut at whole words if that is very long."""
        start, end = self.passages[mention.passage].span
        if end - start > LONGEST_QUOTE:
            margin = LONGEST_QUOTE // 2
            start = max(start, self.text.rfind(" ", start, max(0, mention.span[0] - margin)) + 1)
            cut = self.text.find(" ", mention.span[1] + margin, end)
            end = end if cut < 0 else cut
        return start, end

    def opening(self, number: int) -> Span:
        """What to quote for a whole passage."""
        start, end = self.passages[number].span
        cut = self.text.find(" ", start + LONGEST_QUOTE, end)
        return start, end if cut < 0 else cut

    def is_correction(self, span: Span) -> bool:
        return bisect_right(self._line_ends, span[0]) >= self._own_lines

    def quote(self, span: Span) -> tuple[str, Source]:
        words = " ".join(self.text[span[0] : span[1]].split())
        if self.is_correction(span):
            return words, Source.of_correction(words)
        line = self.cv.document.lines[bisect_right(self._line_ends, span[0])]
        return words, Source(start=span[0], end=span[1], page=line.page)

    @cached_property
    def _line_ends(self) -> list[int]:
        return list(accumulate(len(line.text) + 1 for line in self.cv.document.lines))
