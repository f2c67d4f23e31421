"""Judges "5 years of X": the judge says which jobs show X, and code adds up their dates."""

from dataclasses import dataclass, replace

from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.excerpts import Excerpt
from shortlist.matching.finding import Finding
from shortlist.matching.jobs_by_words import JobsByWords
from shortlist.matching.roles import meaning
from shortlist.matching.showing import calibration
from shortlist.matching.skills import LIKELY, Reading, Skill
from shortlist.postings.years import years_asked
from shortlist.profiles.model import Span
from shortlist.profiles.periods import years_in

# The calibrated chance from which a job's time counts: if its words show the subject, and if not.
# One job that is wrongly counted can be many years.
COUNTS, COUNTS_ANYWAY = 0.3, 0.85
MOST_READ, LEAST_PROMISE = 2, 0.2  # Of the lines under one job.
LEAST_LIKENESS = 0.25  # A title that is further from the subject is not read.
MOST_JOBS, MOST_QUOTED_JOBS = 30, 4


@dataclass(frozen=True)
class JobReading:
    title: Reading | None
    lines: list[Reading]  # The likeliest to show it first.
    by_words: bool
    mention: Mention | None  # The words that show it, if any do.
    nearness: float  # Of its title to the posting's job.

    @property
    def signs(self) -> list[float]:
        """What the calibration weighs."""
        by_title = self.title.chances.shows if self.title else 0
        by_line = self.lines[0].chances.shows if self.lines else 0
        return [by_title, by_line, self.by_words, max(self.nearness, 0)]

    @property
    def chance(self) -> float:
        chance = calibration.chance("job", self.signs)
        lines = [line.excerpt.passage for line in self.lines]
        is_its_title = self.by_words and not (self.mention and self.mention.passage in lines)
        return max(chance, 0.5) if is_its_title else chance


@dataclass(eq=False)
class Years:
    asked: float
    subject: Skill | None  # None if any job counts.
    by_words: JobsByWords
    window: float | None = None  # Only this many years back count.

    def judge(self, evidence: Evidence) -> Finding:
        jobs = evidence.parsed.jobs
        read = self.read_jobs(evidence)
        chances = {n: read[n].chance if self.subject else 1 for n in read}
        showing = {
            n: _quotes(evidence, n, job)
            for n, job in read.items()
            if chances[n] >= (COUNTS if job.by_words else COUNTS_ANYWAY)
        }
        shown = evidence.years_of([jobs[number] for number in showing], self.window)
        spans = [span for job in sorted(showing)[:MOST_QUOTED_JOBS] for span in showing[job]]
        chance = self._chance_of_enough(chances, evidence)
        if not shown or shown < self.asked:
            found = self._too_few(evidence, shown, spans)
            return replace(found, confidence=min(found.confidence, max(1 - chance, 0.5)))
        note = None
        if self.asked and shown > 1.5 * self.asked:
            note = f"Has {_spelt(shown)} where {_spelt(self.asked)} would do."
        # Years beyond those asked earn nothing, since they would stand in for age.
        fresh = max(evidence.freshness(job) for job in showing)
        reason = f"Dated jobs show {_spelt(shown)}."
        return Finding("met", reason, spans, fresh, note, in_job=True, confidence=chance)

    def read_jobs(self, evidence: Evidence) -> dict[int, JobReading]:
        if not self.subject:
            every_job = range(len(evidence.parsed.jobs))
            return dict.fromkeys(every_job, JobReading(None, [], True, None, 0))
        showing, read = self.by_words.showing(evidence), self.subject.read
        return {
            job: JobReading(
                next(iter(read(title, evidence)), None),
                read(lines, evidence),
                job in showing,
                showing.get(job),
                evidence.job_likeness.get(job, 0),
            )
            for job, (title, lines, _) in self.excerpts(evidence).items()
            if not self.by_words.rules_out(evidence, job)
        }

    def excerpts(self, evidence: Evidence) -> dict[int, tuple[list[Excerpt], list[Excerpt], float]]:
        """For each job: the title and lines that are worth reading, and the title's likeness."""
        assert self.subject
        excerpts = self.subject.excerpts(evidence)
        likeness = evidence.likeness_by_job(meaning(self.subject.wording or self.subject.asked))
        found = {}
        for job in range(min(len(evidence.parsed.jobs), MOST_JOBS)):
            own = [n for n, passage in enumerate(evidence.passages) if passage.job == job]
            duties = [n for n in own if not evidence.passages[n].heads_job]
            title = excerpts.heading(job, [n for n in own if n not in duties])
            is_near = title and (title.mentions or likeness.get(job, 0) > LEAST_LIKENESS)
            lines = excerpts.likeliest(MOST_READ, LEAST_PROMISE, duties)
            found[job] = [title] if title and is_near else [], lines, likeness.get(job, 0)
        return found

    def _chance_of_enough(self, chances: dict[int, float], evidence: Evidence) -> float:
        """That of the least sure job which it takes."""
        counted = []
        for job in sorted(chances, key=lambda job: -chances[job]):
            counted.append(evidence.parsed.jobs[job])
            if (years := evidence.years_of(counted, self.window)) and years >= self.asked:
                return chances[job]
        return 0

    def _too_few(self, evidence: Evidence, shown: float, spans: list[Span]) -> Finding:
        jobs = evidence.parsed.jobs
        summed = f"Dated jobs show {_spelt(shown)} of the {_spelt(self.asked)} asked."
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
        if spans:
            dates = "no dates that are recent enough" if self.window else "no readable dates"
            return Finding("partial", f"The jobs that show it have {dates}.", spans, 0)
        has_subject = self.subject and self.by_words.subject.options
        found = self.subject.judge(evidence) if self.subject and has_subject else None
        if found and found.status == "met":
            return Finding("partial", "Mentioned, but no dated job shows it.", found.spans, 0)
        return found if found and found.settled else Finding("not_stated", "No dated job shows it.")

    def _longer_claim(self, evidence: Evidence) -> Span | None:
        """A summary's "12 years of experience", as where only the latest jobs are listed."""
        for number, passage in enumerate(evidence.passages):
            if passage.job is None and "year" in evidence.keys[number]:
                claimed = years_asked(evidence.masked(passage.span))
                if claimed and claimed[0] >= self.asked:
                    return evidence.opening(number)
        return None


def _quotes(evidence: Evidence, job: int, read: JobReading) -> list[Span]:
    """The job's heading and, unless its title shows the subject, the line that does."""
    if read.mention:
        heads = evidence.passages[read.mention.passage].heads_job
        return _heading(evidence, job) + ([] if heads else [evidence.around(read.mention)])
    by_title = read.title and read.title.chances.shows > LIKELY
    return _heading(evidence, job) + [line.excerpt.span for line in read.lines[:1] if not by_title]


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
