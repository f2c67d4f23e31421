"""What counts as hidden, the same in every format."""

import re
from itertools import pairwise

from shortlist.documents.model import HiddenText
from shortlist.text.words import letter_words

Colour = tuple[float, float, float]  # Red, green and blue, from 0 to 255.

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
SMALLEST_SIZE = 3.5  # In points. Legal small print is about 5.

BLENDS_IN = "same colour as its background"
TINY = "too small to read"
MARKED = "marked as hidden"
TRANSPARENT = "transparent"
OFF_PAGE = "outside the page"
COVERED = "covered or clipped"


def blends_in(ink: Colour, background: Colour) -> bool:
    """True up to about #e2e2e2 on white. Light grey text, such as #cccccc, is ordinary."""
    dark, light = sorted((_luminance(ink), _luminance(background)))
    hue_differs = max(abs(a - b) for a, b in zip(ink, background, strict=True)) > 130
    return (light + 0.05) / (dark + 0.05) < 1.3 and not hue_differs


def mix(ink: Colour, background: Colour, opacity: float) -> Colour:
    red, green, blue = (
        a * opacity + b * (1 - opacity) for a, b in zip(ink, background, strict=True)
    )
    return red, green, blue


def from_hex(value: str | None) -> Colour | None:
    if not value or not re.fullmatch(r"#?[0-9a-fA-F]{6}", value):
        return None
    red, green, blue = bytes.fromhex(value.lstrip("#"))
    return red, green, blue


def worth_reporting(hidden: list[HiddenText], visible: str) -> list[HiddenText]:
    """Leaves out what cannot mislead: spacers, page numbers and copies of visible text.

    Shadows, page breaks and second layouts for print all leave such things in honest files.
    """
    if not hidden:
        return []
    shown = letter_words(visible.casefold())
    words, pairs = set(shown), set(pairwise(shown))

    def is_new(text: str) -> bool:
        found = letter_words(text.casefold())
        if len(set("".join(found))) < 3 or set(found) <= {"page", "of"}:
            return False
        return not (words.issuperset(found) and pairs.issuperset(pairwise(found)))

    return [item for item in hidden if is_new(item.text)]


def _luminance(colour: Colour) -> float:
    red, green, blue = (float(max(0, channel / 255) ** 2.2) for channel in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
