"""Reads the binary .doc of Word 97 to 2003, with office-oxide."""

import re
from typing import Any

import office_oxide

from shortlist.documents.flow.writer import Cell, Style, Writer
from shortlist.documents.model import Document
from shortlist.documents.visibility import WHITE, blends_in
from shortlist.errors import UnreadableError

Node = dict[str, Any]

# The library tells a text's colour but not its background. These are the file's codes for a
# shaded paragraph, shaded letters, a highlight and a floating rectangle or text box.
_ANY_BACKGROUND = re.compile(
    rb"\x4d\xc6\x0a|\x71\xca\x0a|\x0c\x2a[\x01-\x10]|(?:\x12\x00|\x22\x00|\xa2\x0c)\x0a\xf0\x08\x00\x00\x00....\x00",
    re.S,
)
_UNCHECKED = (
    "This .doc file has white text, and its background could not be checked. "
    "Open the file to see that the text shows."
)


def read_doc(data: bytes) -> Document:
    try:
        tree = office_oxide.Document.from_bytes(data, "doc").to_ir()
    except office_oxide.OfficeOxideError as error:
        raise UnreadableError(
            "The file is damaged, password-protected or from a very old version of Word. "
            "Ask for a PDF or DOCX."
        ) from error
    reader = _Reader()
    unshaded = not _ANY_BACKGROUND.search(data)
    seen: set[str] = set()
    for section in tree["sections"]:
        for key in sorted(section, key=lambda key: ("header" not in key, "footer" in key)):
            if key == "elements":
                reader.walk(section[key], unshaded)
            elif key.endswith(("header", "footer")) and section[key]:
                reader.writer.add_margin(reader.lines_of(section[key]), seen)
    document = reader.writer.finish()
    document.warnings += [_UNCHECKED] * reader.unchecked
    return document


class _Reader:
    def __init__(self) -> None:
        self.writer = Writer()
        self.unchecked = False

    def lines_of(self, node: Node) -> Cell:
        with self.writer.apart() as lines:
            self.walk(node.get("content", []), on_white=False)
        return lines

    def walk(self, nodes: list[Node], on_white: bool, heading: bool = False) -> None:
        for node in nodes:
            match node.get("type"):
                case "text":
                    self.text(node, on_white, heading)
                case "line_break":
                    self.writer.end_line()
                case "paragraph" | "heading":
                    self.walk(node.get("content", []), on_white, node["type"] == "heading")
                    self.writer.end_line()
                case "table":
                    rows = [[self.lines_of(cell) for cell in row["cells"]] for row in node["rows"]]
                    self.writer.add_table(rows)
                case "list":
                    for item in node["items"]:
                        self.writer.start_item()
                        self.walk(item.get("content", []), on_white)
                        if nested := item.get("nested"):
                            self.walk([{**nested, "type": "list"}], on_white)
                case _:
                    self.writer.add(self.lines_of(node), spaced=True)

    def text(self, node: Node, on_white: bool, heading: bool) -> None:
        colour, half_points = node.get("color"), node.get("font_size_half_pt")
        style = Style(
            colour=tuple(colour) if colour else None,
            background=WHITE if on_white else None,
            size=half_points / 2 if half_points else None,
            bold=heading or bool(node.get("bold")),
        )
        if colour and not on_white and node["text"].strip() and blends_in(colour, WHITE):
            self.unchecked = True
        if link := node.get("hyperlink"):
            self.writer.links.append(link)
        for place, part in enumerate(re.split("[\n\v]", node["text"])):
            if place:
                self.writer.end_line()
            self.writer.write(part, style)
