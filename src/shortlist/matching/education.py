"""Judges a degree: its level, its field, and whether it was finished."""

import re
from dataclasses import dataclass
from datetime import date
from typing import get_args

from shortlist.matching import levels
from shortlist.matching.evidence import Evidence
from shortlist.matching.fields import Fields
from shortlist.matching.finding import Finding, best
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.model import EducationEntry, Level
from shortlist.profiles.periods import is_past

LEVELS: tuple[Level, ...] = get_args(Level)
IN_THE_FIELD = 0.5
MOST_ENTRIES = 20

_FIELDS_START = re.compile(r"\b(?:in|of|field:|major:)\s(?!science in|arts in)", re.IGNORECASE)
_GRADE = re.compile(r"\blevel \d\b", re.IGNORECASE)
_FIELDS_END = re.compile(
    r"\b(?:from|with|plus|ideally|preferably|equivalent(?! field| subject| discipline)"
    r"|or higher|or above)\b|\d",
    re.IGNORECASE,
)


def is_ahead(entry: EducationEntry, as_of: date) -> bool:
    end = entry.end
    return bool(end and not is_past(end, as_of) and end != f"{as_of:%Y-%m}"[: len(end)])


@dataclass(eq=False)
class Degree:
    level: Level
    fields: Fields
    grade: levels.Level  # A vocational qualification's own level, as in "NVQ Level 3".

    @classmethod
    def asked_in(cls, text: str) -> "Degree | None":
        mentions, grade = find_degrees(text), levels.Level.asked_in(text)
        if not mentions:
            bare = re.search(r"\bdegree\b(?! of)", text, re.IGNORECASE)  # "A culinary degree"
            return bare and cls("associate", Fields(text.replace(bare[0], "")), grade)
        level = min((mention.level for mention in mentions), key=LEVELS.index)
        if level == "secondary":
            return cls(level, Fields(""), grade)
        rest = _FIELDS_END.split(_GRADE.sub("", text[mentions[-1].span[1] :]))[0]
        start = _FIELDS_START.search(rest)
        named = rest[start.end() :] if start else ""
        if not named and all(mention.field for mention in mentions):
            named = " or ".join(str(mention.field) for mention in mentions) + " " + rest
        elif not named:  # "Accounting degree"
            named = text[: mentions[0].span[0]]
        return cls(level, Fields(named.strip(" ,.;")), grade)

    def judge(self, evidence: Evidence) -> Finding:
        entries = [entry for entry in evidence.parsed.education if entry.level][:MOST_ENTRIES]
        unstated = Finding("not_stated", "The CV names no such qualification.")
        found = best(unstated, *(self._entry(entry, evidence) for entry in entries))
        for entry in evidence.parsed.education:
            if not entry.level and evidence.is_correction(entry.span) and found.status != "partial":
                return Finding("not_met", "No qualification was completed.", [entry.span])
        unnamed = [
            entry.span
            for entry in evidence.parsed.education
            if not entry.level and "univers" in (entry.institution or "").lower()
        ]
        if found.status == "not_met" and unnamed:
            reason = "The CV names a university, but not the qualification."
            return Finding("not_stated", reason, unnamed[:1])
        return found

    def _entry(self, entry: EducationEntry, evidence: Evidence) -> Finding:
        assert entry.level
        spans = [entry.span]
        short = LEVELS.index(self.level) - LEVELS.index(entry.level)
        studied = entry.field
        if entry.level == "vocational":  # "NVQ Level 3 in Care" is parsed no further than "NVQ".
            spans = [evidence.passage_at(entry.span)]
            studied = studied or evidence.masked(spans[0])
        if short > 0 or (not short and self.grade.is_missed_by(evidence.masked(spans[0]))):
            reason = "The highest qualification shown is of a lower level."
            return Finding("not_met", reason, spans, 1 / (max(short, 1) + 1))
        # Nobody is admitted to a higher course without finishing school.
        if not (self.level == "secondary" and short < -1):
            if entry.state == "abandoned":
                return Finding("not_met", "The course was not finished.", spans, 0.5)
            if entry.state == "in_progress" or is_ahead(entry, evidence.as_of):
                return Finding("partial", "The course is not finished yet.", spans, 0)
        if not self.fields.named:
            return Finding("met", "Holds this level or a higher one.", spans, 1)
        if not studied:
            return Finding("partial", "The level is right, but no field is named.", spans, 0.5)
        field = self.fields.judge(studied)
        if field.shows > IN_THE_FIELD:
            reason = "Holds this level or a higher one, in the field."
            return Finding("met", reason, spans, 1, confidence=field.shows)
        near = field.shows + field.partly
        reason = (
            f"The level is right, but in {'a neighbouring' if near > 0.5 else 'another'} field."
        )
        return Finding("partial", reason, spans, near, confidence=1 - field.shows)
