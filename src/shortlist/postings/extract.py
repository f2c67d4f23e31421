"""Turns an advert, or a bare list of keywords, into a rubric."""

import re

from shortlist.documents.model import Document
from shortlist.errors import UserError
from shortlist.postings.boilerplate import is_notice
from shortlist.postings.collect import Collector
from shortlist.postings.cues import read_asks
from shortlist.postings.dimensions import dimension_of
from shortlist.postings.eligibility import labelled_condition
from shortlist.postings.guesses import settle_unknown
from shortlist.postings.keywords import read_keywords
from shortlist.postings.model import Requirement, Rubric
from shortlist.postings.patterns import expect
from shortlist.postings.protected import neutral_title
from shortlist.postings.rows import read_rows, sentences
from shortlist.postings.sections import ASKING, Section, read_sections
from shortlist.postings.stems import join_dependent
from shortlist.postings.tables import flatten_tables
from shortlist.postings.title import take_title
from shortlist.postings.wording import mentions_qualification

MAX_CHARACTERS = 100_000
_MAX_LINES = 3_000
_FEWEST_DUTIES = 5  # Fewer say too little about the job to rank anyone by.
_NO_MUST = "The posting has no must-haves, so every CV passes screening. Check that this is right."
_HIDDEN = "The posting has hidden text, which was left out."
_NOT_ENGLISH = (
    "The posting is not in English, and only English gets the full analysis. Check the "
    "requirements and their quotes."
)


def extract_rubric(document: Document) -> Rubric:
    """The requirements may be none. Raises a UserError for a posting that is over a limit."""
    if len(document.text) > MAX_CHARACTERS or len(document.lines) > _MAX_LINES:
        raise UserError(
            f"The posting is longer than {MAX_CHARACTERS:,} characters or {_MAX_LINES:,} lines. "
            "Check that this file is a single posting."
        )
    expect(document.text)
    found = Collector(english=document.language == "en")
    title = None
    warnings = list(document.warnings)
    if keywords := read_keywords(document):
        # A CV this short has lost something, but a list of keywords has not.
        warnings = [warning for warning in warnings if not warning.startswith("Very little text")]
        _read_keywords(keywords, found)
    else:
        title = _read_advert(document, found)
    musts = [must for _, must in found.requirements.values()]
    doubts = {
        _HIDDEN: document.hidden,
        _NOT_ENGLISH: not found.english,
        _NO_MUST: musts and not any(musts),
    }
    warnings += [warning for warning, applies in doubts.items() if applies] + found.warnings
    return Rubric(
        title=title,
        duties=list(dict.fromkeys(found.duties)),
        requirements=[
            Requirement(id=f"r{number}", text=text, must=must, dimension=dimension_of(text))
            for number, (text, must) in enumerate(found.requirements.values(), 1)
        ],
        eligibility=list({item.text: item for item in found.eligibility}.values()),
        warnings=list(dict.fromkeys(warnings)),
        language=document.language,
        posting=document.text,
    )


def _read_keywords(keywords: list[str], found: Collector) -> None:
    for keyword in keywords:
        if found.refuses(keyword):
            continue
        for ask in read_asks(keyword):
            # "Competitive advantage" and "Technical help" end like a cue, but are keywords.
            marked = re.search(r"(?i)prefer|desirable|optional|a plus|required|nice|\(", keyword)
            text, cue = (ask.text, ask.cue) if marked else (keyword, "none")
            if cue != "waived":
                add = found.add if " and " in text else found.keep
                add(text, must=cue != "nice")


def _read_advert(document: Document, found: Collector) -> str | None:
    rows, warnings = flatten_tables(read_rows(document))
    title, rows = take_title(rows)
    if title and found.refuses(title):
        title = neutral_title(title)
    sections = read_sections(rows)
    found.warnings += warnings + settle_unknown(sections, english=found.english)
    lists = [n for n, section in enumerate(sections) if section.kind == "must" and section.rows]
    for number, section in enumerate(sections):
        _read_section(section, found, list_ahead=bool(lists) and number < lists[-1])
    if not found.requirements and not lists:
        _guess(sections, found)
    return title


def _read_section(section: Section, found: Collector, *, list_ahead: bool) -> None:
    found.refuses(section.heading)
    rows, warnings = join_dependent(section.rows) if section.kind in ASKING else (section.rows, [])
    found.warnings += warnings
    for row in rows:
        for number, sentence in enumerate(sentences(row.text)):
            listed = bool(row.marker) and number == 0
            placed = found.sentence(sentence, section.kind, listed=listed, list_ahead=list_ahead)
            opens = listed or (number == 0 and row is section.rows[0])
            if section.kind == "conditions" and opens and not placed:
                found.eligibility.append(labelled_condition(section.heading, sentence))


def _guess(sections: list[Section], found: Collector) -> None:
    """The last resort, for an advert that has neither a list of requirements nor a cue."""
    rows = [(section.kind, row) for section in sections for row in section.rows]
    texts = [row.text for kind, row in rows if kind == "duties" and row.marker]
    source = "its duties stand in for them"
    if len(texts) < _FEWEST_DUTIES:
        if found.english:
            return
        prose = [text for kind, row in rows if kind == "unknown" for text in sentences(row.text)]
        texts = [text for text in prose if mentions_qualification(text)] or prose
        source = "its sentences stand in for them"
    for text in texts:
        sentence = next(sentences(text))
        if not (found.refuses(sentence) or is_notice(sentence)):
            found.keep(sentence.rstrip("."), must=True)
    found.warnings.append(
        f"The posting lists no requirements, so {source}. Few CVs will meet them all: "
        "write the real ones into a rubric file."
    )
