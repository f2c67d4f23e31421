"""Whether a model's own sentence keeps to what it was given."""

import re
from collections.abc import Iterable

from shortlist.text.words import simple_words

_IN_QUOTES = re.compile(
    r"[\"“”„«»`「]([^\"“”„«»`「」]+)[\"“”«»`」]|(?<!\w)['‘]((?:[^'‘’]|(?<=\w)['’](?=\w))+)['’]"
)
_SMALL = "two three four five six seven eight nine ten eleven twelve".split()
_DIGITS = {word: str(number) for number, word in enumerate(_SMALL, 2)}
_LARGE = "fifteen|twenty|thirty|forty|fifty|dozens?|decades?|hundreds?|thousands?|millions?"
_NUMBER = re.compile(rf"\d+|\b(?:{'|'.join([*_DIGITS, _LARGE])})\b")
# Not at the start of a sentence, where any word has a capital.
_NAME = re.compile(r"(?<=[\w,] )(?!I\b|CVs?\b)[A-Z][^\W_]*")
_TRAIT = re.compile(
    r"\b(?:s?he|him|his|hers?|(?:wo)?m[ae]n|(?:fe)?male|gender|pregnan\w+|[mp]aternity|mother"
    r"|father|married|divorced|kids|childcare|age|aged|old|older|elderly|young\w*|retire\w*"
    r"|overqualified|disab\w+|illness|sick|health|religio\w+|muslim|christian|jewish|hindu|race"
    r"|ethnic\w*|foreign\w*|immigrant|nationality|native|accent|gay|lesbian|personality)\b"
)


def bare(text: str) -> str:
    """Its words alone, so that a quote may differ in case, spacing and punctuation."""
    return " ".join(simple_words(text.casefold(), signs=True))


def is_grounded(sentence: str, given: Iterable[str]) -> bool:
    """No quotation, number, name or personal trait that is not there. It cannot judge the rest."""
    known, said = f" {bare(' '.join(given))} ", bare(sentence)
    cited = [double or single for double, single in _IN_QUOTES.findall(sentence)]
    cited += _TRAIT.findall(said)
    names = (name.casefold().removesuffix("s") for name in _NAME.findall(sentence))
    return (
        bool(said)
        and _numbers(said) <= _numbers(known)
        and all(f" {bare(words)} " in known for words in cited)
        and all(f" {name}" in known for name in names)
    )


def _numbers(text: str) -> set[str]:
    return {_DIGITS.get(number, number) for number in _NUMBER.findall(text)}
