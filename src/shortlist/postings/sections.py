"""Groups a posting's rows under their headings."""

import re
from dataclasses import dataclass, field, replace

from shortlist.postings.cues import has_cue
from shortlist.postings.headings import Kind, heading_kind, is_stock_heading
from shortlist.postings.patterns import Pattern
from shortlist.postings.rows import Row
from shortlist.postings.stems import is_stem
from shortlist.postings.wording import (
    HAS_YEARS,
    OPENS_QUALIFICATION,
    mentions_qualification,
)

ASKING = ("must", "nice")
_LABEL = Pattern(r"([^:\t.]{2,60}?) ?(?::\s*|\t| [-–—] |(?<=[A-Z]{3})\. )(\S.*)")
_UNFINISHED = Pattern(r"(?i)\b(?:if|unless|who|with|to|have|has|had|are|be|you|bring|can)$")
_RUN_IN = Pattern(r"([A-Z][A-Z &]{5,40})\. ([A-Z][a-z].{60,})")  # "GENERAL. Nothing in this ..."


@dataclass
class Section:
    heading: str
    kind: Kind
    rows: list[Row] = field(default_factory=list)
    run_in: bool = False  # The heading opens the first row, as in "Essential: Sage".


def read_sections(rows: list[Row]) -> list[Section]:
    sections = [Section("", "unknown")]
    parent: Kind = "must"  # What "Education" means: nice, if it follows a bare "Preferred".

    def begin(heading: str, kind: Kind) -> None:
        nonlocal parent
        last = sections[-1]
        if kind == "topic" and last.kind == "duties" and not is_stock_heading(heading):
            kind = "unknown"  # "Customer experience" may head some of the duties.
        if kind == "topic" and last.kind == "nice" and not last.rows:
            parent = "nice"
        elif kind != "topic":
            parent = "must"
        sections.append(Section(heading, parent if kind == "topic" else kind))

    for row, below in zip(rows, [*rows[1:], None], strict=False):
        current = sections[-1]
        label = _LABEL.fullmatch(row.text)
        if label and is_stock_heading(label[1]) and not is_stock_heading(row.text):
            kind = heading_kind(label[1])
            rest = replace(row, text=_labelled_text(label[1], label[2], kind))
            if kind == "topic" and current.kind in ASKING:
                current.rows.append(rest)
            elif row.marker and kind not in (*ASKING, "conditions"):
                current.rows.append(row)
            elif row.marker or kind == "conditions" or (kind == "other" and len(row.text) < 60):
                # A field such as "Location: Leeds" holds for its own line only.
                sections += [Section(label[1], kind, [rest]), replace(current, rows=[])]
            else:
                begin(label[1], kind)
                sections[-1].rows.append(rest)
                sections[-1].run_in = kind in ASKING
        elif run_in := _RUN_IN.fullmatch(row.text) if not row.marker else None:
            begin(run_in[1], heading_kind(run_in[1]))
            sections[-1].rows.append(replace(row, text=run_in[2]))
        elif _is_heading(row, below, current):
            stem = row.text.endswith(":") and is_stem(row.text)
            kind = heading_kind(row.text)
            begin(row.text.rstrip(": "), "must" if stem and kind != "nice" else kind)
            if stem:
                sections[-1].rows.append(row)
        elif row.text.endswith(":") and not row.marker and len(row.text.split()) > 14:
            # A paragraph whose last words introduce the list below it.
            *before, lead_in = re.split(r"(?<=[.!?]) ", row.text)
            current.rows.append(replace(row, text=" ".join(before)))
            kind = heading_kind(lead_in)
            begin(lead_in.rstrip(":"), current.kind if kind == "unknown" else kind)
        else:
            if _ends_list(current, row):
                sections.append(Section("", "unknown"))
            sections[-1].rows.append(row)
    return sections


def _labelled_text(label: str, text: str, kind: Kind) -> str:
    if kind == "conditions":
        return f"{label}: {text}"
    years = HAS_YEARS.search(text)
    bare = years and len(text[years.end() :].strip(" .+")) == 0
    return f"{text.rstrip('.')} of experience" if bare and "experience" in label.lower() else text


def _is_heading(row: Row, below: Row | None, current: Section) -> bool:
    text, words = row.text, len(row.text.split())
    if words > 14 or len(text) > 150 or below is None or text.strip(" -–").lower() in ("or", "and"):
        return False
    colon = text.endswith((":", "...", "…"))
    if row.marker:
        shouted = text.isupper() and not below.text.isupper() and row.marker[0] == "1"
        above_items = below.marker != row.marker and bool(below.marker or row.spaced)
        numbered = row.marker[0] == "1" and below.marker != row.marker
        if is_stock_heading(text):
            return colon or numbered or above_items or shouted or row.bold
        return words < 6 and ((shouted and row.spaced) or (below.marker == "1.1" != row.marker))
    if colon and current.kind in ASKING and is_stem(text):
        return False
    if is_stock_heading(text):
        # In a plain list, "Inclusion" or "Languages" is as likely to be one of the items.
        in_plain_list = current.rows and not current.rows[-1].marker and not row.spaced
        weak = words == 1 and heading_kind(text) in ("other", "duties") and text[-1] != "s"
        return colon or row.bold or text.isupper() or not (in_plain_list and weak)
    if colon:
        return True
    if text.endswith(".") or words > 9 or "\t" in text or OPENS_QUALIFICATION.match(text):
        return False
    shouted = text.isupper() and not below.text.isupper() and heading_kind(text) in ASKING
    if row.bold or shouted or text.endswith("?"):
        return True
    # A sentence with a cue may stand above a list that it has nothing to do with.
    whole = has_cue(text) and heading_kind(text) == "unknown" and not _UNFINISHED.search(text)
    starts_list = bool(below.marker) and not whole
    if starts_list or (text.isupper() and words > 1 and row.spaced and not below.text.isupper()):
        return True
    stands_apart = row.spaced and bool(current.rows) and words <= 6
    known = heading_kind(text) not in ("unknown", "topic")
    if not stands_apart or mentions_qualification(text):
        return False
    turns_to_prose = below.text.endswith(".") and not current.rows[-1].text.endswith(".")
    return known or len(below.text) > 100 or (turns_to_prose and not below.spaced)


def _ends_list(section: Section, row: Row) -> bool:
    """A paragraph after a list is no longer under the list's heading."""
    if row.marker or not section.rows or section.kind in ("other", "conditions"):
        return False
    if section.run_in:
        return row.spaced
    last = section.rows[-1]
    if last.marker:
        return row.text.lower() not in ("or", "and") and not row.text.endswith(":")
    tight = len(section.rows) > 1 and not last.spaced
    return section.kind in ASKING and row.spaced and tight and len(row.text.split()) > 8
