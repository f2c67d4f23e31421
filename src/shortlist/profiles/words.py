"""The word lists in `lists/`, and the spelling in which words are looked up."""

import re
import unicodedata
from importlib.resources import files

from shortlist.text.gender import in_every_form

_WORD = re.compile(r"[^\W\d_]+")
# Several times as fast as the pattern, and most lines are plain ASCII.
_ASCII_LETTERS = bytes(
    ord(chr(n).lower()) if n < 128 and chr(n).isalpha() else 32 for n in range(256)
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKES = {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "ß": "ss"}


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower()))
    for letter, plain in _STROKES.items():
        text = text.replace(letter, plain)
    return text


def words_of(text: str) -> tuple[str, ...]:
    if text.isascii():
        return tuple(text.encode().translate(_ASCII_LETTERS).decode().split())
    return tuple(_WORD.findall(fold(text)))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _load(name: str) -> frozenset[str]:
    text = (files("shortlist.profiles") / "lists" / f"{name}.txt").read_text("utf-8")
    return word_set(text.partition("\n")[2])


TITLES = in_every_form(_load("titles"))
ROLE_NAMES = _load("role_names")
RANKS = _load("ranks")
ORGANISATIONS = _load("organisations")
LEGAL_FORMS = _load("legal_forms")
DEPARTMENTS = _load("departments")
SUBJECTS = _load("subjects")
VERBS = _load("verbs")
COUNTRIES = _load("countries")
CITIES = _load("cities")
PEOPLES = _load("peoples")
LANGUAGES = _load("languages")
# Words that stay in lower case inside a title or a name.
LINKING = word_set(
    "a an and at by for in of on the to with al bei da das de dei del della den der des di do dos "
    "du e el em en et fur het i im la las le los para pentru si und van von voor w y z"
)


def is_verb(word: str) -> bool:
    """Whether a folded word is a known verb, as it stands or in the third person."""
    return word in VERBS or (
        word.endswith("s") and not VERBS.isdisjoint((word[:-1], word[:-2], word[:-3] + "y"))
    )


def is_past_verb(word: str) -> bool:
    return len(word) > 4 and word.endswith("ed") and not word.endswith("eed")
