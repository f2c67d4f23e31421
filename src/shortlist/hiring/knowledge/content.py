"""An article's text: made safe, and cut into the passages that are searched and cited."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

import nh3
from lxml import html as tree

from shortlist.documents.model import Line
from shortlist.documents.read import read_document
from shortlist.errors import UnreadableError, UserError

MOST_CHARACTERS, MOST_PASSAGES = 200_000, 2000
LONGEST_HEADING = 100
_HEADINGS = ("h1", "h2", "h3")
_BLOCKS = (*_HEADINGS, "p", "li", "blockquote", "pre", "tr")
_TAGS = {*_BLOCKS, *"a b br code em i ol s strong sub sup table tbody td th thead u ul".split()}
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_BULLET = re.compile(r"[•◦▪●·*–-]\s+")


@dataclass(frozen=True)
class Passage:
    heading: str
    text: str


def sanitised(html: str) -> tuple[str, list[Passage]]:
    """Passage n, from 1, gets the id "pn"."""
    if len(html) > 5 * MOST_CHARACTERS:
        raise _too_long()
    text = re.sub(r"&nbsp;|\xa0", " ", html)  # The editor writes every space so.
    text = re.sub(
        r"(?i)<(/?)(?:div|h[4-6]|d[td]|section|article|header|footer|address|figcaption)\b",
        r"<\1p",
        _NOT_TEXT.sub("", text),
    )
    safe = nh3.clean(
        text, tags=_TAGS, attributes={"a": {"href"}}, url_schemes={"http", "https", "mailto"}
    )
    root = tree.fragment_fromstring(_NOT_TEXT.sub("", safe), create_parent="div")  # As from &#1;
    _wrap_loose_text(root)
    if len(root.text_content()) > MOST_CHARACTERS:
        raise _too_long()
    passages = []
    for block, passage in _passages(root):
        passages.append(passage)
        block.set("id", f"p{len(passages)}")
    if not passages:
        raise UserError("The article has no text. Write some under its headings.")
    if len(passages) > MOST_PASSAGES:
        raise _too_long()
    return "".join(tree.tostring(block, encoding="unicode") for block in root), passages


def _too_long() -> UserError:
    return UserError(
        f"An article can have {MOST_CHARACTERS:,} characters in {MOST_PASSAGES:,} paragraphs. "
        "Split it."
    )


def _wrap_loose_text(root: tree.HtmlElement) -> None:
    """What stands between the blocks becomes a paragraph, or it could not be found."""
    paragraph = None
    for part in root.xpath("node()"):
        if not isinstance(part, str) and part.tag in (*_BLOCKS, "ol", "ul", "table"):
            paragraph, part.tail = None, None
            root.append(part)
            continue
        if paragraph is None:
            if isinstance(part, str) and not part.strip():
                continue
            root.append(paragraph := tree.Element("p"))
        if not isinstance(part, str):
            part.tail = None
            paragraph.append(part)
        elif len(paragraph):
            paragraph[-1].tail = str(part)
        else:
            paragraph.text = str(part)
    root.text = None


def _passages(root: tree.HtmlElement) -> Iterator[tuple[tree.HtmlElement, Passage]]:
    """A lead-in or a question heads what follows it, which seldom repeats its subject."""
    heading = lead = previous = ""
    for block in list(root.iter(*_BLOCKS)):
        text = " ".join("".join(_own_words(block)).split())
        if block.tag in _HEADINGS:
            heading, lead = text, ""
        elif any(map(str.isalnum, text)):
            leads = block.tag == "p" and text.endswith((":", "?"))
            if leads or (block.tag == "p" and previous != "p"):
                lead = ""
            above = " · ".join(filter(None, [heading, lead]))
            yield block, Passage(above[-3 * LONGEST_HEADING :], text)
            lead = text if leads else lead * (block.tag != "p")
            previous = block.tag


def _own_words(element: tree.HtmlElement) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag not in _BLOCKS:
            yield "^" * (child.tag == "sup")
            yield from _own_words(child)
        yield " " * (child.tag in (*_BLOCKS, "br", "td", "th")) + (child.tail or "")


def read_upload(data: bytes, name: str) -> tuple[str | None, str]:
    """Its title, if it starts with one, and its visible text as HTML. Run it in a child process."""
    lines: list[Line] = []
    document = read_document(data, name=name)
    if any("garbled" in warning for warning in document.warnings):
        raise UnreadableError("Its text looks garbled. Save it as DOCX, or as text in UTF-8.")
    for line in document.lines:
        if line.wrapped and lines:
            lines[-1].text += f" {line.text}"
        else:
            lines.append(line.model_copy())
    title = lines.pop(0).text if len(lines) > 1 and _is_heading(lines[0]) else None
    blocks = []
    for line in lines:
        if bullet := _BULLET.match(line.text):
            blocks.append(f"<ul><li>{escape(line.text[bullet.end() :])}</li></ul>")
        elif "\t" in line.text:
            cells = "".join(f"<td>{escape(cell)}</td>" for cell in line.text.split("\t"))
            blocks.append(f"<table><tr>{cells}</tr></table>")
        else:
            tag = "h2" if _is_heading(line) and line is not lines[-1] else "p"
            blocks.append(f"<{tag}>{escape(line.text)}</{tag}>")
    return title, "".join(blocks).replace("</ul><ul>", "").replace("</table><table>", "")


def _is_heading(line: Line) -> bool:
    """A bold rule or question stays a paragraph, since a heading alone is never cited."""
    return (
        "\t" not in line.text
        and line.bold
        and len(line.text) < LONGEST_HEADING
        and line.text[-1] not in ".?!"
    )
