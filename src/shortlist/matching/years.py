"""Judges "5 years of X" from the dated jobs that show X."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.finding import Finding
from shortlist.matching.roles import RELATED, meaning
from shortlist.matching.skills import Skill
from shortlist.matching.terms import GENERIC_WEIGHT, Term
from shortlist.matching.titles import is_other_kind, only_assists
from shortlist.postings.years import years_asked
from shortlist.profiles.model import JobEntry, Span
from shortlist.profiles.periods import years_in

SAME_ROLE = 0.65  # A job whose title is this near the subject shows it.
MOST_QUOTED_JOBS = 4


@dataclass(eq=False)
class Years:
    asked: float
    subject: Skill  # With no options, any job like `role` counts.
    role: str | None  # A title near this shows the subject by itself.
    least_likeness: float
    as_role: bool = False  # Years as a dentist, which years in a dental office are not.
    window: float | None = None  # Only this many years back count.

    def judge(self, evidence: Evidence) -> Finding:
        jobs = evidence.parsed.jobs
        showing = self._showing(evidence)
        shown = self._years([jobs[number] for number in showing], evidence.as_of)
        spans = [span for job in sorted(showing)[:MOST_QUOTED_JOBS] for span in showing[job]]
        summed = f"Dated jobs show {_spelt(shown)} of the {_spelt(self.asked)} asked."
        if shown and shown >= self.asked:
            note = None
            if self.asked and shown > 1.5 * self.asked:
                note = f"Has {_spelt(shown)} where {_spelt(self.asked)} would do."
            reason = f"Dated jobs show {_spelt(shown)}."
            # Years beyond those asked earn nothing, since they would stand in for age.
            fresh = max(evidence.freshness(job) for job in showing)
            return Finding("met", reason, spans, fresh, note, in_job=True)
        career = years_in(jobs, evidence.as_of)
        complete = all(job.start and job.end for job in jobs) and not evidence.parsed.doubts
        if career is not None and career < self.asked and complete:
            if claim := self._longer_claim(evidence):
                reason = "The CV claims enough years, but its dated jobs show fewer."
                return Finding("partial", reason, [claim, *spans], shown / self.asked)
            reason = f"All dated jobs come to {_spelt(career)}, of {_spelt(self.asked)} asked."
            spans = spans or [span for n in range(len(jobs)) for span in _heading(evidence, n)]
            return Finding("not_met", summed if shown else reason, spans[:6], shown / self.asked)
        if shown:
            return Finding("partial", summed, spans, shown / self.asked)
        if showing:
            dates = "no dates that are recent enough" if self.window else "no readable dates"
            return Finding("partial", f"The jobs that show it have {dates}.", spans, 0)
        found = self.subject.judge(evidence)
        if found.status == "met":
            return Finding("partial", "Mentioned, but in no dated job.", found.spans, 0)
        if found.status == "partial":
            return Finding("not_stated", "No dated job shows it.")
        return found

    def _years(self, jobs: list[JobEntry], as_of: date) -> float:
        total = years_in(jobs, as_of) or 0
        if not self.window:
            return total
        return total - (years_in(jobs, as_of - timedelta(days=365.25 * self.window)) or 0)

    def _showing(self, evidence: Evidence) -> dict[int, list[Span]]:
        """The jobs that show the subject, each with what to quote."""
        showing: dict[int, list[Span]] = {}
        for job, mention in (
            self._by_title(evidence) | self.subject.jobs_showing(evidence)
        ).items():
            heads = evidence.passages[mention.passage].heads_job
            showing[job] = _heading(evidence, job) + ([] if heads else [evidence.around(mention)])
        for job in self._by_likeness(evidence):
            showing.setdefault(job, _heading(evidence, job))
        return {
            job: spans
            for job, spans in showing.items()
            if not (self.as_role and only_assists(_title(evidence, job), self.subject.wording))
        }

    def _by_likeness(self, evidence: Evidence) -> Iterator[int]:
        if self.role is None:
            return
        for job, likeness in evidence.likeness_by_job(meaning(self.role)).items():
            title = _title(evidence, job)
            if likeness >= self.least_likeness and not (
                self.subject.options
                and (only_assists(title, self.role) or is_other_kind(title, self.role))
            ):
                yield job

    def _longer_claim(self, evidence: Evidence) -> Span | None:
        """A summary's "12 years of experience", as where only the latest jobs are listed."""
        for number, passage in enumerate(evidence.passages):
            if passage.job is None and "year" in evidence.keys[number]:
                claimed = years_asked(evidence.masked(passage.span))
                if claimed and claimed[0] >= self.asked:
                    return evidence.opening(number)
        return None

    def _by_title(self, evidence: Evidence) -> dict[int, Mention]:
        """An electrician who wired shops has "commercial electrical" years, in no one sentence."""
        found: dict[int, Mention] = {}
        for option in self.subject.options:
            terms = [part for term in option for part in term.parts or [term]]
            by_job = [
                self._by_job(term, evidence) for term in terms if term.weight > GENERIC_WEIGHT
            ]
            for job in sorted(set.intersection(*map(set, by_job))) if by_job else ():
                if evidence.job_likeness.get(job, 0) >= RELATED:
                    found[job] = max((mentions[job] for mentions in by_job), key=lambda m: m.span)
        return found

    def _by_job(self, term: Term, evidence: Evidence) -> dict[int, Mention]:
        claims = reversed(self.subject.claims(term, evidence))
        return {job: m for m in claims if (job := evidence.passages[m.passage].job) is not None}


def _title(evidence: Evidence, job: int) -> str:
    return evidence.parsed.jobs[job].title or ""


def _heading(evidence: Evidence, job: int) -> list[Span]:
    """The lines that give the job's title and dates, as one quote if they are neighbours."""
    entry = evidence.parsed.jobs[job]
    starts = [span[0] for span in (entry.title_span, entry.dates_span) if span]
    own = [passage.span for passage in evidence.passages if passage.job == job]
    spans = [span for span in own if any(span[0] <= start < span[1] for start in starts)] or own[:1]
    if len(spans) == 2 and spans[1][1] - spans[0][0] < 200 and not evidence.is_correction(spans[1]):
        return [(spans[0][0], spans[1][1])]
    return spans


def _spelt(years: float) -> str:
    if years < 1:
        months = round(years * 12)
        return f"{months} month" + "s" * (months != 1)
    # Rounded down, so that 4.96 is never shown as the 5 that were asked for.
    tenths = int(years * 10 + 1e-9) / 10
    return f"{tenths:g} year" + "s" * (tenths != 1)
