"""A CV's sentences with the slips of someone who learned English late, for the audit."""

import re
from collections.abc import Iterator

from shortlist.profiles.model import ParsedCV, Span
from shortlist.text.verbs import VERBS, is_past_verb

_PROSE = ("summary", "objective", "experience", "projects", "volunteering")
# "A little Spanish" does not mean "little Spanish".
_ARTICLE = re.compile(r"(?<![\w'’-])(?:an?|the) (?!little|few)(?=\w)")
_PREPOSITIONS = {"at": "in", "on": "in", "for": "of", "across": "on", "within": "into"}
_PREPOSITION = re.compile(r"(?<=[a-z] )(?:at|on|for|across|within)(?= [a-z])")
# "Trained in" and "Mentored by" are no past tense, and would change their sense.
_OPENING = re.compile(r"(?:I )?([A-Za-z]+ed) (?!(?:in|by|as|to)\b)")
_ADJECTIVES = ("advanced", "certified", "licensed", "limited", "qualified", "registered")


def slips(parsed: ParsedCV) -> Iterator[tuple[Span, str]]:
    """Edits that drop articles, mistake prepositions, and put past work in the present tense.

    Titles, lists, degrees and licences are copied from somewhere, so they stay as they are.
    """
    text = parsed.masked
    for passage in parsed.passages:
        if passage.section not in _PROSE or passage.heads_job:
            continue
        for article in _ARTICLE.finditer(text, *passage.span):
            yield article.span(), ""
        for preposition in _PREPOSITION.finditer(text, *passage.span):
            yield preposition.span(), _PREPOSITIONS[preposition[0]]
        verb = _OPENING.match(text, *passage.span) if passage.job is not None else None
        if verb and (present := _present(verb[1])):
            yield verb.span(1), present


def _present(verb: str) -> str | None:
    if not is_past_verb(verb.lower()) or verb.lower() in _ADJECTIVES:
        return None
    forms = [verb[:-1], verb[:-2], verb[:-3] + "y"]
    if verb[-3] == verb[-4]:
        forms.append(verb[:-3])
    return next((form for form in forms if form.lower() in VERBS), None)
