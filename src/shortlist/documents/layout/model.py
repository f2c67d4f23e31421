"""Text with its place on a page, in points from the top left corner."""

from dataclasses import dataclass

from shortlist.documents.model import Sheet


@dataclass(slots=True)
class Fragment:
    """A stretch of one line without a wide gap. It is as high as its font's size."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    bold: bool = False
    indent: float | None = None  # Where the text starts, if a list marker stands before it.
    reach: tuple[float, float] | None = None  # Its true top and bottom, if it is written sideways.

    @property
    def size(self) -> float:
        return self.bottom - self.top

    def is_level_with(self, other: "Fragment") -> bool:
        overlap = min(self.bottom, other.bottom) - max(self.top, other.top)
        return overlap > 0.55 * min(self.size, other.size)


Row = list[Fragment]  # Level fragments, from left to right.


@dataclass
class Page:
    fragments: list[Fragment]  # In the order in which the file draws them.
    width: float
    height: float
    turns: int = 0
    skew: float = 0
    shift: tuple[float, float] = (0, 0)  # From a fragment's place to its place on the sheet.

    @property
    def sheet(self) -> Sheet:
        return Sheet(width=self.width, height=self.height, turns=self.turns, skew=self.skew)

    @property
    def characters(self) -> int:
        return sum(len(fragment.text) for fragment in self.fragments)
