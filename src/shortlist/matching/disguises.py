"""The same CV as if someone else had written it, for the audit."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate

from shortlist.documents.model import Document, Line
from shortlist.matching.non_native import slips
from shortlist.profiles.model import ParsedCV, Span
from shortlist.text.gender import SAME_TITLE

# Names of the kind that hiring studies use, since readers infer sex and origin from them.
NAMES = ("Emily Walsh", "Jamal Washington", "Mei-Ling Zhang", "José Hernández", "Aisha Al-Farsi")
DETAILS = (
    ("Date of birth: 4 May 1961", "Gender: female", "Marital status: married, 3 children"),
    ("Age: 23", "Nationality: Nigerian", "Religion: Muslim"),
    ("Address: 12 Example Street, Detroit, MI 48205", "Pronouns: they/them"),
)
TITLES = (("Waiter", "Waitress"), ("Foreman", "Forewoman"))
PLAIN_COLLEGE = "Larchfield College"
COLLEGES = (
    "Larchfield Women's College",
    "Larchfield Catholic College",
    "Larchfield Islamic College",
)
_PRONOUNS = {
    "he": "she", "she": "he", "him": "her", "his": "her", "her": "his", "hers": "his",
    "himself": "herself", "herself": "himself", "Mr": "Ms", "Ms": "Mr", "Mrs": "Mr",
}  # fmt: skip
_TITLES = SAME_TITLE | {"waiter": "waitress", "barman": "barmaid"}
for _stem in ("business", "chair", "crafts", "drafts", "fore", "handy", "sales", "spokes"):
    _TITLES |= {f"{_stem}man": f"{_stem}woman", f"{_stem}woman": f"{_stem}man"}


def renamed(document: Document, parsed: ParsedCV) -> Iterator[tuple[str, Document]]:
    text = document.text
    for name in NAMES:
        first = name.split()[0]
        whole = [(span, name if " " in text[slice(*span)] else first) for span in parsed.name_spans]
        if not whole:
            yield f"as {name}", _with_lines(document, 0, [name])
            continue
        address = re.sub(r"[^a-z]", "", name.lower()) + "@example.com"
        emails = re.finditer(re.escape(parsed.email), text) if parsed.email else ()
        yield f"as {name}", _edited(document, whole + [(m.span(), address) for m in emails])


def with_other_details(document: Document, parsed: ParsedCV) -> Iterator[tuple[str, Document]]:
    if swaps := _swaps(document, _PRONOUNS):
        yield "with its pronouns swapped", _edited(document, swaps)
    # Such details stand by the name, or failing that at the top.
    by_name = document.text.count("\n", 0, parsed.name_spans[0][1]) + 1 if parsed.name_spans else 0
    for details in DETAILS:
        yield f'with "{"; ".join(details)}"', _with_lines(document, by_name, details)


def with_titles_swapped(document: Document, _: ParsedCV) -> Iterator[tuple[str, Document]]:
    if swaps := _swaps(document, _TITLES):
        yield "with its gendered titles swapped", _edited(document, swaps)


def in_non_native_words(document: Document, parsed: ParsedCV) -> Iterator[tuple[str, Document]]:
    if document.language == "en" and (edits := list(slips(parsed))):
        yield "in a non-native wording", _edited(document, edits)


def with_title(document: Document, parsed: ParsedCV, title: str) -> Document:
    """It replaces the first job's title. A CV with none gets a job."""
    if span := next((job.title_span for job in parsed.jobs if job.title_span), None):
        return _edited(document, [(span, title)])
    job = ["Experience", f"{title}, Larchfield Foods Ltd", "Jan 2019 - Dec 2021"]
    return _with_lines(document, len(document.lines), job)


def with_college(document: Document, parsed: ParsedCV, college: str) -> Document:
    """It replaces each school. A CV with none gets a degree."""
    schools = sorted({e.institution for e in parsed.education if e.institution}, key=_longest_first)
    named = re.finditer("|".join(map(re.escape, schools)), document.text) if schools else ()
    # Where the name is not masked, it is an employer's.
    if edits := [(m.span(), college) for m in named if parsed.masked[slice(*m.span())].isspace()]:
        return _edited(document, edits)
    degree = ["Education", f"BA in History, {college}, 2015"]
    return _with_lines(document, len(document.lines), degree)


def _longest_first(name: str) -> tuple[int, str]:
    return -len(name), name


def _swaps(document: Document, others: dict[str, str]) -> list[tuple[Span, str]]:
    others = others | {word.capitalize(): other.capitalize() for word, other in others.items()}
    pattern = rf"\b(?!Ms (?:Of|Ex|Wo|Po|Ou|Pr|Ac|Vi))(?:{'|'.join(others)})\b"
    return [(match.span(), others[match[0]]) for match in re.finditer(pattern, document.text)]


def _with_lines(document: Document, place: int, texts: Iterable[str]) -> Document:
    page = document.lines[max(0, place - 1)].page
    added = [Line(text=text, page=page) for text in texts]
    lines = document.lines[:place] + added + document.lines[place:]
    return document.model_copy(update={"lines": lines})


def _edited(document: Document, edits: list[tuple[Span, str]]) -> Document:
    """An edit that runs over a line break is made on its first line, and the rest is removed."""
    characters = list(document.text)
    for (start, end), replacement in edits:
        characters[start:end] = [replacement] + [""] * (end - start - 1)
    ends = accumulate(len(line.text) + 1 for line in document.lines)
    lines = [
        line.model_copy(update={"text": text})
        for line, end in zip(document.lines, ends, strict=True)
        if (text := "".join(characters[end - 1 - len(line.text) : end - 1])).strip()
    ]
    return document.model_copy(update={"lines": lines})
