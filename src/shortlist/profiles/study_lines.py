"""Takes one line of an education entry apart: degree, field, school, place and state."""

import re
from dataclasses import dataclass, field
from typing import Literal

from shortlist.profiles.blocks import Block, blank
from shortlist.profiles.dates import Dates
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.entry_lines import (
    Part,
    split_parts,
    take_places,
    without_dates,
    without_placeholder_places,
)
from shortlist.profiles.model import DegreeMention
from shortlist.profiles.places import is_place
from shortlist.profiles.roles import LIKELY, is_prose, is_school, is_subject, title_score
from shortlist.profiles.words import LINKING
from shortlist.text.negation import plain_negations
from shortlist.text.words import words_of

State = Literal["completed", "in_progress", "abandoned"]

_LEAD = re.compile(
    r"(?: ?\((?:hons|honou?rs|(?-i:[BMA][a-z]?\.?[A-Z][A-Za-z.]{0,4}))\.?\)| hons\b| degree\b)*"
    r"(?P<link> (?:of|in|en|em|în|de|di) |\s?[,:–—(-]\s?|\s)\s*(?:(?:major|majoring) in "
    r"|major: |including )?",
    re.I,
)
_PHRASE = re.compile(
    r"(?:(?! (?:from|at|with|and an?|or|in|then|while|and (?:have|am|\d))\b| [-–—] |  )"
    r"[^,;:|\t()\d•·–—\[])+"
)
_MAJOR = re.compile(
    r"(?i)\b(?:major(?:ed|ing)?|field of study|concentration)(?: in |: ?)([^,;|\t(]+)"
)
_REMARK = re.compile(
    r"(?i)\b(?:c?gpa|grade[sd]?|honou?rs|hons|laude|distinction|merit|class|dean|minor"
    r"|major|expected"
    r"|graduat\w+|progress|completed|awarded|earned|present|credits?|attended|anticipated"
    r"|time|online"
    r"|degree|certif\w+|licen\w+|training|course\w*|scholar\w*|award|pass|first|upper|level|held)\b"
)
_NAMED_SCHOOL = re.compile(
    r"(?:(?!(?:Attended|Studied|Graduated|Completed|Left|At|From)\b)[A-Z][\w.'’&-]* )"
    r"(?:(?:of|the|for|de|&|[A-Z][\w.'’&-]*) ){0,7}[A-Z][\w'’-]*"
)
_BEFORE_UNIVERSITY_OF = re.compile(r"(?i)(?!state |the )(\w+)(?: degree)? university of ")
_AFTER_SCHOOL = re.compile(r"(?i)\w (?:university|college)((?: \w+)+)$")
_ABANDONED = re.compile(
    r"(?i)\b(?:without (?:graduating|completing|finishing|an? |the )|(?:not|never) "
    r"(?:complete|finish|graduate|awarded|conferred)|incomplete|unfinished|dropped out|withdrew"
    r"|withdrawn|discontinued|abandoned|no (?:degree|diploma)|(?:course ?work|credits?|courses"
    r"|classes|hours|studies)(?: \w+)? towards?|some college|ABD\b|all but dissertation"
    r"|left (?:after|before|early|in \d)"
    r"|(?:years?|semesters?) of an? |abgebrochen|ohne abschluss)"
)
_IN_PROGRESS = re.compile(
    r"(?i)\b(?:in[ -]progress|expected|anticipated|projected|pursuing|currently|ongoing|enrolled"
    r"|candidate\b|studying|working towards?|completing|finishing|underway|pending|due \w+|exp\. "
    r"|will (?:graduate|complete|finish)|graduating|(?:final|first|second|third)[ -]year student"
    r"|en curso|en cours|in corso|voraussichtlich|în curs)"
)


@dataclass
class StudyLine:
    block: Block
    degrees: list[DegreeMention] = field(default_factory=list)
    schools: list[Part] = field(default_factory=list)
    places: list[Part] = field(default_factory=list)
    unknown: list[Part] = field(default_factory=list)  # Names that may be a school's: "MIT".
    subject: str | None = None


def read_study_line(block: Block) -> StudyLine:
    line = StudyLine(block, find_degrees(block.text, in_education=True))
    if len(block.text) > 1000:
        return line
    text = without_placeholder_places(block, without_dates(block), line.places)
    for degree in line.degrees:
        start = degree.span[0]
        # The words "High School" in "Larch High School diploma" belong to both.
        if degree.level == "secondary" and (name := re.search(r"(?:[A-Z]\w+ )+$", text[:start])):
            line.schools.append(Part(block, name.start(), start - 1, ""))
            start = name.start()
        text = blank(text, start, field_after(block, degree)[2], "\t")
    if major := _MAJOR.search(text):
        line.subject = major[1].strip(" .")
        text = blank(text, *major.span(), "\t")
    parts = take_places(split_parts(block, text), line.places)
    for part in parts:
        phrase = part.text
        if is_school(phrase) and not (part.town and line.schools):
            _add_school(line, part)
        elif part.town and (line.schools or line.unknown or not line.degrees):
            line.places.append(part)
        elif _REMARK.search(phrase) or is_prose(phrase) or title_score(phrase) >= LIKELY:
            continue
        elif _is_subject(phrase):
            if not block.bullet and phrase[-1] != "." and (len(parts) < 4 or line.degrees):
                line.subject = line.subject or phrase
        elif line.schools and part.before in (",", "at") and len(phrase.split()) < 3:
            line.places.append(part)  # A campus or a town.
        elif phrase[0].isupper() and len(phrase.split()) < 6 and ":" not in part.before:
            # Far into a long line, a name is more often a course or a tool than a school.
            line.unknown += [part] if part.start < 150 else []
    return line


def _add_school(line: StudyLine, part: Part) -> None:
    text = part.block.text[part.start : part.end]
    if (tail := _AFTER_SCHOOL.search(text)) and all(map(is_subject, words_of(tail[1]))):
        line.subject = line.subject or tail[1].strip()
        text, part.end = text[: tail.start(1)], part.start + tail.start(1)
    plain = all(word[0].isupper() or word in LINKING for word in text.split())
    if (plain or not text.isascii() or text.islower()) and not is_prose(text):
        if title_score(text) < 2.5:
            line.schools.append(part)
        return
    for name in _NAMED_SCHOOL.finditer(text):
        if is_school(name[0]):
            line.schools.append(
                Part(part.block, part.start + name.start(), part.start + name.end(), "")
            )


def _is_subject(text: str) -> bool:
    return any(map(is_subject, words_of(text))) and not is_school(text)


def field_after(block: Block, degree: DegreeMention) -> tuple[int, str | None, int]:
    """Where the degree's name ends, its field, and where that ends."""
    text = without_placeholder_places(block, block.text[: degree.span[1] + 200], [])
    for dates in block.dates:
        text = blank(text, dates.start, dates.end, "\t") if dates.end <= len(text) else text
    name_end = end = degree.span[1]
    subject = None
    for _ in range(2):  # "Master of Business Administration in Finance"
        lead = _LEAD.match(text, end)
        if not lead:
            break
        link = lead["link"].strip().lower()
        phrase = _PHRASE.match(text, lead.end())
        words = phrase[0].rstrip(" .") if phrase else ""
        if text[degree.span[0] : end].lower().endswith(" of") and not link:
            link = "of"
        sure = link.isalpha()
        if link in (":", "in") and (lone := _BEFORE_UNIVERSITY_OF.match(words)):
            words, sure = lone[1], True
        elif is_school(words):
            words = "" if link == "," and (subject or degree.field) else _before_school(words)
        sure = sure or (not link and words[:1].isupper() and not is_place(words))
        if not words or (_REMARK.search(words) and not link.isalpha()):
            break
        if not (_is_subject(words) or (sure and lead["link"] != "\t")) or find_degrees(words):
            break
        if subject and link not in ("in", ":", ",", "-", "–"):
            break
        if not link and words[0].islower() and len(words.split()) > 3:
            break
        subject, end = " ".join(words.split()), lead.end() + len(words)
        if link != "of":
            break
        name_end = end
    return name_end, subject, end


def _before_school(words: str) -> str:
    """The field in "Computer Science Lakeside University", where nothing separates the two."""
    tokens = words.split(" ")
    count = next(
        n
        for n, token in enumerate([*tokens, "?"])
        if not _is_subject(token) and token not in ("and", "&")
    )
    return " ".join(tokens[:count])


def study_state(texts: list[tuple[str, list[Dates]]]) -> tuple[State, str | None]:
    """The state and the last date, from the degree's own text and the notes that follow it."""
    dates = next((found for _, found in texts if found), [])
    ends = [d.last for d in dates if d.last]
    end = max(ends) if ends else None
    said = " ".join(text for n, (text, _) in enumerate(texts) if n == 0 or len(text) < 120)
    abandoned = _ABANDONED.search(plain_negations(said))
    # A longer note may be about something else: "Currently mentor for its alumni scheme".
    brief = (
        text for n, (text, found) in enumerate(texts) if n == 0 or found or len(text.split()) < 6
    )
    ongoing = end == "present" or _IN_PROGRESS.search(
        " ".join(brief).replace("without graduating", "")
    )
    state: State = "in_progress" if ongoing else "abandoned" if abandoned else "completed"
    return state, None if end == "present" else end
