"""Lengths and colours as CSS writes them."""

import re

from tinycss2.color4 import parse_color

from shortlist.documents.visibility import Colour

_LENGTH = re.compile(r"([+-]?(?:\d{1,12}(?:\.\d*)?|\.\d+))([a-z%]*)")
_POINTS = {
    "": 0.75, "px": 0.75, "pt": 1, "pc": 12, "in": 72, "cm": 28.35, "mm": 2.835, "rem": 12,
    "vw": 9, "vh": 6,
}  # fmt: skip
_RELATIVE = {"em": 1, "%": 0.01, "ex": 0.5, "ch": 0.5}


def points(text: str, parent: float) -> float | None:
    """A length in points. `parent` is what 1em and 100% stand for."""
    match = _LENGTH.fullmatch(text.strip())
    if not match:
        return None
    if match[2] in _RELATIVE:
        return min(float(match[1]) * _RELATIVE[match[2]] * parent, 1e6)
    return float(match[1]) * _POINTS[match[2]] if match[2] in _POINTS else None


def colour(text: str) -> tuple[Colour, float] | None:
    """The colour and its opacity."""
    try:
        parsed = parse_color(text[:200])
        if parsed is None or isinstance(parsed, str):
            return None
        red, green, blue = (min(max(c or 0, 0), 1) * 255 for c in parsed.to("srgb").coordinates)
    except (NotImplementedError, OverflowError):
        return None
    return (red, green, blue), parsed.alpha
