"""Reads HTML as a browser shows it, and Markdown by way of HTML. Nothing is fetched or run."""

import re

from cssselect2 import ElementWrapper
from lxml import etree

from shortlist.documents.flow.css import Look, Properties, StyleSheet, cascade
from shortlist.documents.flow.writer import Cell, Writer
from shortlist.documents.limits import TOO_DEEP, check_characters, check_markup
from shortlist.documents.model import Document
from shortlist.documents.plain import read_plain
from shortlist.errors import UnreadableError

_NOT_SHOWN = {
    "title", "script", "style", "template", "noscript", "svg", "iframe", "object", "select",
    "xml", "datalist", "noframes", "noembed", "canvas", "video", "audio", "rp", "dialog",
}  # fmt: skip
_BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details",
    "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4",
    "h5", "h6", "header", "hr", "legend", "li", "main", "nav", "ol", "p", "pre", "section",
    "summary", "table", "td", "th", "tr", "ul",
}  # fmt: skip
_EMBEDDED_FILE = re.compile(r"(?<=;base64,)[\w+/=\r\n]+")
_SPACES = re.compile(r"[ \t\r\n\f]+")
_BOX_PROPERTIES = (
    "margin",
    "margin-left",
    "margin-right",
    "padding",
    "padding-left",
    "padding-right",
)


def read_html(source: str) -> Document:
    source = _EMBEDDED_FILE.sub("", source)
    check_markup(max(5 * source.count("<"), len(source) // 5))
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # The parser drops what follows these tags, where a browser shows it.
    source = re.sub(r"(?i)</(?:html|body)\s*>", "", source)
    root = etree.fromstring(source.encode(errors="replace"), parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise UnreadableError(TOO_DEEP)
    if root is None:
        return Document(lines=[])
    sheets = [s.text or "" for s in root.iter("style") if s.get("media", "").strip() != "print"]
    reader = _Reader(StyleSheet(sheets))
    if root.xpath("//link[contains(@rel, 'stylesheet')]"):
        # A style sheet that is not in the file may put any colour behind the text.
        reader.writer.backdrops.add(None)
    reader.read(ElementWrapper.from_html_root(root), Look())
    return reader.writer.finish()


def read_markdown(source: str) -> Document:
    from markdown_it import MarkdownIt

    check_characters(len(source))
    # People mean their line breaks, as in an address, and indent without meaning code.
    parser = (
        MarkdownIt("commonmark", {"breaks": True})
        .enable(["table", "strikethrough"])
        .disable("code")
    )
    tokens = parser.parse(source)
    lines = source.split("\n")
    for token in tokens:
        if token.level == 0 and token.map and token.map[0] and not lines[token.map[0] - 1].strip():
            token.attrSet("data-spaced", "")
    document = read_html(parser.renderer.render(tokens, parser.options, {}))
    as_typed = read_plain("\n".join("\n" * line.spaced + line.text for line in document.lines))
    wrapped = {line.text for line in as_typed.lines if line.wrapped}
    for line in document.lines:
        line.size, line.wrapped = None, line.text in wrapped and not (line.bold or line.spaced)
    return document


class _Reader:
    def __init__(self, sheet: StyleSheet) -> None:
        self.sheet = sheet
        self.writer = Writer()

    def read(self, element: ElementWrapper, outer: Look) -> None:
        tag, node, writer = element.local_name, element.etree_element, self.writer
        if tag in _NOT_SHOWN:
            return
        found = self.sheet.properties(element)
        look = cascade(outer, found)
        display = found.get("display", "block" if tag in _BLOCKS else "inline")
        if tag == "a" and not look.style.hidden:
            writer.links.append(node.get("href", ""))
        if tag == "br":
            if not look.style.hidden:
                writer.end_line()
        elif found.get("float") == "right" and len(node) == 0:
            writer.write("\t", look.style)
            self.read_inside(element, look)
            writer.write("\t", look.style)
        elif display.startswith("inline") or display in ("none", "contents"):
            apart = display != "inline" or any(name in found for name in _BOX_PROPERTIES)
            gap = "\t" if apart and display != "none" and not _is_in_text(node) else " " * apart
            writer.write(gap, look.style)
            self.read_inside(element, look)
            writer.write(gap, look.style)
        else:
            writer.end_line(blank_counts=False)
            if node.get("data-spaced") is not None or tag == "hr":
                writer.end_line()
            self.read_block(element, look, found)
            writer.end_line(
                blank_counts=tag == "p" and len(node) == 0 and not (node.text or "").strip()
            )

    def read_block(self, element: ElementWrapper, look: Look, found: Properties) -> None:
        in_a_row = found.get("display") == "flex" and "column" not in found.get(
            "flex-direction", ""
        )
        if element.local_name == "table":
            self.writer.add_table(self.rows(element, look))
        elif in_a_row and not _has_own_text(element.etree_element):
            self.writer.add_table([[self.cell(child, look) for child in element.iter_children()]])
        else:
            if element.local_name == "li":
                self.writer.start_item()
            self.read_inside(element, look)
            if element.local_name == "li":
                self.writer.end_line(blank_counts=False)
                self.writer.start_item("")

    def read_inside(self, element: ElementWrapper, look: Look) -> None:
        self.write(element.etree_element.text, look)
        for child in element.iter_children():
            self.read(child, look)
            self.write(child.etree_element.tail, look)

    def rows(self, parent: ElementWrapper, outer: Look) -> list[list[Cell]]:
        rows = []
        for child in parent.iter_children():
            look = cascade(outer, self.sheet.properties(child))
            if child.local_name in ("thead", "tbody", "tfoot"):
                rows += self.rows(child, look)
            elif child.local_name == "tr":
                rows.append([self.cell(cell, look) for cell in child.iter_children()])
            elif child.local_name != "colgroup":
                rows.append([self.cell(child, outer)])
        return rows

    def cell(self, element: ElementWrapper, outer: Look) -> Cell:
        with self.writer.apart() as lines:
            self.read(element, outer)
        return lines

    def write(self, text: str | None, look: Look) -> None:
        if not text:
            return
        parts = text.split("\n") if look.keeps_breaks else [_SPACES.sub(" ", text)]
        for place, part in enumerate(parts):
            if place:
                self.writer.end_line()
            self.writer.write(part, look.text_style())


def _has_own_text(node: etree._Element) -> bool:
    return any(text and text.strip() for text in (node.text, *(child.tail for child in node)))


def _is_in_text(node: etree._Element) -> bool:
    """Whether words run up to the element, as they do not in a row of tags or badges."""
    before = node.getprevious()
    lead = (
        node.getparent().text
        if before is None and node.getparent() is not None
        else getattr(before, "tail", "")
    )
    return bool((lead or "").strip() or (node.tail or "").strip())
