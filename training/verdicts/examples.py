"""The pairs of a requirement and a line that the judge learns from, each source in its own way."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from shortlist.matching import skills
from shortlist.matching.education import LEVELS, Degree
from shortlist.matching.evidence import Evidence
from shortlist.matching.needs import years_subject
from shortlist.matching.showing.inputs import PLACES, Line, Place
from shortlist.matching.states import StateLicence
from shortlist.matching.years import Years
from shortlist.postings.years import years_asked
from training.verdicts.labels import (
    FOLDER,
    Ask,
    applications,
    evidence_of,
    passages_at,
    skills_asked,
)

LABELS = "ypdhon"  # In the order of `Chances`.
_PLACES: dict[str, Place] = dict(zip("wtsuelfa", PLACES, strict=True))
_SECTIONS: dict[str, Place] = {
    "skills": "list",
    "languages": "list",
    "header": "summary",
    "summary": "summary",
    "objective": "summary",
    "education": "education",
    "licences": "licence",
}
_ASKED_AS = {
    "tool": "X|X|Experience with X|Proficient in X|Knowledge of X|Strong X skills|X or Z|Z or X"
    "|Experience: X|Hands-on experience with X or similar|Familiarity with tools such as Z and X",
    "work": "X|X|Experience in X|Experience of X|Knowledge of X|Proven X experience|X or Z"
    "|Experience: X|A background in Z or X",
    "licence": "X|Valid X|Current X|Hold a valid X|X or Z|X or equivalent",
    "language": "X|Fluent X|Fluency in X|Able to speak X|Good spoken and written X|X or Z",
}
_SLIPS = {
    "a": ["", ""],
    "an": ["", "a"],
    "the": ["", ""],
    "in": ["on", "at"],
    "on": ["in"],
    "at": ["in"],
    "for": ["of", "to"],
    "with": ["of", "in"],
    "have": ["has", "am having"],
    "was": ["am"],
    "used": ["use", "was using"],
    "worked": ["work", "was working"],
    "managed": ["manage", "was manage"],
    "experience": ["experiences"],
    "knowledge": ["knowledges"],
    "years": ["year"],
}


class Example(NamedTuple):
    asked: str
    line: Line
    labels: str  # Several share the target equally: "ynn" is one third yes.


def from_cvs(data: Path, dice: random.Random) -> Iterator[Example]:
    for application in applications(data, "fit"):
        for ask, need, evidence in application.needs():
            need = need.licence if isinstance(need, StateLicence) else need
            if ask.verdict == "?":
                continue
            if isinstance(need, skills.Skill):
                yield from _of_skill(ask, need, evidence, dice)
            elif isinstance(need, Years) and need.subject:
                yield from _of_years(ask, need, evidence, dice)
            elif isinstance(need, Degree) and need.fields.named:
                yield from _of_degree(ask, need, evidence)


def _of_skill(
    ask: Ask, skill: skills.Skill, evidence: Evidence, dice: random.Random
) -> Iterator[Example]:
    """The lines that the product would read, and one of those that it would miss."""
    excerpts = skill.excerpts(evidence)
    found = excerpts.likeliest(*skills.SEARCH)
    missed = sorted(ask.shown_by - {excerpt.passage for excerpt in found})
    short = [number for number in missed if len(evidence.keys[number]) < 25]
    found += [excerpts.at(dice.choice(short))] if short and dice.random() < 0.6 else []
    for rank, excerpt in enumerate(found):
        if excerpt.passage in ask.shown_by:
            yield Example(skill.asked, excerpt.line, "y")
        elif excerpt.passage in ask.partly_by:
            yield Example(skill.asked, excerpt.line, "p")
        elif ask.verdict == "y":  # At most six lines were listed, so this one may show it too.
            if len(ask.shown_by) < 3 and excerpt.coverage < 0.4:
                yield Example(skill.asked, excerpt.line, "nnnp")
        elif rank < 2 or dice.random() < 0.35:
            yield Example(skill.asked, excerpt.line, "n")


def _of_years(ask: Ask, years: Years, evidence: Evidence, dice: random.Random) -> Iterator[Example]:
    asked = years.subject.asked
    for job, (title, lines, likeness) in years.excerpts(evidence).items():
        for excerpt in title:
            if job not in ask.jobs:
                yield Example(asked, excerpt.line, "n")
            elif likeness > 0.4:  # Otherwise it may count for its duties alone.
                yield Example(asked, excerpt.line, "yyyp")
        for excerpt in lines:
            if excerpt.passage in ask.shown_by and job in ask.jobs:
                yield Example(asked, excerpt.line, "y")
            elif job not in ask.jobs and dice.random() < 0.35:
                is_listed = excerpt.passage in ask.shown_by | ask.partly_by
                yield Example(asked, excerpt.line, "p" if is_listed else "n")


def _of_degree(ask: Ask, degree: Degree, evidence: Evidence) -> Iterator[Example]:
    listed = [evidence.passages[number].span for number in ask.shown_by]
    for entry in evidence.parsed.education:
        if entry.field and entry.level and LEVELS.index(entry.level) >= LEVELS.index(degree.level):
            if ask.verdict != "y":
                yield Example(degree.fields.text, Line(entry.field, "field"), "nnp")
            elif any(start <= entry.span[0] < end for start, end in listed):
                yield Example(degree.fields.text, Line(entry.field, "field"), "y")


def from_unsure(data: Path) -> Iterator[Example]:
    """Those that the judge was unsure of after its first pass."""
    asked = skills_asked(data)
    for row in (FOLDER / "unsure.jsonl").read_text("utf-8").splitlines():
        advert, number, name, start, label = json.loads(row)
        if skill := asked.get((advert, number)):
            evidence = evidence_of(data, name)
            for passage in passages_at(evidence, [start]):
                yield Example(skill.asked, skill.excerpts(evidence).at(passage).line, label)


def from_pairs(data: Path, dice: random.Random) -> Iterator[Example]:
    labels = {"yes": "y", "near": "ppn", "no": "n"}
    for row in map(json.loads, (data / "pairs/pairs.jsonl").read_text("utf-8").splitlines()):
        for line in row["lines"]:
            if len(line["text"].split()) < 45 and (line["label"] != "no" or dice.random() < 0.5):
                said = Line(line["text"], _SECTIONS.get(line["section"], "work"))
                yield Example(_as_asked(row["requirement"]), said, labels[line["label"]])


def from_written(names: str) -> Iterator[Example]:
    for file in sorted((FOLDER / "written").glob(f"{names}.txt")):
        for row in filter(None, file.read_text("utf-8").splitlines()):
            if row.startswith("# "):
                asked = _as_asked(row[2:])
            else:
                yield Example(asked, Line(row[3:], _PLACES[row[1]]), row[0])


def from_frames(times: int, dice: random.Random) -> Iterator[Example]:
    """The same stance on many subjects, so that the judge learns the one apart from the other."""
    fillers = defaultdict(list)
    for row in (FOLDER / "written/fillers.tsv").read_text("utf-8").splitlines():
        kind, filler = row.split("\t")
        fillers[kind].append(filler)
    for row in (FOLDER / "written/frames.list").read_text("utf-8").splitlines() * times:
        kind = re.search(r"\{(tool|work|licence|language)\}", row)[1]
        own, other, third, absent = dice.sample(fillers[kind], 4)
        label, text = row[0], row[3:].replace(f"{{{kind}}}", own).replace("{other}", other)
        if own.lower() in text.lower() and row[1] != "a" and dice.random() < 0.08:
            label, own = "n", absent
        names = {"X": own, "Z": third}
        pieces = re.split("([XZ])", dice.choice(_ASKED_AS[kind].split("|")))
        asked = "".join(names.get(piece, piece) for piece in pieces)
        yield Example(asked, Line(text, _PLACES[row[1]]), label)


def in_other_hands(example: Example, dice: random.Random) -> Example:
    """Now and then as a learner of English would write it, so that fluency tells nothing."""
    if dice.random() > 0.1:
        return example
    words = example.line.text.split()
    slipped = (dice.choice([word, *_SLIPS.get(word.lower(), [])]) for word in words)
    return example._replace(line=example.line._replace(text=" ".join(slipped)))


def _as_asked(requirement: str) -> str:
    years = years_asked(requirement)
    return years_subject(years[1]) if years else requirement
