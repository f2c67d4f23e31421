"""Which requirement someone means by a few words. In doubt, it asks."""

import re

from rapidfuzz import fuzz

from shortlist.errors import UserError
from shortlist.hiring.jobs.rubric_edit import Asked
from shortlist.matching.corrections import same_requirement
from shortlist.matching.terms import FRAMING, TermMaker
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.matching.weights import zipf
from shortlist.postings.years import years_asked
from shortlist.text.words import keys, plain_words

_YEARS = re.compile(r"(?i)(?:the )?(?:number of )?years(?: of)?(?: experience)?")


def known_name(words: str) -> str | None:
    """The vocabulary's spelling, for a term as someone typed it."""
    vocabulary = load_vocabulary()
    terms = (pair for key in keys(words) for pair in vocabulary.starting_with(key))
    entry = next((entry for term, entry in terms if term.casefold() == words.casefold()), None)
    return entry.names[0] if entry else None


def new_wording(words: str) -> str:
    name = known_name(words)
    text = name if name and name.casefold() == words.casefold() else words
    return text[0].upper() + text[1:]


def requirement_meant(rows: list[Asked], words: str) -> Asked | None:
    """None if the rubric has nothing like it."""
    if exact := [row for row in rows if same_requirement(row.text, words)]:
        return exact[0]
    wanted = keys(words) - FRAMING or keys(words)
    if _YEARS.fullmatch(words):
        found = [row for row in rows if years_asked(row.text)]
    else:
        found = [row for row in rows if wanted and wanted <= keys(row.text)]
        found = found or [row for row in rows if known_name(words) in _terms(row.text)]
    found = [row for row in found if keys(row.text) - FRAMING == wanted] or found
    if len(found) == 1 and not _is_one_option(found[0].text, words):
        return found[0]
    if near := found or [row for row in rows if _is_slip(words, row.text)]:
        listed = " or ".join(f"“{row.text}”" for row in near)
        raise UserError(
            f"Do you mean {listed}? Ask again with its whole text. To add “{words}” beside it, "
            "edit the rubric."
        )
    return None


def _terms(text: str) -> set[str]:
    placed = TermMaker(load_vocabulary(), "en").find(text)
    return {one.entry.names[0] for one in placed if one.entry}


def _is_one_option(text: str, words: str) -> bool:
    """To make "Kafka or RabbitMQ" a must-have would not make Kafka one."""
    name = known_name(words)
    is_product = bool(name and not name.islower())
    return is_product and bool(re.search(r"\bor\b|/", text)) and len(_terms(text)) > 1


def _is_slip(words: str, text: str) -> bool:
    odd = [
        word.lower() for word in plain_words(words) if not (zipf(word) > 3.5 or known_name(word))
    ]
    return any(fuzz.ratio(one, other.lower()) >= 80 for one in odd for other in plain_words(text))
