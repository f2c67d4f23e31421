"""Applies a reviewer's corrections to a copy of a CV, and to what was found in it.

Corrected titles, employers, dates and degrees become lines after the copy's own, so that they are
matched and quoted like any others. They are never parsed, and so raise no flag.
"""

import re
from datetime import date

from shortlist.documents.model import Line
from shortlist.matching.corrections import Corrections, DegreeCorrection, JobCorrection
from shortlist.matching.finding import Finding
from shortlist.matching.indexed import IndexedCV, index_parsed
from shortlist.matching.model import Status
from shortlist.matching.months import STAMP
from shortlist.profiles.model import LEVELS, EducationEntry, JobEntry, Level, Passage, Span
from shortlist.profiles.profile import is_completed

CORRECTED = "Corrected by a reviewer."
_LEVEL_NAMES: dict[Level | None, str] = {
    None: "No completed qualification",
    "secondary": "Secondary school",
    "vocational": "Vocational qualification",
    "associate": "Associate degree",
    "bachelor": "Bachelor's degree",
    "master": "Master's degree",
    "doctorate": "Doctorate",
}
# The tokenizers and JSON refuse a lone surrogate, and PostgreSQL a NUL.
_GAPS = re.compile(r"[\s\x00-\x1f\ud800-\udfff]+")


def one_line(text: str | None) -> str:
    return _GAPS.sub(" ", text or "").strip()


def corrected_finding(found: Finding, status: Status) -> Finding:
    """The finding to score. It holds none of the reviewer's words, so they reach no other part."""
    # A near miss can earn more than silence, and the better verdict must not cost those points.
    if status == found.status or (found.status, status) == ("not_met", "not_stated"):
        return found
    if status in ("met", "partial"):
        return Finding(status, CORRECTED, strength=1, in_job=True)
    return Finding(status, CORRECTED, settled=True)


def corrected_cv(
    cv: IndexedCV, corrections: Corrections, listed: list[JobEntry], as_of: date
) -> IndexedCV:
    """`listed` holds the jobs that the corrections count by.

    They differ from the CV's own if it was parsed again without a pasted posting.
    """
    draft = _Draft(cv)
    by_job = {fix.job: fix for fix in corrections.jobs}
    fixes = [
        (_place(job, cv.parsed.jobs), by_job[n]) for n, job in enumerate(listed) if n in by_job
    ]
    fixes += [(None, fix) for fix in corrections.jobs if fix.job is None]
    for number, fix in fixes:
        if not fix.removed:
            draft.correct_job(number, fix)
    draft.mask_replaced(cv.parsed.jobs)
    draft.remove_jobs({number for number, fix in fixes if fix.removed and number is not None})
    if corrections.degree:
        draft.correct_degree(corrections.degree, as_of)
    document = cv.document.model_copy(update={"lines": draft.lines})
    return index_parsed(document, draft.parsed, cv.instructions)


class _Draft:
    def __init__(self, cv: IndexedCV) -> None:
        self.lines = list(cv.document.lines)
        self.parsed = cv.parsed.model_copy(deep=True)

    def correct_job(self, number: int | None, fix: JobCorrection) -> None:
        job = JobEntry() if number is None else self.parsed.jobs[number]
        title, employer = one_line(fix.title), one_line(fix.employer)
        start, end = _stamp(fix.start), fix.end if fix.end == "present" else _stamp(fix.end)
        # What the reviewer left alone is still quoted from the CV.
        spans: list[Span] = []
        if title != one_line(job.title):
            job.title, job.title_span = title or None, self._write(title, spans)
        if employer != one_line(job.employer):
            job.employer, job.employer_span = employer or None, self._write(employer, spans)
        if (start, end) != (job.start, job.end):
            job.start, job.end, job.other_periods, job.seasonal = start, end, [], False
            job.dates_span = self._write(" to ".join(filter(None, (start, end))), spans)
            self._mask(job.dates_span)  # Or "present" would show presentation skills.
        if not spans:
            return
        if number is None:
            number = len(self.parsed.jobs)
            self.parsed.jobs.append(job)
        line = (spans[0][0], spans[-1][1])
        self.parsed.passages.append(
            Passage(span=line, section="experience", job=number, heads_job=True)
        )

    def mask_replaced(self, before: list[JobEntry]) -> None:
        """A wrong title or employer stops counting, unless another job shares those words."""
        for span in _names(before) - _names(self.parsed.jobs):
            self._mask(span)

    def remove_jobs(self, removed: set[int]) -> None:
        kept = [number for number in range(len(self.parsed.jobs)) if number not in removed]
        self.parsed.jobs = [self.parsed.jobs[number] for number in kept]
        for passage in self.parsed.passages:
            if passage.job in removed:
                passage.job, passage.heads_job = None, False
            elif passage.job is not None:
                passage.job = kept.index(passage.job)

    def correct_degree(self, fix: DegreeCorrection, as_of: date) -> None:
        """Its line is no passage, so it bears on degree requirements alone."""
        field = one_line(fix.field) if fix.level else ""
        span = self._write(_LEVEL_NAMES[fix.level] + f" in {field}" * bool(field), [])
        assert span
        rank = LEVELS.index(fix.level) if fix.level else -1
        entries = self.parsed.education
        same = [entry for entry in entries if entry.level and entry.level == fix.level]
        completed = [entry for entry in same if is_completed(entry, as_of)]
        fields = [field] if field else [entry.field for entry in completed or same] or [None]
        stated = [EducationEntry(span=span, level=fix.level, field=one) for one in fields]
        self.parsed.education = stated + [
            entry
            for entry in entries
            if entry.level and (LEVELS.index(entry.level) < rank or not is_completed(entry, as_of))
        ]

    def _write(self, text: str, line: list[Span]) -> Span | None:
        """Adds the text, and its span, to the line. An empty `line` starts a new one."""
        if not text:
            return None
        if line:
            self.lines[-1].text += f", {text}"
            self.parsed.masked += f", {text}"
        else:
            self.parsed.masked += "\n" * bool(self.lines) + text
            self.lines.append(Line(text=text))
        line.append((len(self.parsed.masked) - len(text), len(self.parsed.masked)))
        return line[-1]

    def _mask(self, span: Span | None) -> None:
        if span:
            masked, (start, end) = self.parsed.masked, span
            self.parsed.masked = masked[:start] + " " * (end - start) + masked[end:]


def _place(job: JobEntry, jobs: list[JobEntry]) -> int | None:
    if job in jobs:
        return jobs.index(job)
    return next((n for n, other in enumerate(jobs) if _anchor(other) == _anchor(job)), None)


def _anchor(job: JobEntry) -> Span | None:
    return job.dates_span or job.title_span or job.employer_span


def _names(jobs: list[JobEntry]) -> set[Span]:
    return {span for job in jobs for span in (job.title_span, job.employer_span) if span}


def _stamp(text: str | None) -> str | None:
    return text if text and STAMP.fullmatch(text) else None
