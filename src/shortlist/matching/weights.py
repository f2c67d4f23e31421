"""How much a word tells. The weights are fixed, so the pool of applicants cannot move a score."""

import gzip
from functools import cache

import msgpack

from shortlist.matching.word_lists import EVERYDAY_NAMES
from shortlist.text.model_files import package_folder
from shortlist.text.words import fold, key

HEAVIEST = 3.0


@cache
def _frequencies(language: str) -> dict[str, int]:
    """Each word's rarity in hundredths of a Zipf unit, below a Zipf value of 9."""
    # Importing wordfreq takes ten times as long as reading its list, which is all that is needed.
    folder = package_folder("wordfreq") / "data"
    file = folder / f"small_{language}.msgpack.gz"
    with gzip.open(file if file.is_file() else folder / "small_en.msgpack.gz") as packed:
        _, *bands = msgpack.load(packed)
    return {word: rarity for rarity, band in enumerate(bands) for word in band}


def zipf(word: str, language: str = "en") -> float:
    """3 for a word seen once in a million, 6 for once in a thousand; 0 for any rarer than 3."""
    return 9 - _frequencies(language).get(word.casefold(), 900) / 100


def weight(word: str, language: str = "en") -> float:
    """From 0 for the commonest words to 3 for rare ones. "Caring" weighs the same as "care"."""
    inflected = word.lower().endswith(("s", "ed", "ing"))
    forms = (word, key(word)) if inflected else (word,)
    return min(HEAVIEST, max(0.1, 6 - max(zipf(form, language) for form in forms)))


def is_everyday(name: str) -> bool:
    """Whether a proper name is also an ordinary word, or too short to trust in lower case."""
    folded = fold(name)
    return folded in EVERYDAY_NAMES or zipf(folded) >= 4.2 or (len(name) <= 2 and name.isalpha())
