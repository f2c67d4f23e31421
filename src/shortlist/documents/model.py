"""What every reader returns: the lines that a person sees, and the text that they do not."""

from typing import NamedTuple

from pydantic import BaseModel

Box = tuple[float, float, float, float]


class Piece(NamedTuple):
    """A part of a line with a place of its own. It ends where the next one starts."""

    start: int  # In the line's text.
    page: int
    box: Box
    turned: bool = False  # It is written in another direction than its page.


class Line(BaseModel):
    """One visible line, never blank and never holding a line break.

    A wide gap within the line, or the border between table cells, is a tab. A list item starts
    with its marker as typed, or with "• " where the format draws the marker itself.
    """

    text: str
    page: int = 1
    # Left, top, right and bottom in points from the page's top left corner, in PDFs and scans.
    box: Box | None = None
    pieces: list[Piece] = []  # Only where the text does not run evenly through the box.
    size: float | None = None  # Font size in points, where the format has one.
    bold: bool = False  # Most of the line is bold, or it has a heading style.
    spaced: bool = False  # A blank line, or a clearly larger gap than usual, stands above it.
    wrapped: bool = False  # It continues the line above, which only ran out of room.


class HiddenText(BaseModel):
    text: str
    how: str  # Such as "same colour as its background".
    page: int = 1


class Sheet(BaseModel):
    """One page as it is shown: upright, in the units of `Line.box`."""

    width: float
    height: float
    turns: int = 0  # Quarter turns to the right, from how a viewer shows the file.
    skew: float = 0  # Then degrees to the left, about its centre.


class Document(BaseModel):
    lines: list[Line]
    sheets: list[Sheet] = []  # One for each page of a PDF, scan or photo. None if the text flows.
    hidden: list[HiddenText] = []
    links: list[str] = []  # Targets of hyperlinks, "mailto:" ones too.
    language: str = "en"  # ISO 639-1.
    warnings: list[str] = []  # Reasons for a person to check the file, each a sentence.

    @property
    def text(self) -> str:
        """The visible text. Every offset in a profile or a quote points into this."""
        return "\n".join(line.text for line in self.lines)
