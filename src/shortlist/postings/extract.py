"""Turns an advert, or a bare list of keywords, into a rubric."""

import re

from shortlist.documents.model import Document
from shortlist.postings.model import Dimension, Requirement, Rubric
from shortlist.postings.traits import is_soft_trait

_NICE = re.compile(r"prefer|nice|bonus|desirable|a plus|advantage|helpful", re.I)
_MUST = re.compile(r"requir|qualific|must|bring|need|profile|competen|calific|aptitud", re.I)


def extract_rubric(document: Document) -> Rubric:
    rows = [re.sub(r"^([-*•]|\(?\w[.)])\s+", "", line.text) for line in document.lines]
    if all(len(row.split()) < 7 for row in rows):
        return Rubric(requirements=_numbered([(row, True) for row in rows]))
    found: list[tuple[str, bool]] = []
    duties: list[str] = []
    heading = ""
    for line, row in zip(document.lines[1:], rows[1:], strict=True):
        if row == line.text and line.spaced and len(row.split()) < 6:
            heading = row
        elif (_MUST.search(heading) or _NICE.search(heading)) and len(row) < 200:
            found.append((row, not _NICE.search(f"{heading} {row}")))
        elif row != line.text:
            duties.append(row)
        else:
            sentences = re.split(r"(?<=\.) ", row)
            found += [(s, not _NICE.search(s)) for s in sentences if "experience " in s]
    return Rubric(
        title=rows[0], duties=duties, requirements=_numbered(found), posting=document.text
    )


def _numbered(found: list[tuple[str, bool]]) -> list[Requirement]:
    return [
        Requirement(id=f"r{n}", text=text, must=must, dimension=_dimension(text))
        for n, (text, must) in enumerate(found, 1)
    ]


def _dimension(text: str) -> Dimension:
    if re.search(r"\byears?\b", text):
        return "experience"
    if re.search(r"degree|diploma|licen[cs]e|certif|bachelor", text, re.I):
        return "education"
    return "ways_of_working" if is_soft_trait(text) else "skills"
