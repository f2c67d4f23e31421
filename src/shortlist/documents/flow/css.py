"""As much of CSS as it takes to tell how a browser shows an element's text, if at all."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import cssselect2
import tinycss2

from shortlist.documents import visibility
from shortlist.documents.flow.css_values import colour, points
from shortlist.documents.flow.writer import Style
from shortlist.documents.visibility import BLACK, WHITE, Colour

Properties = dict[str, str]

_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_NOT_ON_SCREEN = re.compile(r"^(?!.*\b(?:screen|all)\b).*print|max-(?:device-)?width|dark|speech")
_CLIPPED = re.compile(
    r"rect\((?:\s*[01](?:px)?[\s,]*){4}\)|inset\((?:50|100)%|circle\(0(?:px|%)?[ )]"
)
_BOLD_TAGS = {"b", "strong", "th", "dt", "h1", "h2", "h3", "h4", "h5", "h6"}
_TAG_SIZES = {"h1": "2em", "h2": "1.5em", "h3": "1.17em", "small": "0.83em"}
_OFFSETS = ("left", "top", "right", "text-indent", "margin-left", "margin-top")


@dataclass(frozen=True)
class Look:
    """What an element hands down to those inside it."""

    style: Style = Style(colour=BLACK, size=12)  # noqa: RUF009 - it is frozen.
    opacity: float = 1
    ink_opacity: float = 1
    invisible: bool = False
    keeps_breaks: bool = False
    variables: Properties = field(default_factory=dict)

    def text_style(self) -> Style:
        style, opacity = self.style, self.opacity * self.ink_opacity
        if self.invisible or opacity < 0.1:
            how = visibility.MARKED if self.invisible else visibility.TRANSPARENT
            return replace(style, hidden=style.hidden or how)
        if style.colour and style.background and opacity < 1:
            return replace(style, colour=visibility.mix(style.colour, style.background, opacity))
        return style


class StyleSheet:
    def __init__(self, sources: Iterable[str]) -> None:
        self._matcher = cssselect2.Matcher()
        for source in sources:
            self._add(tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True))

    def _add(self, rules: list[Any]) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                # A browser also passes over a rule that it does not understand.
                with suppress(cssselect2.SelectorError):
                    declarations = _declarations(rule.content)
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self._matcher.add_selector(selector, declarations)
            elif rule.type == "at-rule" and rule.lower_at_keyword in ("media", "layer", "supports"):
                query = tinycss2.serialize(rule.prelude).lower()[:300]
                if rule.content and not _NOT_ON_SCREEN.search(query):
                    self._add(tinycss2.parse_rule_list(rule.content, True, True))

    def properties(self, element: cssselect2.ElementWrapper) -> Properties:
        tag, attributes = element.local_name, element.etree_element.attrib
        found = {"font-size": _TAG_SIZES.get(tag, "")}
        if tag in _BOLD_TAGS:
            found["font-weight"] = "bold"
        if "hidden" in attributes:
            found["display"] = "none"
        if tag == "pre":
            found["white-space"] = "pre"
        for name, meaning in (("color", "color"), ("text", "color"), ("bgcolor", "background")):
            if value := attributes.get(name, "").lower():
                found[meaning] = re.sub(r"^(?=[0-9a-f]{6}$)", "#", value)
        matches = self._matcher.match(element)
        declared = [item for _, _, pseudo, items in matches if not pseudo for item in items]
        declared += _declarations(attributes.get("style", ""))
        return found | {name: value for name, value, _ in sorted(declared, key=lambda d: d[2])}


def _declarations(source: Any) -> list[tuple[str, str, bool]]:
    found = []
    for item in tinycss2.parse_blocks_contents(source, skip_comments=True):
        if item.type == "declaration":
            name, value = item.lower_name, tinycss2.serialize(item.value).strip().lower()[:300]
            if name == "font" and (size := re.search(r"(?:^| )(0|[\d.]+[a-z%]+)(?=[ /])", value)):
                name, value = "font-size", size[1]
            name = {"background-color": "background", "-webkit-text-fill-color": "color"}.get(
                name, name
            )
            found.append((name, value, item.important))
    return found


def cascade(outer: Look, declared: Properties) -> Look:
    own = {name: value for name, value in declared.items() if name.startswith("--")}
    variables = outer.variables | own if own else outer.variables
    found = {
        name: _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "var()"), value)
        for name, value in declared.items()
    }
    style, ink_opacity = outer.style, outer.ink_opacity
    size = points(found.get("font-size", ""), style.size or 0)
    if scale := re.search(r"scale[xy]?\((\d?\.?\d+)", found.get("transform", "")):
        size = (size or style.size or 0) * float(scale[1])
    background = _background(found, style.background)
    if ink := colour(found.get("color", "")):
        style, ink_opacity = replace(style, colour=ink[0]), ink[1]
    elif "(" in found.get("color", ""):
        style = replace(style, colour=None)
    if "text" in (found.get("background-clip"), found.get("-webkit-background-clip")):
        style, ink_opacity = replace(style, colour=None), 1
    if weight := found.get("font-weight"):
        style = replace(style, bold=weight in ("bold", "bolder", "600", "700", "800", "900"))
    opacity = found.get("opacity", "1")
    share = points(opacity if opacity.endswith("%") else f"{opacity}em", 1)
    # Pages fade their sections in from nothing.
    animated = "animation" in found or "animation-name" in found
    return Look(
        style=replace(
            style,
            size=style.size if size is None else size,
            background=background,
            hidden=style.hidden or _how_removed(found),
        ),
        opacity=outer.opacity * (1 if share is None or animated else min(share, 1)),
        ink_opacity=ink_opacity,
        invisible=found.get("visibility", "hidden" if outer.invisible else "")
        in ("hidden", "collapse"),
        keeps_breaks=found.get("white-space", "pre" if outer.keeps_breaks else "").startswith(
            "pre"
        ),
        variables=variables,
    )


def _background(found: Properties, behind: Colour | None) -> Colour | None:
    value = found.get("background", "")
    if re.search(r"url\(|gradient\(|var\(", value + found.get("background-image", "")):
        return None
    for part in (value, *value.split()):
        if fill := colour(part):
            if fill[1] == 0 or (behind is None and fill[1] < 1):
                return behind
            return visibility.mix(fill[0], behind or WHITE, fill[1])
    return None if "(" in value else behind


def _how_removed(found: Properties) -> str | None:
    if found.get("display") == "none" or found.get("mso-hide") == "all":
        return visibility.MARKED
    offsets = [points(found.get(name, "").replace("%", "vw"), 12) or 0 for name in _OFFSETS]
    moved = re.findall(r"translate[xy]?\((-?\d{1,9}px)", found.get("transform", ""))
    offsets += [points(length, 12) or 0 for length in moved]
    if min(offsets) < -700 or offsets[0] > 2000:
        return visibility.OFF_PAGE
    sides = [
        points(found.get(name, ""), 100) for name in ("width", "height", "max-width", "max-height")
    ]
    cut_off = {found.get(f"overflow{axis}") for axis in ("", "-x", "-y")} & {"hidden", "clip"}
    if cut_off and any(side is not None and side < 2 for side in sides):
        return visibility.COVERED
    if _CLIPPED.match(found.get("clip", "")) or _CLIPPED.match(found.get("clip-path", "")):
        return visibility.COVERED
    return None
