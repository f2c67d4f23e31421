"""Text as tokens. Unlike matching, the guards need the small words, the numbers and their signs."""

import re
from functools import lru_cache
from typing import NamedTuple

from shortlist.text.words import fold, key

_TOKEN = re.compile(
    r"""
      (?:[A-Za-z]\.){2,}+(?!\w) | (?:Ph|[BM])\.(?:D|Sc|Ed|Eng)\b
    | [A-Za-z]{1,2}&[A-Za-z]{1,2}\b
    | \d+(?:[.,]\d+)*
    | [^\W_]+(?:[+\#]+(?!\w)|['’](?:s|t|m|ve|d|ll)\b)?
    | [$£€¥₹%+]
    """,
    re.VERBOSE,
)
_BREAK = re.compile(r"[,;|•·\t:]|\. | [-–—/] ")


class Token(NamedTuple):
    text: str
    plain: str  # Without case or accents.
    key: str  # The same for all forms of a word.
    is_filler: bool
    start: int
    end: int
    item: int  # Tokens with the same number have no comma or the like between them.


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[Token, ...]:
    found = []
    item = last = 0
    for match in _TOKEN.finditer(text):
        item += bool(_BREAK.search(text, last, match.start()))
        word, last = match[0], match.end()
        plain = word.replace(",", "") if word[0].isdigit() else fold(word)
        stem = plain if word[0].isdigit() else key(word)
        found.append(Token(word, plain, stem or plain, not stem, match.start(), last, item))
    return tuple(found)


def plain(text: str) -> tuple[str, ...]:
    return tuple(token.plain for token in tokens(text))


def keys(text: str) -> frozenset[str]:
    return frozenset(token.key for token in tokens(text) if not token.is_filler)


def items(text: str) -> tuple[str, list[str]]:
    """The label and the items of "Tools: Excel (pivots, macros), SQL". Brackets stay whole."""
    label, colon, rest = text.partition(": ")
    if not colon or "," in label:
        label, rest = "", text
    parts = re.findall(r"(?:\([^()]*\)|\d,\d{3}|[^,;|•·])+", rest)
    return label, [part.strip() for part in parts if tokens(part)]
