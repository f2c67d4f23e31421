"""Joins a document's lines into paragraphs and list items, and cuts those into sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import ftfy

from shortlist.documents.model import Document, Line
from shortlist.postings.run_ons import has_lost_breaks, split_run_on
from shortlist.text.sentences import part_spans

# Longer run-ons are cut, so that each fits the tagger and bounds the work of every pattern.
LONGEST_SENTENCE = 600
# "1.5 Years", "3.0 GPA" and "(3) years" only open like an item's number.
_QUANTITY = r"(?:\d{1,2}\.\d{1,2}|\(\d{1,2}\))\ (?i:years?|yrs?|months?|hours?|c?gpa|grade|fte)\b"
_MARKER = re.compile(
    rf"(?:(?!{_QUANTITY})"
    r"""(?:(?:[-–—+>o§]|\*{1,2})(?=\s)|[-*](?=[^\W\d])
    |[•·▪▫◦‣●○■□◆◇►▸▶➢➤➔→⇒»✦✧★☆✓✔☑✅❖]\ufe0f?|\[[ x]\]
    |\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\)|\d{1,3}\.(?=[^\W\d])|(?:\d{1,3}|[a-z]|[ivx]{1,4})\.(?=\s)
    |(?:\d{1,2}\.\d{1,2}|[ED]?\d{1,2})(?=\t)|\d{1,2}\.\d{1,2}(?=\ [A-Z])
    |[ED]\d{1,2}[.):]|(?:[A-Z]|[IVX]{2,4})[.)](?=\ [A-Z][^.])|\([A-Z]\))\s*){1,2}""",
    re.VERBOSE,
)
_PICTURES = re.compile("(?![✓✔])[\u2600-\u27bf\u2b50\U0001f300-\U0001faff][\ufe0f\u200d]?")
# Markdown that was pasted into a plain text file.
_TYPED_HEADING = re.compile(r"#{1,6} .*|\*\*[^*]+\*\*:?")
_MARKDOWN = re.compile(r"^#{1,6} +|^[QA]: |^\*{3,}|(?!^\*\* )\*{2,}|\\(?=[^\w\s]|_)| [-=]{4,}$")
_ITALIC = re.compile(r"(?<![\w*])\*(?=\S)([^*]{1,700})(?<=\S)\*(?!\w)")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\((?:https?|mailto):[^()\s]{1,500}\)")
_UNDERLINE = re.compile(r"[-=]{3,}")
# Too few of these do not make a file HTML.
_TAG = re.compile(r"</?(?:p|br|div|span|b|i|u|em|strong|ul|ol|li|h[1-6])\b[^<>]{0,200}>")
_POINTER = re.compile(r" ?(?:>>|→|⇒|»)$")  # After a heading, in place of a colon.
_INLINE_MARKER = re.compile(
    r"(?:(?<=:)|(?<=[;,] or)|(?<=[;,] OR)|(?<=[;,])(?: and)?)"
    rf" (?!{_QUANTITY})"
    r"(?:\(?(?:[a-z]|\d{1,2}|[ivx]{2,4})\)|\d\.) "
)
_OPEN_END = re.compile(r"(?:,|\b(?:and|or|of|in|with|an?|the|to|for|as|is|are|be|on|at))$")
_BAR = re.compile(r" [•·|] ")


@dataclass
class Row:
    """A paragraph, heading, table row or list item."""

    text: str
    marker: str = ""  # Its bullet or number.
    bold: bool = False
    spaced: bool = False
    must: bool | None = None  # Set where a table's column says so.

    @property
    def numbered(self) -> bool:
        return self.marker != "o" and any(map(str.isalnum, self.marker))


@dataclass(frozen=True)
class Sentence:
    """The first of a row has the row's looks."""

    text: str
    marker: str = ""
    bold: bool = False
    spaced: bool = False
    runs_on: bool = False  # It follows another in its row.
    must: bool | None = None


def read_rows(document: Document) -> list[Row]:
    advert = document.text
    lost_breaks = has_lost_breaks(advert)
    rows: list[Row] = []
    for lines in _paragraphs(document):
        text = "".join(_with_space(line.text) for line in lines).strip()
        if rows and _UNDERLINE.fullmatch(text) and not lines[0].spaced:
            rows[-1].bold = True
        bold = lines[0].bold or bool(_TYPED_HEADING.fullmatch(text))
        pieces = [_without_markup(text)]
        if "\t" not in text.strip("\t") or lost_breaks:  # A table's row stays whole.
            pieces = split_run_on(pieces[0], advert, lost_breaks=lost_breaks)
        for number, piece in enumerate(pieces):
            rows += _rows(piece.strip(" "), bold=bold, spaced=lines[0].spaced and number == 0)
    # Where every line is bold, or stands apart, that marks nothing out.
    if len(rows) > 3 and all(row.bold for row in rows[1:]):
        rows = [replace(row, bold=False) for row in rows]
    if len(rows) > 3 and all(row.spaced for row in rows[1:]):
        rows = [replace(row, spaced=False) for row in rows]
    return rows


def _paragraphs(document: Document) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for line in document.lines:
        if groups and _continues(groups[-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def _without_markup(text: str) -> str:
    text = ftfy.fix_text(_TAG.sub(" ", text), uncurl_quotes=False).replace("\n", " ")
    text = _ITALIC.sub(r"\1", _MARKDOWN.sub("", _LINK.sub(r"\1", text)))
    return _POINTER.sub(":", re.sub(" +", " ", text).strip(" "))


def _rows(text: str, *, bold: bool, spaced: bool) -> list[Row]:
    marker = _MARKER.match(text)
    text = _PICTURES.sub("", text[marker.end() :] if marker else text).strip(" ")
    if not re.search(r"[^\W_]", text):
        return []
    row = Row(text, marker[0].strip() if marker else "", bold, spaced)
    # "You need: (a) this; and (b) that", or "1. This; or 2. that".
    opening, *items = map(str.strip, _INLINE_MARKER.split(text))
    if opening and items and all(items):
        if opening.endswith(":") and len(items) > 1:
            return [replace(row, text=opening), *_numbered(items)]
        if row.numbered:
            return _numbered([opening, *items])
    return [row]


def _numbered(items: list[str]) -> list[Row]:
    return [Row(item, f"({number})") for number, item in enumerate(items, 1)]


def _with_space(text: str) -> str:
    return text if re.search(r"\w-$", text[-2:]) else f"{text} "


def _continues(above: list[Line], line: Line) -> bool:
    if line.wrapped:
        return True
    last = above[-1].text
    if line.spaced or _MARKER.match(line.text) or "\t" in last or len(last) < 25:
        return False
    if _OPEN_END.search(last[-8:]):
        return not last.endswith((", or", "; or", "; and"))
    in_item = bool(_MARKER.match(above[0].text))
    return line.text[0].islower() and (in_item or (last[0].isupper() and len(last) > 55))


def sentences_of(rows: list[Row]) -> list[Sentence]:
    found = []
    for row in rows:
        spans = part_spans(row.text, _BAR)
        first, *others = [text for a, b in spans for text in _bounded(row.text[a:b])] or [row.text]
        found.append(Sentence(first, row.marker, row.bold, row.spaced, must=row.must))
        found += [Sentence(text, runs_on=True, must=row.must) for text in others]
    return found


def _bounded(sentence: str) -> Iterator[str]:
    start = 0
    while start < len(sentence):
        end = start + LONGEST_SENTENCE
        if end < len(sentence):
            cuts = (sentence.rfind(sign, start + 1, end) for sign in (". ", "; ", ", ", " "))
            end = next((cut + 1 for cut in cuts if cut > 0), end)
        if piece := " ".join(sentence[start:end].split()):
            yield piece
        start = end
