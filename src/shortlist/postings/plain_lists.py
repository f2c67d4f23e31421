"""A heading such as "Requirements" says exactly what its list is, however odd an item looks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from shortlist.postings import languages
from shortlist.postings.asks import ASKS, SURE, tidied
from shortlist.postings.patterns import either
from shortlist.postings.tagger.reading import Ask, Tagged
from shortlist.postings.tagger.tags import CLASSES, Class
from shortlist.text.negation import has_negation
from shortlist.text.words import unaccented

_ENGLISH: dict[Class, str] = {
    "must": either(
        "requirements|qualifications|essential|required|must[- ]haves?|about you|your profile"
    ),
    "nice": either("nice[- ]to[- ]haves?|desirable|preferred"),
}
_FOREIGN: dict[Class, str] = {
    "nice": languages.NICE_HEADING,
    "must": rf"(?:\w+ )?{languages.MUST_HEADING}",
    "duty": rf"(?:\w+ )?{languages.DUTIES_HEADING}",
    "other": rf"(?:\w+ )?{languages.OFFER_HEADING}",
}
_MOST_WORDS = 4  # The tagger has little to go on in so few.
_OF_THE_EMPLOYER = re.compile(r"(?i)\b(?:we|our)\b")


def with_english_lists(sentences: list[Tagged]) -> list[Tagged]:
    """Short items that the tagger passed over become asks."""
    return [
        _as(listed, one) if listed and _is_passed_over(one) else one
        for one, listed in _under(_ENGLISH, sentences)
    ]


def with_foreign_lists(sentences: list[Tagged]) -> list[Tagged]:
    """The tagger knows these languages less well, so the heading outranks it."""
    return [
        _as(listed, one) if listed and one.likeliest != "condition" else one
        for one, listed in _under(_FOREIGN, sentences)
    ]


def _under(
    headings: dict[Class, str], sentences: list[Tagged]
) -> Iterator[tuple[Tagged, Class | None]]:
    """Each sentence, with what its list is if it is an item under one of the headings."""
    listed: Class | None = None
    for above, one in zip([None, *sentences], sentences, strict=False):
        is_item = bool(one.sentence.marker) and not one.text.endswith(":")
        if not (is_item or one.sentence.runs_on):
            bare = unaccented(tidied(one.text))
            named = next((name for name in headings if re.fullmatch(headings[name], bare)), None)
            # "Education:" may stand right under "Desirable".
            is_subheading = above and above.likeliest == one.likeliest == "heading"
            listed = named or (listed if is_subheading else None)
        yield one, listed if is_item else None


def _is_passed_over(item: Tagged) -> bool:
    is_other = item.chances["condition"] + item.chances["heading"] > 0.5
    says_more = has_negation(item.text) or _OF_THE_EMPLOYER.search(item.text)
    is_short = len(item.text.split()) <= _MOST_WORDS
    return item.asking < ASKS and is_short and not (is_other or says_more)


def _as(listed: Class, item: Tagged) -> Tagged:
    chances = dict.fromkeys(CLASSES, 0.0) | {"other": 1 - SURE, listed: SURE}
    whole = Ask(item.text, "nice" if listed == "nice" else "must", 1, 0, len(item.text))
    return replace(item, chances=chances, asks=[whole])
