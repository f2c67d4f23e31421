"""Words that say exactly how much a thing matters: "SAP (preferred)", "SAP ist von Vorteil"."""

import re
from typing import NamedTuple

from shortlist.postings import languages
from shortlist.postings.patterns import either
from shortlist.text.words import unaccented

_NICE = either(r"""
    (?:(?:strongly|highly) )?(?:preferred|preferabl[ey]|desirable|desired|advantageous)|ideally
    optional|an? (?:\w+ )?(?:plus|bonus)|an (?:added )?advantage|an asset|(?:a )?nice[- ]to[- ]have
""")
_MUST = either("required|essential|mandatory|a must|must[- ]have")
_LINK = either(f"is|are|would be|will be|{languages.LINKING_VERB}")


class Cued(NamedTuple):
    text: str  # Without the cue.
    must: bool | None  # None if it has no cue at either end.


def _at_an_end(cue: str, foreign: str) -> re.Pattern[str]:
    # In English, "Essential oils" and "Preferred stock" only begin like a cue.
    opening = rf"(?:{cue}:|ideally,?|preferably,?|{foreign}:?) "
    closing = rf"(?: {_LINK})?(?:[ ,:–—-]+| ?\()(?:{cue}|{foreign})\)?"
    return re.compile(rf"^{opening}|{closing}$")


_ENDS = {False: _at_an_end(_NICE, languages.NICE_CUE), True: _at_an_end(_MUST, languages.MUST_CUE)}
_WISH_FOLLOWS = re.compile(rf"(?:[,;] | \()(?={_NICE} |{languages.NICE_CUE} )")
_RIGHT_AFTER = {
    False: re.compile(
        rf"[ ,:–—(-]*(?:{_LINK} )?(?:also )?(?:{_NICE}|(?:but |though )?not essential)\b"
        r"(?! (?:in|with|an?|as|from)\b)(?<!ideally)(?<!preferably)| ?\(d\)"
    ),
    True: re.compile(rf"[ :–—(-]*(?:{_LINK} )?{_MUST}\b| ?\(e\)"),
}
_RIGHT_BEFORE = re.compile(r"\b(?:ideally|preferably),? (?:with |including )?$")


def read_cue(text: str) -> Cued:
    folded = _folded(text)
    for must, pattern in _ENDS.items():
        if found := pattern.search(folded):
            return Cued((text[: found.start()] + text[found.end() :]).strip(" :,"), must)
    return Cued(text, None)


def before_a_wish(text: str) -> str | None:
    """What is needed in "Berufserfahrung, idealerweise im Handel"."""
    found = _WISH_FOLLOWS.search(_folded(text))
    return text[: found.start()] if found else None


def cue_around(before: str, after: str) -> bool | None:
    """Whether the English words on either side of a phrase make it a must-have, if they say."""
    if _RIGHT_BEFORE.search(before.lower()):
        return False
    return next((must for must, cue in _RIGHT_AFTER.items() if cue.match(after.lower())), None)


def _folded(text: str) -> str:
    """Letter for letter, so that a place in it is a place in the text."""
    return "".join(unaccented(letter)[:1] or letter for letter in text)
