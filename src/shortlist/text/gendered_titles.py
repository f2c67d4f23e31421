"""Reads a job title in one form in the languages that give it two, as `gender` does in English.

The multilingual model finds "Pflegehelferin" much further from nursing than "Pflegehelfer".
"""

import re
from collections.abc import Iterable
from itertools import takewhile

# A feminine ending, and the other form's. The first that fits counts.
_ENDINGS = {
    "de": """köchin>koch ärztin>arzt anwältin>anwalt schwester>pfleger frau>mann login>loge
        gogin>goge pertin>perte amtin>amter erin>er orin>or eurin>eur ärin>är fin>f tin>t
        stellte>stellter ische>ischer""",
    "nl": "pleegster>pleger maakster>maker werkster>werker koopster>koper rares>raar trice>teur",
    "fr": """ière>ier ère>er euse>eur trice>teur ienne>ien ante>ant ente>ent eure>eur ive>if ée>é
        ale>al cheffe>chef""",
    "es": "ista>ista euta>euta atra>atra jefa>jefe enta>ente ora>or a>o",
    "pt": "ista>ista euta>euta atra>atra ora>or a>o",
    "it": "ista>ista euta>euta atra>atra trice>tore oressa>ore iera>iere a>o",
    "ro": "toare>tor easă>ar ă>",
    "pl": "niczka>nik ęgniarka>ęgniarz arka>arz erka>er orka>or elka>el ntka>nt stka>sta owa>owy",
}
_NOUN_LAST = ("de", "nl")
_WORD = re.compile(r"[^\W\d_]+")


def one_form_of(titles: Iterable[str], language: str) -> dict[str, str]:
    """Each feminine word of those titles, in lower case, with its other form."""
    endings = [pair.split(">") for pair in _ENDINGS.get(language, "").split()]
    forms = {}
    for title in titles:
        words = _WORD.findall(title.lower())
        if language not in _NOUN_LAST:  # What follows "de" or "en" does not describe the person.
            words = list(takewhile(lambda word: len(word) > 3, words))
        for word in words:
            fitting = (word.removesuffix(old) + new for old, new in endings if word.endswith(old))
            forms[word] = next(fitting, word)
    return {word: other for word, other in forms.items() if word != other}


def in_one_form(text: str, forms: dict[str, str]) -> str:
    def replaced(match: re.Match[str]) -> str:
        word = match[0]
        if (other := forms.get(word.lower())) is None:
            return word
        if word.isupper():
            return other.upper()
        return other.capitalize() if word[0].isupper() else other

    return _WORD.sub(replaced, text)
