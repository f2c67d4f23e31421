"""Cuts a regular expression down to the alternatives that a given text has the words for.

Compiling takes time in proportion to a pattern's length. The patterns of this package hold
thousands of words, of which one posting uses a few hundred.
"""

import re
from dataclasses import dataclass, field

NEVER = "(?!)"
_TOKEN = re.compile(
    r"\||\(\?i\)|\((?:\?(?:<?[=!]|-?i?:|P<\w+>))?|\)(?:[?*+]|\{[\d,]+\})?[?+]?"
    r"|(?:[^\\\[|()]+|\\.|\[(?:\\.|[^\\\]])+\])+"
)
_NOT_LITERAL = re.compile(r"\\.|\[(?:\\.|[^\\\]])+\]|[a-z](?=[?*{])")
_WORD = re.compile("[a-z]{2,}")


@dataclass
class _Group:
    opening: str
    kept: list[str] = field(default_factory=list)
    branch: str = ""
    possible: bool = True  # Said of the branch.
    captures: bool = False  # A branch that does is kept, so that the groups keep their numbers.

    def end_branch(self) -> None:
        if self.possible or self.captures:
            self.kept.append(self.branch)
        self.branch, self.possible, self.captures = "", True, False


class Vocabulary:
    def __init__(self, text: str) -> None:
        self._words = set(_WORD.findall(text.lower()))
        self._joined = " ".join(self._words)
        self._spelled: dict[str, bool] = {}

    def covers(self, text: str) -> bool:
        """True if a narrowed pattern finds in this text just what the whole pattern does."""
        return all(word in self._joined for word in set(_WORD.findall(text.lower())) - self._words)

    def narrow(self, pattern: str) -> str:
        groups = [_Group("")]
        for token in _TOKEN.findall(pattern):
            group = groups[-1]
            if token == "|":
                group.end_branch()
            elif token == "(?i)":
                group.opening = token
            elif token[0] == "(":
                groups.append(_Group(token))
                if token == "(" or token.startswith("(?P"):
                    for outer in groups:
                        outer.captures = True
            elif token[0] == ")":
                _close(groups.pop(), token, groups[-1])
            else:
                group.branch += token
                group.possible = group.possible and self._spells(token)
        (whole,) = groups
        whole.end_branch()
        return whole.opening + "|".join(whole.kept) if whole.kept else NEVER

    def _spells(self, literal: str) -> bool:
        if literal not in self._spelled:
            words = _WORD.findall(_NOT_LITERAL.sub(" ", literal.lower()))
            self._spelled[literal] = all(word in self._joined for word in words)
        return self._spelled[literal]


def _close(group: _Group, closing: str, outer: _Group) -> None:
    group.end_branch()
    if group.kept:
        outer.branch += group.opening + "|".join(group.kept) + closing
    elif not (group.opening.endswith("!") or closing.startswith((")?", ")*", "){0"))):
        outer.branch += NEVER
        outer.possible = False
