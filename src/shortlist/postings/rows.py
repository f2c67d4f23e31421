"""Joins a document's lines into paragraphs and list items, and cuts those into sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from shortlist.documents.model import Document, Line

# Longer run-ons are cut, which bounds the work of every pattern in this package.
LONGEST_SENTENCE = 700
_MARKER = re.compile(
    r"""(?:(?:(?:[-–—+>o§]|\*{1,2})(?=\s)|[-*](?=[^\W\d])
    |[•·▪▫◦‣●○■□◆◇►▸▶➢➤➔→⇒»✦✧★☆✓✔☑✅❖]\ufe0f?|\[[ x]\]
    |\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\)|\d{1,3}\.(?=[^\W\d])|(?:\d{1,3}|[a-z]|[ivx]{1,4})\.(?=\s)
    |(?:\d{1,2}\.\d{1,2}|[ED]?\d{1,2})(?=\t)|\d{1,2}\.\d{1,2}(?=\ [A-Z])
    |[ED]\d{1,2}[.):]|(?:[A-Z]|[IVX]{2,4})[.)](?=\ [A-Z][^.])|\([A-Z]\))\s*){1,2}""",
    re.VERBOSE,
)
_PICTURES = re.compile("(?![✓✔])[\u2600-\u27bf\u2b50\U0001f300-\U0001faff][\ufe0f\u200d]?")
# Markdown that was pasted into a plain text file.
_TYPED_HEADING = re.compile(r"#{1,6} .*|\*\*[^*]+\*\*:?")
_MARKDOWN = re.compile(r"^#{1,6} +|^[QA]: |^\*{3,}|(?!^\*\* )\*{2,}")
_POINTER = re.compile(r" ?(?:>>|→|⇒|»)$")  # After a heading, in place of a colon.
_INLINE_MARKER = re.compile(r"(?:(?<=:)|(?<=[;,])(?: and)?) \(?(?:[a-z]|\d{1,2}|[ivx]{2,4})\) ")
_OPEN_END = re.compile(r"(?:,|\b(?:and|or|of|in|with|an?|the|to|for|as|is|are|be|on|at))$")
_SENTENCE_END = re.compile(r"""(?<=[.!?])["”)]?\s+(?=["“(¿¡]?[^\W_])|\s+[•·|]\s+""")
_ANSWER = re.compile(r"\? (?=(?:Even better|A (?:plus|bonus)|That.s a (?:plus|bonus))[.!])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|approx|min|max|incl|inc|vs|no|nr|sr|jr|dr|mr|mrs|ms|st|yrs|ph|esp|ca|bzw|ej"
    r"|ex|dept)|\b[a-z]\.[a-z]{1,3}(?<!\.js)(?<!\.net)(?<!\.com)|\b[zp])\.$",
    re.IGNORECASE,
)


@dataclass
class Row:
    """A paragraph, heading, table row or list item."""

    text: str
    marker: str = ""  # Its list marker, with "1" for any number or letter.
    bold: bool = False
    spaced: bool = False


def read_rows(document: Document) -> list[Row]:
    groups: list[list[Line]] = []
    for line in document.lines:
        if groups and _continues(groups[-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    rows = []
    for group in groups:
        text = "".join(_with_space(line.text) for line in group).strip()
        bold = group[0].bold or bool(_TYPED_HEADING.fullmatch(text))
        text = _POINTER.sub(":", _MARKDOWN.sub("", text))
        marker = _MARKER.match(text)
        text = _PICTURES.sub("", text[marker.end() :] if marker else text).strip(" ")
        if re.search(r"\w", text):
            style = re.sub(r"(?!o\b)\w+", "1", marker[0].strip()) if marker else ""
            text, *items = _with_items(text)
            rows.append(Row(text, style, bold, group[0].spaced))
            rows += [Row(item, "(1)") for item in items]
    # Where every line is bold, or stands apart, that marks nothing out.
    for mark in ("bold", "spaced"):
        if len(rows) > 3 and all(getattr(row, mark) for row in rows[1:]):
            for row in rows:
                setattr(row, mark, False)
    return rows


def _with_items(text: str) -> list[str]:
    """Parts "You need: (a) this; and (b) that" into its lead-in and its items."""
    pieces = _INLINE_MARKER.split(text)
    is_list = len(pieces) > 2 and pieces[0].endswith(":") and all(map(str.strip, pieces))
    return pieces if is_list else [text]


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


def sentences(text: str) -> Iterator[str]:
    text = _ANSWER.sub(", ", text)
    start = 0
    for end in _SENTENCE_END.finditer(text):
        before = text[max(start, end.start() - 12) : end.start()]
        if end[0].strip() or not (_ABBREVIATION.search(before) or text[end.end()].islower()):
            yield from _bounded(text[start : end.end()].rstrip(" •·|"))
            start = end.end()
    yield from _bounded(text[start:])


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
