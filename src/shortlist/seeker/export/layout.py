"""Gives each paragraph of a CV or a letter its role, so that the PDF and the DOCX look alike."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from shortlist.errors import UserError
from shortlist.profiles.dates import find_dates
from shortlist.seeker.sources.details import is_contact
from shortlist.seeker.sources.draft import topic_of
from shortlist.seeker.sources.markup import Block, Run, plain, read_markup

Paper = Literal["a4", "letter"]
Role = Literal["name", "headline", "contact", "section", "entry", "text", "item"]
ACCENT, INK, MUTED = "1F4466", "1A1A1A", "555C64"

_HEADINGS: dict[int, Role] = {1: "name", 2: "section"}
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
_OTHER_BULLET = re.compile(r"^( *)[•●▪◦‣–][ \t]+", re.M)
_LABEL = re.compile(r"[^:,.]{2,32}:(?= )")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_LISTS = ("skills", "languages", "interests")


@dataclass
class Paragraph:
    role: Role
    lines: list[list[Run]]  # Of a contact line, its items.
    dates: str = ""  # These two stand beside an entry.
    place: str = ""
    marker: str = ""  # These two are an item's.
    depth: int = 0


@dataclass
class Layout:
    paragraphs: list[Paragraph]

    @property
    def name(self) -> str:
        return next((plain(one.lines[0]) for one in self.paragraphs if one.role == "name"), "")

    @property
    def is_letter(self) -> bool:
        return all(one.role != "section" for one in self.paragraphs)


def lay_out(markdown: str) -> Layout:
    markdown = _INVISIBLE.sub("", markdown.replace("\r\n", "\n")).translate(_LIGATURES)
    blocks = read_markup(_OTHER_BULLET.sub(r"\1- ", markdown))
    for block in blocks:
        block.lines = [kept for line in block.lines if plain(kept := _shown(line))]
    if not (blocks := [block for block in blocks if block.lines]):
        raise UserError("The document is empty, so there is nothing to export.")
    paragraphs = _take_header(blocks)
    topic = None
    for block in blocks:
        above = paragraphs[-1] if paragraphs else None
        if block.kind == "heading":
            paragraphs.append(Paragraph(_HEADINGS.get(block.level, "entry"), block.lines))
            topic = topic_of(plain(block.lines[0])) if block.level < 3 else None
        elif block.kind == "item":
            marker = "•" if block.number is None else f"{block.number}."
            lines = _labelled(_flowed(block.lines)) if topic in _LISTS else _flowed(block.lines)
            paragraphs.append(Paragraph("item", lines, marker=marker, depth=block.level - 1))
        else:
            if above and above.role == "entry" and not above.dates:
                block.lines = block.lines[_take_dates(above, plain(block.lines[0])) :]
            if block.lines:
                paragraphs.append(Paragraph("text", _flowed(block.lines)))
    return Layout(_with_short_lists_on_a_line(paragraphs))


def _shown(line: list[Run]) -> list[Run]:
    """Struck text is taken back, and a link may only lead to a page, a mailbox or a phone."""
    return [
        run
        if re.match(r"(?i)(?:https?://|mailto:|tel:).", run.link or "")
        else run._replace(link=None)
        for run in line
        if not run.struck
    ]


def _take_header(blocks: list[Block]) -> list[Paragraph]:
    if (blocks[0].kind, blocks[0].level) != ("heading", 1):
        return []
    header = [Paragraph("name", blocks.pop(0).lines)]
    while blocks and blocks[0].kind != "heading" and _is_header(blocks, first=len(header) == 1):
        for line in blocks.pop(0).lines:
            if not _reaches(line) and len(header) == 1:
                header.append(Paragraph("headline", [line]))
            elif header[-1].role == "contact":
                header[-1].lines += _items(line)
            else:
                header.append(Paragraph("contact", _items(line)))
    return header


def _is_header(blocks: list[Block], *, first: bool) -> bool:
    """In a letter, what follows the contact line is the date or the employer's address."""
    if all(block.kind != "heading" for block in blocks) and not first:
        return all(map(_reaches, blocks[0].lines)) and "@" in blocks[0].source
    before_details = any(b.kind == "heading" or _reaches(b.lines[0]) for b in blocks[1:2])
    short = len(blocks[0].lines) == 1 and len(blocks[0].source) < 100
    return any(map(_reaches, blocks[0].lines)) or (first and short and before_details)


def _reaches(line: list[Run]) -> bool:
    text = plain(line)
    sentence = text.endswith(".") and "|" not in text
    return not sentence and (any(map(is_contact, text.split("|"))) or any(r.link for r in line))


def _items(line: list[Run]) -> list[list[Run]]:
    items: list[list[Run]] = [[]]
    for run in line:
        for index, text in enumerate(re.split(r"\s*\|\s*|\s+[•·]\s+", run.text)):
            items += [[]] * (index > 0)
            items[-1] += [run._replace(text=text, link=run.link or _link(text))] * bool(text)
    return [item for item in items if plain(item)]


def _link(text: str) -> str | None:
    if re.fullmatch(r"[\w.+-]+@[\w.-]+", text):
        return f"mailto:{text}"
    if re.fullmatch(r"https?://\S+", text):
        return text
    return f"https://{text}" if re.fullmatch(r"[a-z\d.-]+\.[a-z]{2,}/\S+", text) else None


def _take_dates(entry: Paragraph, text: str) -> bool:
    dates, _, place = text.partition(" | ")
    if any(found.end - found.start == len(dates) for found in find_dates(dates)):
        entry.dates, entry.place = dates, place
    return bool(entry.dates)


def _flowed(lines: list[list[Run]]) -> list[list[Run]]:
    """Sentences run together. Short lines, as in an address or a signature, stay apart."""
    flowed = [[*lines[0]]]
    for above, line in zip(map(plain, lines), lines[1:], strict=False):
        ran_on = len(above) > 60 or above.endswith((".", "!", "?")) or plain(line)[0].islower()
        if ran_on and not _LABEL.match(plain(line)):
            flowed[-1] += [Run(" "), *line]
        else:
            flowed.append([*line])
    return flowed


def _labelled(lines: list[list[Run]]) -> list[list[Run]]:
    """Sets "Tools:" in bold."""
    first, *rest = lines[0]
    if label := _LABEL.match(first.text):
        after = first._replace(text=first.text[label.end() :])
        lines[0] = [first._replace(text=label[0], bold=True), after, *rest]
    return lines


def _with_short_lists_on_a_line(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Twenty skills of one word each would fill half a page."""
    result: list[Paragraph] = []
    for role, group in groupby(paragraphs, lambda one: one.role):
        items = list(group)
        is_list = role == "item" and result and topic_of(plain(result[-1].lines[0])) in _LISTS
        if is_list and len(items) > 2 and all(map(_is_term, items)):
            line = [run for item in items for run in (Run(", "), *item.lines[0])][1:]
            items = [Paragraph("text", [line])]
        result += items
    return result


def _is_term(item: Paragraph) -> bool:
    alone = len(item.lines) == 1 and not item.depth
    return alone and bool(re.fullmatch(r"[^,:;]{0,40}[^,:;.]", plain(item.lines[0])))
