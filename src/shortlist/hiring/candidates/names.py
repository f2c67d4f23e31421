"""Whether two spellings can be one person's name."""

import re
import unicodedata

from rapidfuzz import fuzz

from shortlist.text.words import simple_words

_TITLES = {"mr", "mrs", "ms", "mx", "miss", "dr", "prof"}
_GENERATIONS = {"jr", "sr", "ii", "iii", "iv"}


def words(text: str | None) -> list[str]:
    """Without letter case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", (text or "").casefold())
    return simple_words(re.sub("[\u0300-\u036f'’]", "", letters))


def name_words(name: str | None) -> list[str]:
    return [word for word in words(name) if word not in _TITLES]


def compatible(one: str | None, other: str | None) -> bool:
    """The same words in any order. One may leave out a middle name, or shorten it to an initial.

    A longer form is not enough: Daniel and Daniela can share an address.
    """
    shorter, longer = sorted((name_words(one), name_words(other)), key=len)
    if not shorter or _GENERATIONS.intersection(shorter) != _GENERATIONS.intersection(longer):
        return False
    if "".join(shorter) == "".join(longer):
        return True
    same = set(shorter) & set(longer)
    spare = [word for word in longer if word not in same]
    rest = [word for word in shorter if word not in same]
    # In order, because the A. of John A. Smith does not stand for Anna.
    pairs = list(zip(rest, spare, strict=False))
    if len(pairs) < len(rest) or not all(a == b[0] or b == a[0] for a, b in pairs):
        return False
    return len(shorter) > 1 and any(len(word) > 1 for word in same)


def unrelated(one: str | None, other: str | None) -> bool:
    """Whether two names have nothing in common, not even after a marriage or a slip."""
    return bool(one and other) and (
        set(name_words(one)).isdisjoint(name_words(other)) and name_likeness(one, other) < 80
    )


def name_likeness(one: str | None, other: str | None) -> float:
    if compatible(one, other):
        return 100
    both = name_words(one), name_words(other)
    spellings, in_order = [" ".join(sorted(name)) for name in both], list(map(" ".join, both))
    return max(fuzz.ratio(*spellings), fuzz.ratio(*in_order)) if all(spellings) else 0
