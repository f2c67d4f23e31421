"""A parsed CV as whole paragraphs in their own words, without the pages' furniture."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from shortlist.documents.model import Document, Line
from shortlist.profiles.blocks import Block
from shortlist.profiles.dates import find_dates
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.model import ParsedCV
from shortlist.profiles.roles import is_prose, is_school
from shortlist.seeker.sources.draft import topic_of
from shortlist.seeker.sources.entries import OPEN_END

_ICON = re.compile("[\ue000-\uf8ff\ufffd]")
_TITLE = r"curriculum vit(?:ae|æ)|r[eé]sum[eé]|cv"
_FURNITURE = re.compile(rf"(?i)(?:\b(?:{_TITLE}|page|p[aá]gina|seite|of|continued|\d\d?)\b|\W)*")
_NAMES_PAGE = re.compile(rf"(?i)\b(?:{_TITLE}|page|p[aá]gina|seite)\b")
_ENDED = re.compile(r"[.!?:;。][\"”’)]?\s*$")
UPDATED = re.compile(r"(?i)\blast updated\b[^\t|]*")


@dataclass
class Row:
    blocks: list[Block]
    raw: str  # As in the document, with its tabs and line breaks.
    is_heading: bool = False

    @property
    def first(self) -> Block:
        return self.blocks[0]

    @property
    def line(self) -> Line:
        return self.first.line

    @property
    def text(self) -> str:
        return unwrapped(self.raw)

    @property
    def is_prose(self) -> bool:
        text = self.text
        return "\t" not in text and is_prose(text) and (text.endswith(".") or len(text) > 80)

    def sentences(self) -> list[str]:
        """A bullet stays whole. A paragraph is cut up, so that each claim can be chosen alone."""
        if self.first.bullet:
            return [self.text]
        starts = [block.start - self.first.start for block in self.blocks]
        starts = [at for at in starts if not at or _ENDED.search(self.raw[:at])]
        return [unwrapped(self.raw[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]


def unwrapped(text: str) -> str:
    text = re.sub(r"([^\W\d_]+)[-\u2010]\n([a-z]+)", _mended, _ICON.sub("", text))
    text = re.sub(r"(?<=\w[-/])\n|(?<=[\u3000-\u9fff，])\n(?=[\u3000-\u9fff])", "", text)
    return text.replace("\n", " ").strip()


def _mended(broken: re.Match[str]) -> str:
    """Whether the hyphen is the typesetter's, as in "manage-ment", or the writer's: "in-house"."""
    from wordfreq import zipf_frequency

    whole = broken[1] + broken[2]
    known, *halves = (zipf_frequency(word, "en") for word in (whole, broken[1], broken[2]))
    return whole if known > 2.5 or min(halves) < 2.5 else f"{broken[1]}-{broken[2]}"


def read_rows(document: Document, cv: ParsedCV, blocks: list[Block]) -> list[Row]:
    groups: list[list[Block]] = []
    for block in blocks:
        above = groups[-1][-1] if groups else None
        same = above and not above.is_heading and above.job in (block.job, None)
        if not same or block.head_end or (block.opens and not _runs_on(groups[-1], block)):
            groups.append([])
        groups[-1].append(block)
    text = document.text
    rows = [
        Row(
            group, text[group[0].start : group[-1].start + len(group[-1].text)], group[0].is_heading
        )
        for group in groups
    ]
    rows = [row for row in rows if not _is_furniture(row, cv.name or "", document)]
    _find_other_headings(rows)
    for row, below in pairwise(rows):
        # An "About me" at the foot of a page is often set smaller than the other headings.
        if row.first.section == "skills" and below.is_prose and not row.first.bullet:
            row.is_heading |= topic_of(row.text) == "summary"
    return rows


def _runs_on(group: list[Block], block: Block) -> bool:
    """A sentence that was broken by hand, or in a column too narrow to show that it is full."""
    above = group[-1]
    alike = above.section == block.section and above.line.size == block.line.size
    listed = block.section in ("header", "personal", "skills", "languages")
    if not alike or listed or block.bullet or block.is_heading or above.head_end:
        return False
    if _ENDED.search(above.text) or "\t" in above.text + block.text or block.line.spaced:
        return False
    if OPEN_END.search(above.text):
        return True
    lower = block.text[0].islower() and block.text.split()[0].strip(".,").islower()
    if len(above.words) < 4 and above.opens:
        return False
    closes = block.text.endswith(".") and not is_prose(block.text) and not above.dates
    return lower or (closes and above.line.bold == block.line.bold)


def _is_furniture(row: Row, name: str, document: Document) -> bool:
    if row.first.bullet or row.first.head_end or len(row.raw) > 100:
        return False
    rest = UPDATED.sub("", re.sub(re.escape(name), "", row.text, flags=re.I))
    if _NAMES_PAGE.search(rest):
        for dates in reversed(find_dates(rest)):
            rest = rest[: dates.start] + rest[dates.end :]
    if not _FURNITURE.fullmatch(rest):
        return False
    page = [line for line in document.lines if line.page == row.line.page]
    at_edge = any(row.line is line for line in (*page[:2], *page[-2:]))
    return (at_edge or bool(_NAMES_PAGE.search(rest))) or not re.search(r"\w", rest)


def _find_other_headings(rows: list[Row]) -> None:
    """Headings that no list knows, such as "Things I have built", look like those that it does."""
    styles = Counter(_style(row) for row in rows if row.is_heading).most_common(1)
    sizes = Counter(round(row.line.size or 0) for row in rows).most_common(1)
    started = False
    for row in rows if styles else ():
        started = started or row.is_heading
        size, _, capitals = style = _style(row)
        block = row.first
        if not started or style != styles[0][0] or block.bullet or block.head_end or block.is_blank:
            continue
        if len(block.words) < 6 and not re.search(r"[,|\t\d.]", row.raw) and not is_school(row.raw):
            if find_degrees(row.raw):
                continue
            unplaced = block.section == "other" or topic_of(row.text)
            row.is_heading |= size > sizes[0][0] or bool(capitals and unplaced)


def _style(row: Row) -> tuple[int, bool, bool]:
    return round(row.line.size or 0), row.line.bold, row.raw.isupper()
