"""Markdown as a flat list of blocks, each made of lines of styled text."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_BREAK = re.compile(r"<br ?/?>", re.I)
_STYLES = ("strong", "em", "s")


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    link: str | None = None


@dataclass
class Block:
    kind: Literal["heading", "text", "item", "row"]
    lines: list[list[Run]] = field(default_factory=list)
    level: int = 0  # Of a heading, or else how many lists it stands in.
    number: int | None = None  # Of an item in a numbered list.
    source: str = ""  # As typed, with its backslashes.
    has_html: bool = False  # Tags are kept as text. Comments are dropped.


def plain(line: list[Run]) -> str:
    return " ".join("".join(run.text for run in line).split())


def read_markup(markdown: str) -> list[Block]:
    blocks: list[Block] = []
    numbers: list[int | None] = []
    opened = Block("text")
    for token in _PARSER.parse(markdown.removeprefix("\ufeff")):
        if token.type in ("bullet_list_open", "ordered_list_open"):
            numbers.append(int(token.attrs.get("start", 1)) - 1 if token.tag == "ol" else None)
        elif token.type in ("bullet_list_close", "ordered_list_close", "list_item_close"):
            numbers = numbers if token.tag == "li" else numbers[:-1]
            opened = Block("text", level=len(numbers))
        elif token.type == "list_item_open":
            numbers[-1] = None if numbers[-1] is None else numbers[-1] + 1
            opened = Block("item", level=len(numbers), number=numbers[-1])
        elif token.type == "heading_open":
            opened = Block("heading", level=int(token.tag[1]))
        elif token.type == "tr_open":
            opened = Block("row", [[]])
        elif token.type == "inline" and opened.kind == "row":
            cell = [run for line in _lines(token) for run in (Run(" "), *line)][1:]
            opened.lines[0] += [Run(" | ")] * bool(opened.lines[0] and cell) + cell
        elif token.type in ("inline", "fence", "code_block", "html_block", "tr_close"):
            opened.lines = [line for line in opened.lines or _lines(token) if plain(line)]
            opened.source, opened.has_html = token.content, _has_html(token)
            blocks += [opened] * bool(opened.lines)
            opened = Block("text", level=len(numbers))
    return blocks


def _has_html(token: Token) -> bool:
    tags = [one for one in token.children or [token] if one.type.startswith("html")]
    return any("<" in _BREAK.sub("", _COMMENT.sub("", tag.content)) for tag in tags)


def _lines(token: Token) -> list[list[Run]]:
    if token.type != "inline":
        text = token.content
        if token.type == "html_block":
            text = _BREAK.sub("\n", _COMMENT.sub("", text))
        return [[Run(line)] for line in text.splitlines()]
    lines: list[list[Run]] = [[]]
    depth = dict.fromkeys(_STYLES, 0)
    link = None
    for child in token.children or ():
        is_html = child.type == "html_inline"
        if child.tag in depth:
            depth[child.tag] += child.nesting
        elif child.tag == "a":
            link = str(child.attrs["href"]) if child.nesting > 0 else None
        elif child.type.endswith("break") or (is_html and _BREAK.fullmatch(child.content)):
            lines.append([])
        elif child.content and not (is_html and _COMMENT.match(child.content)):
            bold, italic, struck = map(bool, depth.values())
            lines[-1].append(Run(child.content, bold, italic, struck, link))
    return lines
