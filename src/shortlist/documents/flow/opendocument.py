"""Reads an OpenDocument text, packed (ODT) or as one XML file."""

from dataclasses import replace

from shortlist.documents import visibility
from shortlist.documents.flow.css_values import points
from shortlist.documents.flow.package import Element, number
from shortlist.documents.flow.writer import Cell, Style, Writer
from shortlist.documents.model import Document
from shortlist.documents.visibility import from_hex

_NOT_SHOWN = {
    "tracked-changes", "annotation", "title", "desc", "note-citation", "binary-data", "forms",
    "page-number", "page-count", "number",
}  # fmt: skip
_SHAPES = {"frame", "custom-shape", "rect", "ellipse", "polygon", "path"}


def read_opendocument(content: Element, styles: Element) -> Document:
    writer = Writer()
    # Each of the two parts has automatic styles, under the same names.
    body, margins = _Reader(writer, styles, content), _Reader(writer, styles)
    in_use = [page.get("page-layout-name") for page in styles.iter("master-page")][:1]
    style = Style()
    for layout in styles.iter("page-layout"):
        if layout.get("name") in in_use:
            style = _apply(style, layout.find("page-layout-properties"))
    margins.find_backdrops(styles)
    body.find_backdrops(content)
    seen: set[str] = set()

    def add_margins(kind: str) -> None:
        for page in styles.iter("master-page"):
            for part in page:
                if part.tag.startswith(kind) and part.get("display") != "false":
                    writer.add_margin(margins.lines_of(part, style), seen)

    add_margins("header")
    for text in content.iterfind("body/text"):
        body.walk(text, style)
    add_margins("footer")
    return writer.finish()


class _Reader:
    def __init__(self, writer: Writer, *roots: Element) -> None:
        self.writer = writer
        self.styles = {style.get("name"): style for root in roots for style in root.iter("style")}

    def styled(self, element: Element, style: Style) -> Style:
        chain: list[Element] = []
        name = element.get("style-name")
        while name and name in self.styles and len(chain) < 20:
            chain.insert(0, self.styles[name])
            name = chain[0].get("parent-style-name")
        result = style
        for source in chain:
            for properties in source:
                result = _apply(result, properties)
        if any(item.get("fill") == "none" for source in chain[-1:] for item in source):
            result = replace(result, background=style.background)
        return result

    def find_backdrops(self, root: Element) -> None:
        for shape in root.iter(*_SHAPES):
            sides = [points(shape.get(side, ""), 12) or 0 for side in ("width", "height")]
            floats = shape.get("anchor-type") != "as-char" and min(sides) > 12 and max(sides) > 60
            if floats and not "".join(shape.itertext()).strip():
                if shape.find("image") is None:
                    self.writer.backdrops.add(self.styled(shape, Style()).background)
                elif max(sides) > 300:
                    self.writer.backdrops.add(None)

    def lines_of(self, element: Element, style: Style) -> Cell:
        with self.writer.apart() as lines:
            self.walk(element, style)
        return lines

    def walk(self, parent: Element, style: Style, *, inline: bool = False) -> None:
        if inline and parent.text:
            self.writer.write(parent.text, style)
        for element in parent:
            if element.tag not in _NOT_SHOWN:
                self.read(element, self.styled(element, style), inline)
            if inline and element.tail:
                self.writer.write(element.tail, style)

    def read(self, element: Element, style: Style, inline: bool) -> None:
        hides = element.get("display") == "none" or element.get("is-hidden") == "true"
        if hides and not style.hidden:
            style = replace(style, hidden=visibility.MARKED)
        match element.tag:
            case "p" | "h":
                heading = element.tag == "h"
                if heading:
                    self.writer.start_item("")
                self.walk(element, replace(style, bold=style.bold or heading), inline=True)
                self.writer.end_line()
            case "s":
                self.writer.write(" " * int(min(number(element.get("c")) or 1, 3)), style)
            case "tab":
                self.writer.write("\t", style)
            case "line-break":
                self.writer.end_line()
            case "list-item":
                self.writer.start_item()
                self.walk(element, style)
            case "table":
                rows = element.xpath(
                    "table-row | table-header-rows/table-row | table-rows/table-row"
                )
                self.writer.add_table([self.cells(row, self.styled(row, style)) for row in rows])
            case tag if tag in _SHAPES or tag == "note":
                if any(abs(points(element.get(axis, ""), 12) or 0) > 900 for axis in "xy"):
                    style = replace(style, hidden=visibility.OFF_PAGE)
                box = Style(background=style.background, hidden=style.hidden)
                self.writer.add(self.lines_of(element, box), spaced=True)
            case _:
                if element.tag == "a":
                    self.writer.links.append(element.get("href", ""))
                self.walk(element, style, inline=inline)

    def cells(self, row: Element, style: Style) -> list[Cell]:
        return [
            self.lines_of(cell, self.styled(cell, style)) for cell in row.iterfind("table-cell")
        ]


def _apply(style: Style, properties: Element | None) -> Style:
    if properties is None:
        return style
    get = properties.get
    if colour := from_hex(get("background-color")):
        style = replace(style, background=colour)
    if get("fill") != "none" and (get("fill") or get("fill-color")):
        plain = get("fill", "solid") == "solid"
        style = replace(style, background=from_hex(get("fill-color")) if plain else None)
    if properties.find("background-image[@href]") is not None:
        style = replace(style, background=None)
    if properties.tag != "text-properties":
        return style
    if get("use-window-font-color") == "true":
        style = replace(style, colour=None)
    elif colour := from_hex(get("color")):
        style = replace(style, colour=colour)
    if (size := points(get("font-size", ""), style.size or 12)) is not None:
        style = replace(style, size=size)
    if weight := get("font-weight"):
        style = replace(style, bold=weight in ("bold", "600", "700", "800", "900"))
    if get("display") == "none":
        style = replace(style, hidden=visibility.MARKED)
    if (points(get("text-scale", "100%"), 100) or 0) < 15:
        style = replace(style, hidden=visibility.TINY)
    # LibreOffice writes an opacity of 0% beside the automatic colour, where it means nothing.
    if from_hex(get("color")) and (points(get("opacity", "100%"), 100) or 0) < 10:
        style = replace(style, hidden=visibility.TRANSPARENT)
    return style
