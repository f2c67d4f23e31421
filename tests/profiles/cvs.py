"""Parses a CV given as text, without the file readers."""

from shortlist.documents.model import Document, Line
from shortlist.profiles.parse import parse_cv

TOP = "Tova Quill\ntova.quill@example.com | 202-555-0101\n"


def document(text):
    """A blank line sets the next one apart, and a leading "~" marks a wrapped line."""
    lines, spaced = [], False
    for row in text.split("\n"):
        row = row.strip()
        if row.removeprefix("~"):
            lines.append(Line(text=row.removeprefix("~"), spaced=spaced, wrapped=row[0] == "~"))
        spaced = not row
    return Document(lines=lines)


def parse(text):
    return parse_cv(document(text))


def jobs(text):
    return [(job.title, job.employer, job.start, job.end) for job in parse(text).jobs]


def masked(parsed, span):
    return " ".join(parsed.masked[slice(*span)].split())


def passages(text):
    parsed = parse(text)
    return [(p.section, p.job, masked(parsed, p.span)) for p in parsed.passages]
