"""What every reader returns: the lines that a person sees, and the text that they do not."""

from pydantic import BaseModel


class Line(BaseModel):
    """One visible line, never blank and never holding a line break.

    A wide gap within the line, or the border between table cells, is a tab. A list item starts
    with its marker as typed, or with "• " where the format draws the marker itself.
    """

    text: str
    page: int = 1
    # Left, top, right and bottom in points from the page's top left corner, in PDFs and scans.
    box: tuple[float, float, float, float] | None = None
    size: float | None = None  # Font size in points, where the format has one.
    bold: bool = False  # Most of the line is bold, or it has a heading style.
    spaced: bool = False  # A blank line, or a clearly larger gap than usual, stands above it.
    wrapped: bool = False  # It continues the line above, which only ran out of room.


class HiddenText(BaseModel):
    text: str
    how: str  # Such as "same colour as its background".
    page: int = 1


class Document(BaseModel):
    lines: list[Line]
    hidden: list[HiddenText] = []
    links: list[str] = []  # Targets of hyperlinks, "mailto:" ones too.
    language: str = "en"  # ISO 639-1, or "und" for an unknown language that is not English.
    warnings: list[str] = []  # Reasons for a person to check the file, each a sentence.

    @property
    def text(self) -> str:
        """The visible text. Every offset in a profile or a quote points into this."""
        return "\n".join(line.text for line in self.lines)
