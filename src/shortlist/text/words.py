"""Text as words with keys, so that "reconciled" and "reconciliation" compare equal."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import Stemmer

from shortlist.text.gender import ungendered
from shortlist.text.word_lists import FAMILIES, FILLERS

_LETTER = r"[^\W\d_]"
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # Chinese and Japanese put no space between words.
_WORD = re.compile(
    rf"""
      [{_UNSPACED}]
    | (?:[A-Za-z]\.){{2,}}+(?!\w)                # R.N.
    | [A-Za-z]{{1,2}}&[A-Za-z]{{1,2}}\b          # P&L
    | [A-BD-Z]/[A-Z](?![\w+\#])                  # A/P, but not C/C++
    | [Oo]n[ -][Cc]all\b                         # Without its filler it would be "call"
    | \.(?:NET|Net)\b | (?<!\w)\.net\b
    | [A-Za-z]{{3,}}+(?=\d+\b)                   # HTML5 is HTML and 5
    | [^\W_{_UNSPACED}]++(?:(?<={_LETTER})(?:\+\+?|\#)(?!{_LETTER})|['’][st]\b)?
    """,
    re.VERBOSE,
)
_ITEM_BREAK = re.compile(r"[,;|•·\t:()]| [-–—/] ")
LETTER_A = "a"  # As in "Class A". Only its neighbours tell it from the filler, so `keys` lacks it.
_LETTER_A = re.compile(r"\w[ -]A\b|A[ -][Ll]evel")
_BRITISH = [
    (re.compile(pattern), american)
    for pattern, american in (
        (r"(?<=\w{3}[iy])s(?=(?:e[drs]?|ers|ing|ations?|ational)$)", "z"),
        (r"(?<=\w{3})our(?=(?:s|ed|ers?|ing|al|ite)?$)", "or"),
        (r"(?<=\w{2}[tb])re(?=s?$)", "er"),
        (r"(?<=log)ue(?=s?$)", ""),
        (r"(?<=[phnc])[ao]e(?=[dmscl]\w{2})", "e"),
        (r"(?<=\w{2}e)ll(?=(?:ing|ed|ors?|ers?)$)", "l"),
    )
]
_MAYBE_BRITISH = re.compile("[iy]s|our|re|ue|[ao]e|ll")
_INNER_MARKS = str.maketrans("", "", "./- ")
_LETTERS = re.compile(rf"{_LETTER}+")
_SIMPLE_WORD = re.compile(r"[^\W_]+")
_SIGNED_WORD = re.compile(r"[^\W_]+[+#]*")
# Several times as fast as a pattern, and most lines are plain ASCII.
_ASCII_LETTERS = bytes(
    ord(chr(n).lower()) if n < 128 and chr(n).isalpha() else 32 for n in range(256)
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKES = {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "ß": "ss"}
_stem = Stemmer.Stemmer("english", 0).stemWord


class Word(NamedTuple):
    text: str
    key: str
    start: int
    end: int
    item: int  # Words with the same number have no comma or the like between them.


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """The word without case, gender, accents, inner dots or a possessive ending."""
    word = ungendered(word.casefold())
    if not word.isascii():
        parts = unicodedata.normalize("NFKD", word.replace("’", "'"))
        word = "".join(c for c in parts if not unicodedata.combining(c))
    return word[:1] + word[1:].removesuffix("'s").translate(_INNER_MARKS)


@lru_cache(maxsize=200_000)
def key(word: str) -> str:
    """What a word is matched by, or "" for a filler. "VFDs" is "VFD"."""
    is_plural = len(word) > 2 and word[-1] == "s" and (word[:-1].isupper() or word[-2].isdigit())
    folded = fold(word[:-1] if is_plural else word)
    if folded in FILLERS and word not in ("IT", "US"):
        return ""
    if len(folded) <= 3 and folded not in FAMILIES:
        return folded
    if folded not in FAMILIES and _MAYBE_BRITISH.search(folded):
        for pattern, american in _BRITISH:
            folded = pattern.sub(american, folded)
    family = FAMILIES.get(folded) or FAMILIES.get(folded.removesuffix("s"))
    return family or str(_stem(folded))


def plain_words(text: str) -> list[str]:
    """Every word as written, fillers too."""
    return _WORD.findall(text)


def keys(text: str) -> set[str]:
    return set(map(key, _WORD.findall(text))) - {""}


def first_key(text: str) -> str:
    """The key of the first of `words(text)`, found without the rest."""
    if text.startswith("A") and _LETTER_A.match(text):
        return LETTER_A
    return next(filter(None, (key(match[0]) for match in _WORD.finditer(text))), "")


def words(text: str) -> list[Word]:
    """The words that carry meaning, in order."""
    found: list[Word] = []
    item = last = 0
    for match in _WORD.finditer(text):
        item += bool(_ITEM_BREAK.search(text, last, match.start()))
        word, last = match.group(), match.end()
        if word_key := key(word):
            found.append(Word(word, word_key, match.start(), last, item))
        elif word == "A" and _LETTER_A.search(text, max(0, match.start() - 2), last + 6):
            found.append(Word(word, LETTER_A, match.start(), last, item))
    return found


def simple_words(text: str, *, shortest: int = 1, signs: bool = False) -> list[str]:
    """Each run of letters and digits, as written. With `signs`, "C++" and "C#" keep theirs."""
    found = (_SIGNED_WORD if signs else _SIMPLE_WORD).findall(text)
    return [word for word in found if len(word) >= shortest]


def simple_word_spans(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _SIMPLE_WORD.finditer(text)]


def letter_words(text: str, *, shortest: int = 1) -> list[str]:
    """Each run of letters, as written: the parts of a name, for one."""
    return [word for word in _LETTERS.findall(text) if len(word) >= shortest]


def words_of(text: str) -> tuple[str, ...]:
    """Each run of letters, as word lists spell it: in lower case, without accents."""
    if text.isascii():
        return tuple(text.encode().translate(_ASCII_LETTERS).decode().split())
    return tuple(_LETTERS.findall(unaccented(text)))


def unaccented(text: str) -> str:
    """In lower case, too."""
    if text.isascii():
        return text.lower()
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower()))
    for letter, plain in _STROKES.items():
        text = text.replace(letter, plain)
    return text
