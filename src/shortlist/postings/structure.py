"""The parts of a requirement. They follow from its text, so an edit never leaves one stale."""

import re
from dataclasses import dataclass
from functools import lru_cache

from shortlist.postings.kinds import names_credential
from shortlist.postings.languages import OF_A_LANGUAGE
from shortlist.postings.patterns import NOT_THE_ROOM, phrases
from shortlist.postings.tagger.phrase_model import subject_span
from shortlist.postings.years import years_asked
from shortlist.text.words import unaccented

ROUTES = "; or "  # Stands between whole ways to qualify.
_LONGEST_LABEL = 60
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_CHOICE = re.compile(
    r"(?P<lead>.*?)\b(?:at least |any |a minimum of )?(?P<count>one|two|three|four|five|[1-5])"
    r"(?: \(\d\))?(?: or more)? of"
    r"(?: (?:the following|these)(?P<kind>[^:,]{0,40}):| the following| these|:)?"
    r" (?!which|them|those|the |our |your )(?P<options>.+)",
    re.IGNORECASE,
)
_LEADS_ON = re.compile(r"(?i)\b(?:in|of|with|using|as|on|for|from) $")
_PAPER = re.compile(r"(?i)\b(certificat(?:e|ion)|licen[cs]e|degree)s\b")
_LEVELS = {
    "basic": phrases("(?<!visual )basic(?! life| first)|elementary(?! school| educ)"),
    "conversational": phrases("conversational"),
    "intermediate": phrases("intermediate"),
    "advanced": phrases("advanced(?! degree| diploma| cardi| life| practice| cert)"),
    "fluent": phrases("fluent(?:ly)?|fluency"),
    "expert": phrases("expert(?![- ]witness)"),
}
_LANGUAGE_GRADE = re.compile(r"\b[ABC][12]\b")
_EXAMPLES = re.compile(
    r"\b(?:such as|e\.?g\b\.?|for example|for instance|like|including|i\.e\.)[,:]? ([^()]+)", re.I
)
_BRACKET = re.compile(r"\(([^()]+)\)")
_ONLY_MANNER = phrases(r"""
    (?:(?:both|written|verbal|oral|spoken|writing|speaking|reading|read|write|speak|listening\
        |and|or|in|level|min(?:imum)?|\d+\+?|years?)\W*)+
""")
_OR = re.compile(rf",? (?:and/)?{NOT_THE_ROOM}or (?!above|higher|more|better|later)", re.IGNORECASE)
_SLASH = re.compile(r"(?<=[\w+#]{2}) ?/ ?(?=[\w.]{2})")
_LIST = re.compile(r"[,;]? (?:and/or|and|or|&) |[,;] ", re.IGNORECASE)
_NOUN_OF_AN_ADJECTIVE = re.compile(r"(?<=[a-z]{3}(?:al|ic|ve)) (?:skills|abilit(?:y|ies))")
_OR_ANOTHER_NAME = re.compile(r"(?:,(?: [A-Z][\w+#.]*)+)*,? or(?: [A-Z][\w+#.]*)+")
_NAMES_NOTHING = re.compile(r"(?i)etc\.?|others?|more|similar|equivalent|related|so on")


@dataclass(frozen=True)
class Structure:
    label: str
    subject: str
    alternatives: tuple[str, ...]
    needed: int  # How many of the alternatives.
    examples: tuple[str, ...]
    level: str | None
    years: float | None


@lru_cache(maxsize=4096)
def structure_of(text: str) -> Structure:
    text = " ".join(text.split())
    asked = years_asked(text)
    years, level = asked[0] if asked else None, _level(text)
    if choice := _choice(text):
        subject = choice["options"]
        label = _label(f"{choice['count']} of {subject}", level, years)
        return Structure(label, subject, _items(subject), _needed(choice), (), level, years)
    if ROUTES in text:
        routes = tuple(text.split(ROUTES))
        parts = list(map(structure_of, routes))
        label = _shortened(" or ".join(part.label for part in parts))
        return Structure(
            label, " or ".join(part.subject for part in parts), routes, 1, (), None, None
        )
    subject = _subject(text)
    label = _label(subject, level, years)
    return Structure(label, subject, _alternatives(subject), 1, _examples(text), level, years)


def whole_options(text: str) -> list[str]:
    """Each alternative with the words that all share: "five years in Go", for "Go"."""
    text = " ".join(text.split())
    options = structure_of(text).alternatives
    if not (choice := _choice(text)):
        return list(options)
    lead = choice["lead"] if _LEADS_ON.search(choice["lead"]) else ""
    paper = _PAPER.search(choice["kind"] or "")  # "Two of the following certificates:"
    tail = f" {paper[1]}" if paper else ""
    return [f"{lead}{option}{tail}" for option in options]


def _choice(text: str) -> re.Match[str] | None:
    found = _CHOICE.match(text)
    if not found or len(_items(found["options"])) <= _needed(found):
        return None
    if ROUTES not in text:
        return found
    # "Two of: A; B; or C" is one choice. In "Two of A, B and C; or D", it is only the first route.
    first = text.partition(ROUTES)[0]
    if ROUTES in found["lead"] or ("; " not in first and _choice(first)):
        return None
    return found if "; " in first or ":" in first else None


def _needed(choice: re.Match[str]) -> int:
    return _COUNTS.get(choice["count"].lower()) or int(choice["count"])


def _subject(text: str) -> str:
    start, end = subject_span(text)
    if rest := _NOUN_OF_AN_ADJECTIVE.match(text, end) or _OR_ANOTHER_NAME.match(text, end):
        end = rest.end()
    subject = text[start:end].strip(" ,;:/")
    is_whole = subject.count("(") == subject.count(")") and any(map(str.isalpha, subject))
    return subject if is_whole else text


def _level(text: str) -> str | None:
    """The lowest that is named, since "intermediate to advanced" accepts it."""
    named = next((level for level, words in _LEVELS.items() if words.search(text)), None)
    grade = _LANGUAGE_GRADE.search(text)
    if grade and OF_A_LANGUAGE.search(unaccented(text)) and not names_credential(text):
        return grade[0]
    return named


def _alternatives(subject: str) -> tuple[str, ...]:
    bare = _BRACKET.sub("", _EXAMPLES.split(subject)[0])
    if _OR.search(bare):
        options = _items(_OR.sub(", ", bare), re.compile(", "))
    else:
        options = () if "," in bare else _items(bare, _SLASH)
    return options if len(options) > 1 else ()


def _examples(text: str) -> tuple[str, ...]:
    lists = _EXAMPLES.findall(text) or [
        inside for inside in _BRACKET.findall(text) if not _ONLY_MANNER.fullmatch(inside)
    ]
    return tuple(item for listed in lists for item in _items(listed))


def _items(listed: str, between: re.Pattern[str] = _LIST) -> tuple[str, ...]:
    if between is _LIST and "; " in listed:
        between = re.compile(r"; (?:and |or )?")
    items = (item.strip(" ,.;") for item in between.split(listed))
    return tuple(item for item in items if item and not _NAMES_NOTHING.fullmatch(item))


def _label(subject: str, level: str | None, years: float | None) -> str:
    notes = []
    if level and _level(subject) != level:
        notes.append(level)
    if years and not years_asked(subject):
        notes.append(f"{years:g}+ years" if years == int(years) else f"{years * 12:g}+ months")
    label = _shortened(capitalised(subject))
    return f"{label} ({', '.join(notes)})" if notes else label


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST_LABEL:
        return text
    return text[:_LONGEST_LABEL].rsplit(" ", 1)[0].rstrip(" ,;/") + "…"


def capitalised(text: str) -> str:
    """A name such as "iOS" keeps its first letter."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text
