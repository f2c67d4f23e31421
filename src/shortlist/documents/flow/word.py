"""Reads Word's XML: DOCX, and the single-file forms that are often named .doc."""

import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from shortlist.documents import visibility
from shortlist.documents.flow import word_styles
from shortlist.documents.flow.package import Element, Package
from shortlist.documents.flow.word_styles import Styles, value, with_run_properties, with_shading
from shortlist.documents.flow.writer import Cell, Style, Writer
from shortlist.documents.model import Document
from shortlist.documents.visibility import WHITE, from_hex

_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sectPr", "binData", "rt"}
_SHAPES = {"wsp", "shape", "rect", "roundrect", "oval"}
_FIELD_LINK = re.compile(r'HYPERLINK\s+"([^"]+)"')


def read_docx(package: Package, main: str, read_part: Callable[[bytes], Document]) -> Document:
    """`read_part` reads the HTML or RTF that some generators put into a DOCX unconverted."""
    root = package.xml(main)
    folder, name = posixpath.split(main)
    targets = {
        link.get("Id"): posixpath.join("/", folder, link.get("Target", "")).lstrip("/")
        for link in package.xml(f"{folder}/_rels/{name}.rels")
    }

    def margins(kind: str) -> list[Element]:
        references = sorted(root.iter(f"{kind}Reference"), key=lambda r: r.get("type") != "first")
        names = (targets.get(r.get("id"), "") for r in references if _is_in_use(r))
        return [package.xml(name) for name in dict.fromkeys(names)]

    reader = _Reader(package.xml(f"{folder}/styles.xml"))
    reader.embedded = lambda chunk: read_part(package.read(targets.get(chunk.get("id"), "")))
    notes = [package.xml(f"{folder}/{kind}.xml") for kind in ("footnotes", "endnotes")]
    document = reader.read(root, margins("header"), notes + margins("footer"))
    for part in sorted(package.names):
        if re.search(r"_rels/(document|header|footer)\d*\.xml\.rels$", part):
            links = [x for x in package.xml(part) if x.get("Type", "").endswith("/hyperlink")]
            document.links += [link.get("Target", "") for link in links]
    return document


def read_word_xml(root: Element) -> Document:
    main = next(root.iter("wordDocument", "document"), root)
    return _Reader(root).read(main, list(root.iter("hdr")), list(root.iter("ftr")))


def _is_in_use(reference: Element) -> bool:
    """Word keeps a first-page header that was switched off, often with a template's own text."""
    return reference.get("type") != "first" or reference.getparent().find("titlePg") is not None


class _Reader:
    def __init__(self, styles: Element) -> None:
        self.styles = Styles(styles)
        self.writer = Writer()
        self.embedded: Callable[[Element], Document] = lambda _: Document(lines=[])
        self.parts: list[Document] = []

    def read(self, root: Element, headers: list[Element], footers: list[Element]) -> Document:
        writer = self.writer
        for part in (root, *headers, *footers):
            writer.backdrops |= word_styles.backdrops(part)
        page = root.find("background")
        colour = WHITE if page is None else from_hex(page.get("color")) or WHITE
        style = with_run_properties(Style(background=colour), self.styles.defaults)
        seen: set[str] = set()
        for header in headers:
            writer.add_margin(self.lines_of(header, style), seen)
        for body in root.iterfind("body"):
            self.walk(body, style)
        for footer in footers:
            writer.add_margin(self.lines_of(footer, style), seen)
        document = writer.finish()
        for part in self.parts:
            document.hidden += part.hidden
            document.links += part.links
        return document

    def lines_of(self, element: Element, style: Style) -> Cell:
        with self.writer.apart() as lines:
            self.walk(element, style)
        return lines

    def walk(self, parent: Element, style: Style) -> None:
        for element in parent:
            match element.tag:
                case "t":
                    self.writer.write(element.text or "", style)
                    self.walk(element, style)
                case "r":
                    self.run(element, style)
                case "p":
                    self.paragraph(element, style)
                case "tbl":
                    self.table(element, style)
                case "br" | "cr":
                    self.writer.end_line()
                case "tab" | "ptab" | "noBreakHyphen":
                    self.writer.write(_CHARACTERS[element.tag], style)
                case "sym":
                    self.writer.write("\uf0b7", style)
                case "instrText":
                    self.writer.links += _FIELD_LINK.findall(element.text or "")
                case "drawing" | "pict":
                    self.drawing(element, Style(background=style.background))
                case "AlternateContent":
                    # The same text box follows once more, for older versions of Word.
                    self.walk(element[:1], style)
                case "altChunk":
                    self.parts.append(self.embedded(element))
                    self.writer.add(self.parts[-1].lines)
                case tag if tag not in _NOT_SHOWN:
                    if target := element.get("dest"):
                        self.writer.links.append(target)
                    self.walk(element, style)

    def paragraph(self, element: Element, style: Style) -> None:
        name = value(element, "pPr/pStyle") or self.styles.normal
        listed, heading = False, word_styles.is_heading(name)
        for source in (*self.styles.chain(name), element):
            style = with_shading(style, source.find("pPr/shd"))
            style = with_run_properties(style, source.find("rPr"))
            heading |= word_styles.is_heading(value(source, "name"))
            numbering = value(source, "pPr/numPr/numId") or value(source, "pPr/listPr/ilfo")
            listed = listed if numbering is None else numbering != "0"
        if listed and not heading:
            self.writer.start_item()
        self.walk(element, replace(style, bold=True) if heading else style)
        self.writer.end_line()

    def run(self, element: Element, style: Style) -> None:
        for source in (*self.styles.chain(value(element, "rPr/rStyle")), element):
            style = with_run_properties(style, source.find("rPr"))
        self.walk(element, style)

    def table(self, element: Element, style: Style) -> None:
        # Which cells a table style shades is not worked out, so any of them may be dark.
        for source in self.styles.chain(value(element, "tblPr/tblStyle")):
            if any(with_shading(Style(), shading) != Style() for shading in source.iter("shd")):
                style = replace(style, background=None)
        style = with_shading(style, element.find("tblPr/shd"))
        self.writer.add_table(
            [
                [
                    self.lines_of(cell, with_shading(style, cell.find("tcPr/shd")))
                    for cell in _nearest(row, "tc")
                ]
                for row in _nearest(element, "tr")
                if row.find("trPr/del") is None
            ]
        )

    def drawing(self, parent: Element, style: Style) -> None:
        for element in parent:
            inner = style
            if element.tag == "txbxContent":
                self.writer.add(self.lines_of(element, style), spaced=True)
                continue
            if element.tag in _SHAPES:
                inner = word_styles.with_shape_fill(style, element)
            if element.tag == "anchor" and word_styles.is_off_page(element):
                inner = replace(inner, hidden=visibility.OFF_PAGE)
            if (
                "visibility:hidden" in element.get("style", "")
                or element.find("docPr[@hidden='1']") is not None
            ):
                inner = replace(inner, hidden=visibility.MARKED)
            if element.tag != "Fallback":
                self.drawing(element, inner)


def _nearest(parent: Element, tag: str) -> Iterator[Element]:
    """Rows and cells may be wrapped in content controls."""
    for child in parent:
        if child.tag == tag:
            yield child
        else:
            yield from _nearest(child, tag)
