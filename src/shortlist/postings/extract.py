"""Turns an advert, or a bare list of keywords, into a rubric."""

import re

from shortlist.documents.model import Document
from shortlist.errors import UserError
from shortlist.postings.collect import Collector
from shortlist.postings.cues import read_asks
from shortlist.postings.dimensions import dimension_of
from shortlist.postings.eligibility import labelled_condition
from shortlist.postings.keywords import read_keywords
from shortlist.postings.model import Requirement, Rubric
from shortlist.postings.protected import neutral_title
from shortlist.postings.rows import read_rows, sentences
from shortlist.postings.sections import ASKING, Section, read_sections, settle_unknown
from shortlist.postings.stems import join_dependent
from shortlist.postings.tables import flatten_tables
from shortlist.postings.title import take_title
from shortlist.postings.wording import mentions_qualification

MAX_CHARACTERS = 100_000
_NOT_ENGLISH = (
    "The posting is not in English, and only English gets the full analysis. Check the "
    "requirements and their quotes."
)


def extract_rubric(document: Document) -> Rubric:
    """The requirements may be none. Raises a UserError for a posting that is over a limit."""
    if len(document.text) > MAX_CHARACTERS:
        raise UserError(
            f"The posting is longer than {MAX_CHARACTERS:,} characters. Check that this file is a "
            "single posting."
        )
    found = Collector(english=document.language == "en")
    title = None
    if keywords := read_keywords(document):
        _read_keywords(keywords, found)
    else:
        title = _read_advert(document, found)
    warnings = [*document.warnings, *[_NOT_ENGLISH] * (not found.english), *found.warnings]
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
    found.warnings += warnings + settle_unknown(sections)
    has_list = any(section.kind == "must" for section in sections)
    for section in sections:
        found.refuses(section.heading)
        for row in join_dependent(section.rows) if section.kind in ASKING else section.rows:
            for number, sentence in enumerate(sentences(row.text)):
                listed = bool(row.marker) and number == 0
                placed = found.sentence(sentence, section.kind, listed=listed, has_list=has_list)
                opens = number == 0 and (row.marker or row is section.rows[0])
                if section.kind == "conditions" and opens and not placed:
                    found.eligibility.append(labelled_condition(section.heading, sentence))
    if not found.requirements:
        _guess(sections, found)
    return title


def _guess(sections: list[Section], found: Collector) -> None:
    """The last resort, for an advert with neither a list nor a cue."""
    texts = [
        sentence
        for section in sections
        if section.kind == "unknown"
        for row in section.rows
        for sentence in sentences(row.text)
        if not found.refuses(sentence)
    ]
    if found.english:
        texts = [t for t in texts if len(t.split()) < 9 and not re.search(r"(?i)\b(?:we|our)\b", t)]
    likely = [text for text in texts if mentions_qualification(text)]
    for text in likely if likely or found.english else texts:
        for ask in read_asks(text):
            if ask.cue != "waived":
                found.add(ask.text, must=True)
    if found.requirements:
        found.warnings.append(
            "The posting has no list of requirements, so they were guessed from its sentences. "
            "Check them."
        )
