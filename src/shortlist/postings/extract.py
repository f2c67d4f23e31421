"""Turns an advert, or a bare list of keywords, into a rubric."""

from dataclasses import dataclass, field, replace

from shortlist.documents.model import Document
from shortlist.errors import UserError
from shortlist.postings.asks import ASKS, Found, found_in, tidied
from shortlist.postings.cues import read_cue
from shortlist.postings.keywords import read_keywords
from shortlist.postings.kinds import condition_kind, dimension_of, is_assumed, is_soft_trait
from shortlist.postings.languages import OWN_NAMES
from shortlist.postings.model import (
    MAX_REQUIREMENTS,
    ONLY_ASSUMED,
    TOO_MANY,
    EligibilityItem,
    Requirement,
    Rubric,
    has_only_assumed_musts,
)
from shortlist.postings.plain_lists import with_english_lists, with_foreign_lists
from shortlist.postings.protected import neutral_title, protected_warning, protected_words
from shortlist.postings.rows import read_rows, sentences_of
from shortlist.postings.stems import read_asks
from shortlist.postings.structure import capitalised
from shortlist.postings.tables import flatten_tables
from shortlist.postings.tagger.reading import Tagged, tag
from shortlist.postings.tagger.tags import Weight
from shortlist.postings.title import take_title
from shortlist.text.negation import negations
from shortlist.text.words import keys, unaccented, words_of

MAX_CHARACTERS = 100_000
_MAX_LINES = 3_000
_MAY_ASK = 0.25  # From this chance, a person is told of a sentence that was left out.
_MOST_GUESSES = 12

_TOO_LONG = (
    f"The posting is longer than {MAX_CHARACTERS:,} characters or {_MAX_LINES:,} lines or "
    "sentences. Check that this file is a single posting."
)
_NO_MUST = "The posting has no must-haves, so every CV passes screening. Check that this is right."
_HIDDEN = "The posting has hidden text, which was left out."
_NOT_ENGLISH = (
    "The posting is not in English, so every verdict on a CV is marked as unsure. Check the "
    "requirements and their quotes."
)
_UNKNOWN_LANGUAGE = (
    "The posting is in a language that Shortlist cannot read, so its lines stand in as "
    "nice-to-haves. Remove those that ask for nothing, and mark the must-haves."
)
_FROM_DUTIES = (
    "The posting lists no requirements, so its duties stand in for them, as nice-to-haves. "
    "Add the must-haves."
)
_FROM_TITLE = (
    "The posting lists neither requirements nor duties, so its title stands in for them. "
    "Add the real ones."
)


@dataclass
class _Reading:
    title: str | None = None
    found: list[Found] = field(default_factory=list)
    duties: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_guessed: bool = False  # A warning says so, and that there is no must-have.


def extract_rubric(document: Document) -> Rubric:
    """It has no requirements if the text holds no job. Raises a UserError if it is over a limit."""
    if len(document.text) > MAX_CHARACTERS or len(document.lines) > _MAX_LINES:
        raise UserError(_TOO_LONG)
    warnings = list(document.warnings)
    rows, table_warnings = flatten_tables(read_rows(document))
    sentences = sentences_of(rows)
    if len(sentences) > _MAX_LINES:
        raise UserError(_TOO_LONG)
    tagged = tag(sentences)
    if keywords := read_keywords(document, tagged):
        reading = _read_keywords(keywords)
    else:
        reading = _read_advert(tagged, document.language)
        warnings += table_warnings
    # A CV this short has lost something, but a posting may well be.
    warnings = [warning for warning in warnings if not warning.startswith("Very little text")]
    requirements = _requirements(reading.found, document.language)
    if document.hidden:
        warnings.append(_HIDDEN)
    if document.language != "en" and document.language in OWN_NAMES:
        warnings.append(_NOT_ENGLISH)
    if requirements and not reading.is_guessed and not any(one.must for one in requirements):
        warnings.append(_NO_MUST)
    if has_only_assumed_musts(requirements):
        warnings.append(ONLY_ASSUMED)
    conditions = (capitalised(one.text) for one in reading.found if one.weight == "condition")
    return Rubric(
        title=reading.title,
        duties=list(dict.fromkeys(reading.duties)),
        requirements=requirements,
        eligibility=[
            EligibilityItem(kind=condition_kind(text), text=text)
            for text in list(dict.fromkeys(filter(None, conditions)))[:MAX_REQUIREMENTS]
        ],
        warnings=list(dict.fromkeys(warnings + reading.warnings)),
        language=document.language,
        posting=document.text,  # Unaltered: a public description and a seeker's id are made of it.
    )


def _read_keywords(keywords: list[str]) -> _Reading:
    reading = _Reading()
    for keyword in keywords:
        if protected_words(keyword):
            reading.warnings.append(protected_warning(keyword))
        elif not (cued := read_cue(keyword)).waived:
            weight: Weight = "nice" if cued.must is False else "must"
            reading.found.append(Found(cued.text, weight, keyword, False))
    return reading


def _read_advert(sentences: list[Tagged], language: str) -> _Reading:
    title, sentences = take_title(sentences)
    refused = [
        text for text in [title or "", *(one.text for one in sentences)] if protected_words(text)
    ]
    sentences = [one for one in sentences if one.text not in refused]
    reading = _Reading(
        title and neutral_title(title), warnings=list(map(protected_warning, refused))
    )
    if language not in OWN_NAMES:
        listed = [one for one in sentences if one.sentence.marker] or sentences
        likely = [one for one in listed if one.likeliest in ("must", "nice", "duty")]
        return _guessed(reading, [one.text for one in likely or listed], _UNKNOWN_LANGUAGE)

    if language == "en":
        reading.found = read_asks(with_english_lists(sentences))
    else:
        sentences = with_foreign_lists(sentences)
        reading.found = [found for one in sentences for found in _foreign_asks(one)]
    reading.found = [replace(one, text=capitalised(one.text)) for one in reading.found]
    used = {line for one in reading.found for line in one.source.split("\n")}
    unused = [one for one in sentences if one.text not in used]
    others = [one for one in unused if one.asking < ASKS]
    has_asks = bool(_requirements(reading.found, language))
    reading.duties = [one.text for one in others if one.likeliest == "duty"]
    reading.found += [
        Found(tidied(one.text), "condition", one.text, False)
        for one in others
        if one.likeliest == "condition"
    ]
    reading.warnings += [
        f'"{one.text}" was not taken for a requirement. If it is one, add it.'
        for one in unused
        if _may_ask(one)
    ]
    if has_asks:
        return reading
    if reading.duties:
        bulleted = [one.text for one in others if one.likeliest == "duty" and one.sentence.marker]
        return _guessed(reading, bulleted or reading.duties, _FROM_DUTIES)
    if reading.title and others:
        return _guessed(reading, [reading.title], _FROM_TITLE)
    return reading


def _foreign_asks(one: Tagged) -> list[Found]:
    """The tagger knows these languages less well, so what may be asked is kept as a guess."""
    if one.asking >= ASKS:
        return found_in(one, english=False)
    if not _may_ask(one):
        return []
    return [replace(found, weight="nice") for found in found_in(one, english=False)]


def _may_ask(unused: Tagged) -> bool:
    if unused.asking < ASKS:
        return unused.asking >= _MAY_ASK and unused.likeliest not in ("heading", "condition")
    # Two negations ask for something: "Applicants without a licence will not be considered".
    is_negated = len(negations(unused.text)) == 1 or read_cue(tidied(unused.text)).waived
    is_soft = bool(unused.asks) and all(is_soft_trait(ask.text) for ask in unused.asks)
    only_links = unused.text.endswith(":") or words_of(unused.text) == ("or",)
    return not (is_negated or is_soft or only_links)


def _guessed(reading: _Reading, texts: list[str], warning: str) -> _Reading:
    """No must-have is made from a guess."""
    for text in texts[:_MOST_GUESSES]:
        reading.found.append(Found(capitalised(tidied(text)), "nice", text, True))
    reading.warnings.append(warning)
    reading.is_guessed = True
    return reading


def _requirements(found: list[Found], language: str) -> list[Requirement]:
    """An advert often says a thing twice, and then its weightier saying counts."""
    distinct: dict[frozenset[str], Found] = {}
    for one in found:
        if one.weight == "condition" or not words_of(one.text):
            continue
        same = frozenset(keys(one.text) or [unaccented(one.text)])
        earlier = distinct.setdefault(same, one)
        if (one.weight == "must", not one.doubtful) > (
            earlier.weight == "must",
            not earlier.doubtful,
        ):
            distinct[same] = one
    if len(distinct) > MAX_REQUIREMENTS:
        raise UserError(TOO_MANY)
    return [
        Requirement(
            id=f"r{number}",
            text=one.text,
            must=one.weight == "must",
            dimension=dimension_of(one.text),
            assumed=is_assumed(one.text, language),
            source=one.source,
            doubtful=one.doubtful,
        )
        for number, one in enumerate(distinct.values(), 1)
    ]
