"""Which jobs show a kind of experience by its own words, or by a title like it."""

from collections.abc import Iterator
from dataclasses import dataclass

from shortlist.matching.by_words import ByWords
from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.roles import RELATED, meaning
from shortlist.matching.terms import GENERIC_WEIGHT, Term
from shortlist.matching.titles import is_other_kind, only_assists

SAME_ROLE = 0.65  # A job whose title is this near the subject shows it.


@dataclass(eq=False)
class JobsByWords:
    subject: ByWords  # With no options, any job like `role` counts.
    role: str | None  # A title near this shows the subject by itself.
    least_likeness: float
    as_role: bool = False  # Years as a dentist, which years in a dental office are not.

    def showing(self, evidence: Evidence) -> dict[int, Mention | None]:
        """Each with the mention that shows it, unless the likeness of its title does."""
        found: dict[int, Mention | None] = dict.fromkeys(self._by_likeness(evidence))
        found |= self._by_title(evidence) | self.subject.jobs_showing(evidence)
        return {job: found[job] for job in found if not self.rules_out(evidence, job)}

    def rules_out(self, evidence: Evidence, job: int) -> bool:
        return self.as_role and only_assists(_title(evidence, job), self.subject.wording)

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
