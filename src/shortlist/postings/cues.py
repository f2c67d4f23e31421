"""Words that say exactly how much a thing matters: "SAP (preferred)", "SAP ist von Vorteil"."""

import re
from typing import NamedTuple

from shortlist.postings import languages
from shortlist.postings.patterns import either
from shortlist.text.negation import without_false_negations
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
    waived: bool = False  # It says that the thing is not asked: "Degree not required".


def _at_an_end(cue: str, foreign: str) -> re.Pattern[str]:
    # In English, "Essential oils" and "Preferred stock" only begin like a cue.
    opening = rf"(?:{cue}:|ideally,?|preferably,?|{foreign}:?) "
    closing = rf"(?: {_LINK})?(?:[ ,:–—-]+| ?\()(?:{cue}|{foreign})\)?"
    return re.compile(rf"^{opening}|{closing}$")


_ENDS = {False: _at_an_end(_NICE, languages.NICE_CUE), True: _at_an_end(_MUST, languages.MUST_CUE)}
_NOT = either(f"not|isn't|aren't|{languages.NOT}")
_VITAL = either(f"essential|mandatory|a must|{languages.VITAL}")
_NEEDED = either(f"{_MUST}|needed|necessary|{languages.MUST_CUE}|{languages.NEEDED}")
_NOT_NEEDED = rf"{_NOT} (?:{_LINK} )?(?:\w+ly )?(?:(?P<vital>{_VITAL})|{_NEEDED})"
_DENIED_LAST = re.compile(
    rf"(?:^|[ ,;:–—-]+|(?P<aside> ?\())(?P<but>(?:but|though|although|{languages.BUT}) )?"
    rf"(?:{_LINK} )?{_NOT_NEEDED}\)?$"
)
# "No se requiere experiencia", "No experience required". In Portuguese, "no mínimo" is "at least".
_DENIED_FIRST = re.compile(rf"{_NOT_NEEDED}:? |{_NOT} (?!minimo|sql)[^,;]* {_NEEDED}$")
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
    folded = without_false_negations(_folded(text))
    if denied := _DENIED_LAST.search(folded):
        wished = _without_cue(text[: denied.start()], must=False)
        is_wish = wished or denied["vital"] or denied["but"] or denied["aside"]
        return Cued(wished or text[: denied.start()], False, waived=not is_wish)
    if denied := _DENIED_FIRST.match(folded):
        return Cued(text[denied.end() :], False, waived=not denied["vital"])
    if (wished := _without_cue(text, must=False)) is not None:
        return Cued(wished, False)
    if (needed := _without_cue(text, must=True)) is None:
        return Cued(text, None)
    # "Du hast idealerweise ..." only opens like a must-have.
    wished = _without_cue(needed, must=False)
    return Cued(wished, False) if wished else Cued(needed, True)


def _without_cue(text: str, *, must: bool) -> str | None:
    found = _ENDS[must].search(_folded(text))
    return (text[: found.start()] + text[found.end() :]).strip(" :,") if found else None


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
