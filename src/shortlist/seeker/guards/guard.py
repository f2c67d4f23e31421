"""G1, G3 and the tracing half of G2: is each line of a draft borne out by the facts?"""

from collections.abc import Iterator
from datetime import date

from shortlist.errors import UserError
from shortlist.profiles.dates import find_dates
from shortlist.seeker.facts import Facts, Job
from shortlist.seeker.guards import aliases, headings, letters
from shortlist.seeker.guards.claims import check_claim
from shortlist.seeker.guards.lines import Line, lines
from shortlist.seeker.guards.sources import Source, Verdict, dates_of, heading_of, sources_of
from shortlist.seeker.guards.tokens import keys, plain, tokens
from shortlist.seeker.guards.verbatim import copied, restated
from shortlist.seeker.guards.violations import Fault, Violation
from shortlist.seeker.markdown import job_name

LONGEST_DRAFT = 100_000
UNTRACED = Fault("G2", "This line traces to no fact.")


class Guard:
    def __init__(self, facts: Facts, as_of: date) -> None:
        aliases.vocabulary.cache_clear()
        self._facts, self._as_of = facts, as_of
        self._sources = sources_of(facts)
        self._personal = [plain(text) for text in (facts.name, *facts.contact)]
        self._kinds = {plain(section.title): str(section.kind) for section in facts.sections}

    def check(self, draft: str) -> list[Violation]:
        """A CV or a cover letter, in Markdown or plain text."""
        return [
            violation
            for line, verdicts in self._read(draft)
            for violation in _violations(line.number, line.written, verdicts)
        ]

    def check_rewording(self, fact_id: str, text: str) -> list[Violation]:
        """One line, against that one fact and its job."""
        _refuse_if_long(text)
        fact = next((source for source in self._sources if source.id == fact_id), None)
        if fact is None:
            raise UserError(f"There is no fact with the id {fact_id}.")
        jobs, said = [fact.job] if fact.job else [], " ".join(text.split())
        if copied(said, [fact]) or restated(said, [fact]):
            return []
        sources = [fact, *map(heading_of, jobs)]
        verdicts = [
            check_claim(claim.text, sources, jobs=jobs, kind=fact.kind, as_of=self._as_of)
            for claim in letters.claims(said, jobs, jobs)
        ]
        return _violations(1, text, [Verdict([fact], verdict.faults) for verdict in verdicts])

    def trace(self, draft: str) -> dict[int, list[str]]:
        """By line number, the ids of the facts and jobs behind each line that passes."""
        traced = {}
        for line, verdicts in self._read(draft):
            ids = [source.id for verdict in verdicts for source in verdict.sources if source.id]
            if ids and not any(verdict.faults for verdict in verdicts):
                traced[line.number] = list(dict.fromkeys(ids))
        return traced

    def _read(self, draft: str) -> Iterator[tuple[Line, list[Verdict]]]:
        _refuse_if_long(draft)
        jobs: list[Job] = []  # Several, while the headings so far fit more than one.
        kind: str | None = None
        for line in lines(draft):
            said = plain(line.text)
            section = self._kinds.get(said) or headings.section_kind(line.text)
            if not line.level and (fact := copied(line.text, self._facts_of(jobs))):
                yield line, [Verdict([fact])]
            elif heading := self._heading(line, jobs, is_section=bool(section)):
                jobs, kind = [source.job for source in heading.sources if source.job], None
                yield line, [heading]
            elif section and not line.is_bullet:
                jobs, kind = [], section
            elif said and not self._is_personal(said) and not self._is_date(line.text, jobs):
                jobs = [] if line.level in (1, 2, 3) else jobs
                yield line, self._paragraph(line.text, jobs, kind)

    def _facts_of(self, jobs: list[Job]) -> list[Source]:
        if not jobs:
            return self._sources
        ids = {job.id for job in jobs}
        return [s for s in self._sources if s.job and s.job.id in ids and s.kind != "job"]

    def _is_personal(self, said: tuple[str, ...]) -> bool:
        """Made of the name and the contact details alone, in any order."""
        reached = {0}
        for at in range(len(said)):
            if at in reached:
                reached |= {at + len(p) for p in self._personal if said[at : at + len(p)] == p}
        return len(said) in reached

    def _is_date(self, text: str, jobs: list[Job]) -> bool:
        """The date of a letter."""
        dates = [] if jobs else find_dates(text)
        rest = plain(headings.without_dates(text)) if len(dates) == 1 else None
        return rest is not None and not dates[0].is_range and len("".join(rest)) <= 4

    def _heading(self, line: Line, under: list[Job], *, is_section: bool) -> Verdict | None:
        """The verdict on a line that opens a job or gives its dates and place."""
        said, jobs = plain(line.text), self._facts.jobs
        if line.is_bullet or (line.level < 3 and line.level and is_section):
            return None
        if not line.level and (
            same := [j for j in under if said == plain(f"{dates_of(j)} {j.location or ''}")]
        ):
            return Verdict([heading_of(job) for job in same])
        if (said or line.level) and (same := [j for j in jobs if said == plain(job_name(j))]):
            return Verdict([heading_of(job) for job in same])
        if is_section or not said or not jobs or self._is_personal(said):
            return None
        names = headings.without_dates(line.text)
        prose = sum(t.text.islower() and not t.is_filler for t in tokens(names))
        if not line.level and (prose > 1 or "I" in names.split() or line.text.endswith(".")):
            return None
        if not line.level and under and not headings.check_heading(names, under).faults:
            return headings.check_heading(line.text, under)
        fitting = headings.jobs_named(line.text, jobs)
        if not fitting and line.level > 1:
            fitting = [job for job in jobs if job.title and keys(job.title) <= keys(line.text)]
        if not fitting and not line.level and find_dates(line.text):
            fitting = under
        return headings.check_heading(line.text, fitting) if fitting else None

    def _paragraph(self, text: str, under: list[Job], kind: str | None) -> list[Verdict]:
        if fact := restated(text, self._facts_of(under)):
            return [Verdict([fact])]
        claims = letters.claims(text, self._facts.jobs, under)
        return [self._sentence(claim.text, claim.jobs, kind) for claim in claims]

    def _sentence(self, text: str, jobs: list[Job], kind: str | None) -> Verdict:
        own = self._facts_of(jobs)
        for said in (text, letters.without_speaker(text)):
            if fact := copied(said, own) or restated(said, own):
                return Verdict([fact])
        if not (claimed := letters.claimed_in(text)):
            return Verdict(is_claim=False)
        return check_claim(claimed, self._sources, jobs=jobs, kind=kind, as_of=self._as_of)


def _refuse_if_long(draft: str) -> None:
    if len(draft) > LONGEST_DRAFT:
        raise UserError(
            f"The draft has over {LONGEST_DRAFT:,} characters. Check one CV or letter at a time."
        )


def _violations(number: int, text: str, verdicts: list[Verdict]) -> list[Violation]:
    found = []
    for verdict in verdicts:
        nearest = verdict.sources[0] if verdict.sources else None
        untraced = [UNTRACED] if verdict.is_claim and not nearest else []
        found += [
            Violation(
                rule=fault.rule,
                line=number,
                blocking=fault is not UNTRACED,
                text=text,
                message=fault.message,
                fact=nearest.id if nearest else None,
                source=nearest.text if nearest else None,
            )
            for fault in dict.fromkeys(verdict.faults or untraced)
        ]
    return found
