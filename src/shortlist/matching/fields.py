"""Whether a field of study is one that is asked for."""

import re
from dataclasses import dataclass

from shortlist.matching.showing.chances import Chances, judge_lines
from shortlist.matching.showing.inputs import Line
from shortlist.text.words import keys

_PADDING = keys(
    """degree degrees field fields discipline subject area study studies major related similar
    relevant equivalent comparable allied another closely minimum least completed hold educated
    level good accredited college university four year undergraduate graduate possess higher
    highly preferred required qualification recognized program concentration emphasis focus
    honours honors"""
)
_IS_BROAD = re.compile(
    r"(?i)related|similar|relevant|equivalent|comparable|allied|other|field|discipline|subject"
    r"|business|engineering|science|technical|stem|quantitative|health|comput"
)
_NAMED = Chances(1, 0, 0, 0, 0, 0)


@dataclass(frozen=True)
class Fields:
    text: str  # As in "physics, chemistry or a related field".

    @property
    def named(self) -> list[set[str]]:
        """The keys of each field."""
        pieces = re.split(r",|/|\bor\b|\band\b|[()]", self.text)
        return [own for piece in pieces if (own := keys(piece) - _PADDING)]

    def judge(self, studied: str) -> Chances:
        if keys(studied) - _PADDING in self.named:
            return _NAMED
        [chances] = judge_lines(self.text, [Line(studied, "field")])
        is_its_own = not keys(self.text).isdisjoint(keys(studied) - _PADDING)
        # The judge takes a neighbouring field for the same, even where none is allowed.
        return chances if is_its_own or _IS_BROAD.search(self.text) else chances.as_only("partly")
