"""Works out how Word shows a run of text, from its own formatting and its styles."""

import re
from dataclasses import replace

from shortlist.documents import visibility
from shortlist.documents.flow.package import Element, number
from shortlist.documents.flow.writer import Style
from shortlist.documents.visibility import BLACK, WHITE, Colour, from_hex

_HIGHLIGHTS = {
    "black": "000000", "blue": "0000FF", "cyan": "00FFFF", "green": "00FF00", "red": "FF0000",
    "magenta": "FF00FF", "yellow": "FFFF00", "white": "FFFFFF", "darkBlue": "000080",
    "darkCyan": "008080", "darkGreen": "008000", "darkMagenta": "800080", "darkRed": "800000",
    "darkYellow": "808000", "darkGray": "808080", "lightGray": "C0C0C0",
}  # fmt: skip
_EMU_PER_POINT = 12700


class Styles:
    def __init__(self, root: Element) -> None:
        self._by_id = {style.get("styleId"): style for style in root.iter("style")}
        self.defaults = root.find(".//rPrDefault/rPr")
        normal = root.find(".//style[@type='paragraph'][@default]")
        self.normal = None if normal is None else normal.get("styleId")

    def chain(self, name: str | None) -> list[Element]:
        """A style with those that it is based on, the most general first."""
        found: list[Element] = []
        while name in self._by_id and len(found) < 20:
            found.insert(0, self._by_id[name])
            name = value(found[0], "basedOn")
        return found


def value(element: Element, path: str) -> str | None:
    child = element.find(path)
    return None if child is None else child.get("val")


def is_heading(name: str | None) -> bool:
    return bool(re.fullmatch(r"heading ?\d|title", name or "", re.I))


def with_run_properties(style: Style, properties: Element | None) -> Style:
    if properties is None:
        return style
    style = with_shading(style, properties.find("shd"))
    for item in properties:
        setting = item.get("val")
        on = setting not in ("0", "false", "off")
        match item.tag:
            case "b":
                style = replace(style, bold=on)
            case "vanish" if on or style.hidden == visibility.MARKED:
                style = replace(style, hidden=visibility.MARKED if on else None)
            case "sz" if (half_points := number(setting)) is not None:
                style = replace(style, size=half_points / 2)
            case "w" if (number(setting) or 100) < 15:
                style = replace(style, hidden=visibility.TINY)
            case "color":
                white = item.get("themeColor") in ("background1", "light1")
                white &= not item.get("themeShade")
                style = replace(style, colour=WHITE if white else from_hex(setting))
            case "highlight" if setting in _HIGHLIGHTS:
                background = from_hex(_HIGHLIGHTS[setting])
                style = replace(style, background=background, colour=style.colour or BLACK)
            case "textFill" if item.find("noFill") is not None or _is_clear(item):
                if properties.find("textOutline/solidFill") is None:
                    style = replace(style, hidden=visibility.TRANSPARENT)
    return style


def _is_clear(fill: Element) -> bool:
    """In a text fill, Word's "alpha" is the transparency, in thousandths of a percent."""
    return (number(value(fill, "solidFill/*/alpha")) or 0) > 90_000


def with_shading(style: Style, shading: Element | None) -> Style:
    if shading is None or shading.get("val") == "nil":
        return style
    fill, pattern = from_hex(shading.get("fill")), shading.get("val", "clear")
    if pattern != "clear":
        share = 1 if pattern == "solid" else (number(pattern.removeprefix("pct")) or 50) / 100
        fill = visibility.mix(from_hex(shading.get("color")) or BLACK, fill or WHITE, share)
    if fill or shading.get("themeFill"):
        return replace(style, background=fill)
    return style


def with_shape_fill(style: Style, shape: Element) -> Style:
    """For a DrawingML shape, or one in the older VML."""
    properties = shape.find("spPr")
    if properties is None:
        if shape.get("filled") in ("f", "false"):
            return style
        name = shape.get("fillcolor", "white").partition(" ")[0]
        return replace(style, background=WHITE if name == "white" else from_hex(name))
    fills = [child for child in properties if child.tag.endswith("Fill")]
    if not fills:
        styled = shape.find("style/fillRef")
        return (
            style if styled is None or styled.get("idx") == "0" else replace(style, background=None)
        )
    if fills[0].tag == "noFill":
        return style
    plain = fills[0].find("*/*") is None
    if plain and value(fills[0], "*") in ("bg1", "lt1", "white"):
        return replace(style, background=WHITE)
    return replace(style, background=from_hex(value(fills[0], "srgbClr")) if plain else None)


def is_off_page(anchor: Element) -> bool:
    offsets = [(number(o.text) or 0) / _EMU_PER_POINT for o in anchor.iterfind("*/posOffset")]
    return any(abs(offset) > 900 for offset in offsets)


def backdrops(root: Element) -> set[Colour | None]:
    """The colours of floating shapes and pictures that are large enough to have text on them."""
    found: set[Colour | None] = set()
    for anchor in root.iter("anchor"):
        extent = anchor.find("extent")
        sides = [0] if extent is None else [number(extent.get(side)) or 0 for side in ("cx", "cy")]
        if min(sides) < 12 * _EMU_PER_POINT or max(sides) < 60 * _EMU_PER_POINT:
            continue
        under_text = anchor.get("behindDoc") in ("1", "true") or root.tag == "hdr"
        if under_text and anchor.find(".//pic") is not None and max(sides) > 300 * _EMU_PER_POINT:
            found.add(None)
        shapes = (shape for shape in anchor.iter("wsp") if under_text or shape.find(".//t") is None)
        found.update(with_shape_fill(Style(), shape).background for shape in shapes)
    for shape in root.iter("rect", "roundrect", "shape"):
        if (
            "z-index:-" in shape.get("style", "")
            and next(shape.iterancestors("Fallback"), None) is None
        ):
            pictured = shape.find("imagedata") is not None
            found.add(None if pictured else with_shape_fill(Style(), shape).background)
    return found
