"""Builds regular expressions from word lists that stay readable."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from shortlist.postings.narrowing import Vocabulary

# Words that this package writes into the texts that it goes on to read.
_OWN_WORDS = "years of experience with one or and essential desirable knowledge understanding"
_expected: list[Vocabulary] = []


def expect(posting: str) -> None:
    """Makes the first posting of a process quick to read. It changes no result.

    A process that reads more of them does better to compile each pattern whole, once.
    """
    if not _expected:
        _expected.append(Vocabulary(f"{posting} {fold(posting)} {_OWN_WORDS}"))


@lru_cache(maxsize=256)
def _is_expected(text: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.covers(text)


class Pattern:
    """A regular expression that is compiled on first use, and only as far as it is needed."""

    def __init__(self, pattern: str, flags: int = 0) -> None:
        self.pattern = pattern
        self._flags = flags
        self._compiled: dict[Vocabulary | None, re.Pattern[str]] = {}

    def _for(self, text: str) -> re.Pattern[str]:
        words = _expected[0] if _expected and _is_expected(text, _expected[0]) else None
        if words not in self._compiled:
            pattern = words.narrow(self.pattern) if words else self.pattern
            self._compiled[words] = re.compile(pattern, self._flags)
        return self._compiled[words]

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._for(text).search(text, start)

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._for(text).match(text, start)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._for(text).fullmatch(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._for(text).finditer(text)

    def sub(self, new: str | Callable[[re.Match[str]], str], text: str, count: int = 0) -> str:
        return self._for(text).sub(new, text, count)

    def split(self, text: str, maxsplit: int = 0) -> list[str]:
        return self._for(text).split(text, maxsplit)


regex = cache(Pattern)  # For a pattern that is written where it is used.


def either(options: str) -> str:
    """One group of alternatives, which a bar or a line break separates.

    A line that ends in a backslash goes on in the next. An apostrophe matches a curly one too.
    """
    lines = re.sub(r"\\\n *", "", options).strip().splitlines()
    joined = "|".join(line.strip() for line in lines)
    return "(?:" + re.sub("'(?!’)", "['’]", joined) + ")"


def phrases(options: str) -> Pattern:
    """Matches any of the alternatives as whole words, in any letter case."""
    return Pattern(rf"(?<!\w){either(options)}(?!\w)", re.IGNORECASE)


def fold(text: str) -> str:
    """Lower case without accents, which is how the lists for other languages are written."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def blank_brackets(text: str) -> str:
    """Overwrites what stands in brackets, so that nothing is split there. Offsets stay."""
    return re.sub(r"\([^()]*\)", lambda found: f"({'_' * (len(found[0]) - 2)})", text)
