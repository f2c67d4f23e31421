"""The facts in the form that a line is compared with, and the result of comparing."""

from dataclasses import dataclass, field

from shortlist.seeker.facts import Facts, Job
from shortlist.seeker.guards.violations import Fault
from shortlist.seeker.markdown import job_name, month


@dataclass(frozen=True, eq=False)
class Source:
    id: str | None  # The headline has none.
    text: str
    kind: str  # A section's kind, "work" for a job's fact, or "job" for its title and employer.
    job: Job | None = None


@dataclass
class Verdict:
    sources: list[Source] = field(default_factory=list)  # The nearest comes first.
    faults: list[Fault] = field(default_factory=list)
    is_claim: bool = True


def dates_of(job: Job) -> str:
    return " – ".join(month(stamp) for stamp in (job.start, job.end) if stamp)


def heading_of(job: Job) -> Source:
    parts = (job_name(job), dates_of(job), job.location)
    return Source(job.id, " | ".join(filter(None, parts)), "job", job)


def sources_of(facts: Facts) -> list[Source]:
    found = [Source(fact.id, fact.text, s.kind) for s in facts.sections for fact in s.facts]
    found += [Source(fact.id, fact.text, "work", job) for job in facts.jobs for fact in job.facts]
    found += map(heading_of, facts.jobs)
    return found + ([Source(None, facts.headline, "summary")] if facts.headline else [])
