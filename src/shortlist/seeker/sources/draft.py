"""Gathers what a source finds, keeps out what is no fact, and gives the ids."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from shortlist.errors import UserError
from shortlist.matching.tricks import is_instruction
from shortlist.profiles.headings import heading_topic
from shortlist.seeker.facts import Fact, Facts, Job, Kind, Section
from shortlist.seeker.sources.details import without_personal

_KINDS: dict[str, Kind] = {
    "summary": "summary",
    "objective": "summary",
    "education": "education",
    "licences": "credentials",
    "skills": "skills",
    "languages": "skills",
    "projects": "projects",
}
_ON_REQUEST = re.compile(
    r"(?i)\W*(?:refere(?:nc)?es?\b[\w ,:]{0,40}|available (?:up)?on )\brequest\W*"
)
PERSONAL = "it is a personal detail"


def one_line(text: str) -> str:
    return " ".join(text.split())


def topic_of(title: str) -> str | None:
    found = heading_topic(title.partition("(")[0].strip())
    return found[0] if found else None


def kind_of(topic: str | None) -> Kind:
    return _KINDS.get(topic or "", "other")


@dataclass
class Draft:
    name: str = ""
    headline: str | None = None
    contact: list[str] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def job(self) -> Job:
        self.jobs.append(Job(id=""))
        return self.jobs[-1]

    def section(self, title: str, kind: Kind | None = None) -> Section:
        """The section with that title, which is added if it is new."""
        title = one_line(title).rstrip(": ")
        for section in self.sections:
            if section.title.lower() == title.lower():
                return section
        self.sections.append(Section(kind=kind or kind_of(topic_of(title)), title=title, facts=[]))
        return self.sections[-1]

    def add(self, owner: Job | Section, text: str) -> None:
        if text := self.screened(text):
            owner.facts.append(Fact(id="", text=text))

    def unplaced(self, text: str) -> None:
        section = self.section("Other", "other")
        before = len(section.facts)
        self.add(section, text)
        if len(section.facts) > before:
            self.warnings.append(
                'Some lines fitted no section, and are in "Other". Move or delete them.'
            )

    def screened(self, text: str) -> str:
        """What a CV may keep of the text. The rest is named in a warning."""
        text = one_line(text)
        if is_instruction(text):
            self.leave_out(text, "it is an instruction to an AI")
            return ""
        if _ON_REQUEST.fullmatch(text):
            self.leave_out_referees()
            return ""
        text, personal = without_personal(text)
        for detail in personal:
            self.leave_out(detail, PERSONAL)
        return text if any(map(str.isalnum, text)) else ""

    def leave_out(self, text: str, reason: str) -> None:
        self.warnings.append(f'Left out "{one_line(text)}", because {reason}.')

    def leave_out_referees(self, lines: Sequence[str] = ()) -> None:
        """The lines are quoted, since the last section of a CV collects whatever follows it."""
        self.warnings.append("Left out your references. Give them when an employer asks.")
        if named := [line for line in lines if not _ON_REQUEST.fullmatch(line)]:
            self.leave_out(" / ".join(named), "it stands under your references")

    def finish(self) -> tuple[Facts, list[str]]:
        sections = [section for section in self.sections if section.facts]
        facts = Facts(
            name=one_line(self.name),
            contact=list(dict.fromkeys(filter(None, map(one_line, self.contact)))),
            headline=one_line(self.headline or "") or None,
            jobs=self.jobs,
            sections=sorted(sections, key=lambda section: section.kind != "summary"),
        )
        if not facts.name:
            raise UserError(
                'No name was found. Put your name alone on the first line, or under "name" in '
                "YAML or JSON, and try again."
            )
        if not any(facts.all()) and not any(job.title or job.employer for job in facts.jobs):
            raise UserError(
                "The profile holds no jobs, education or skills. Add yours, and try again."
            )
        # In the order of the CV, which opens with the summary.
        owners: list[Job | Section] = [one for one in facts.sections if one.kind == "summary"]
        owners += [*facts.jobs, *facts.sections[len(owners) :]]
        _number([fact for owner in owners for fact in owner.facts], "f")
        _number(facts.jobs, "j")
        return facts, list(dict.fromkeys([*self.warnings, *_doubts(facts)]))


def _number(items: list[Fact] | list[Job], letter: str) -> None:
    """Counts on from the highest id, as a gap may be a deleted fact that a CV still cites."""
    given = Counter(item.id for item in items if item.id)
    if repeated := [one for one, times in given.items() if times > 1]:
        raise UserError(
            f'The id "{repeated[0]}" is used more than once. Take it off all but one, and the '
            "others get new ids."
        )
    taken = (int(item.id[1:]) for item in items if re.fullmatch(rf"{letter}[0-9]+", item.id))
    numbers = count(max(taken, default=0) + 1)
    for item in items:
        item.id = item.id or f"{letter}{next(numbers)}"


def _doubts(facts: Facts) -> list[str]:
    doubts = []
    if not any("@" in item for item in facts.contact):
        doubts.append("No email address was found. Add one to your contact details.")
    for job in facts.jobs:
        parts = {"title": job.title, "employer": job.employer, "start date": job.start}
        name = f"Job {job.id} ({job.title or job.employer or 'unnamed'})"
        if missing := [part for part, value in parts.items() if not value]:
            doubts.append(f"{name} has no {' or '.join(missing)}. Add what is missing.")
        if job.start and job.end and job.end < job.start[: len(job.end)]:
            doubts.append(f"{name} ends before it starts. Check its dates.")
    return doubts
