"""Finds qualifications, and hides the schools that gave them."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from shortlist.profiles.blocks import Block
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.model import DegreeMention, EducationEntry
from shortlist.profiles.roles import LIKELY, is_prose, is_school, title_score
from shortlist.profiles.study_lines import StudyLine, field_after, read_study_line, study_state
from shortlist.profiles.words import word_set
from shortlist.text.negation import has_negation

_OWN = re.compile(
    r"(?i)\b(?:hold|holds|holding|have|has|earned|earning|completed|completing|obtained|received"
    r"|gained|awarded|finished|finishing|graduated(?: \w+){0,4} with|pursuing|studying(?: for)?"
    r"|working towards?|enrolled (?:in|on)|(?<!s )with|my|took \w+ years? of)"
    r" (?:(?:an?|my|the|both) )?(?:[\w-]+ ){0,1}$"
)
_OTHER_PEOPLE = re.compile(
    r"(?i)\b(?:who|whom|students|candidates|applicants|staff|team|colleagues|clients|employees"
    r"|graduates|hires|people|learners|adults)\b"
)
_DESCRIBES = re.compile(
    r"(?i)[ -](?:students?|candidates|programm?e?s?|courses?|level|holders|graduates|classes|thesis"
    r"|fellowships?|scholarships?|applicants|interns|admissions|curriculum|teacher|tutor"
    r"|supervis\w+|advis\w+|committee)\b"
)
_NO_TITLE = re.compile(r"(?i)(?:master|associate)$|^(?:master|associate) (?:of|in) ")
_SHORT_COURSE = re.compile(r"(?i) (?:essentials|fundamentals|prep|prerequisites?|certificate)\b")
_INTENDED = re.compile(
    r"(?i)\b(?:plan(?:s|ning)?|hop(?:e|es|ing)|intend(?:s|ing)?|aim(?:s|ing)?|would like|want) to\b"
    r"|\b(?:considering|applying)\b"
)
_NOTE = re.compile(
    r"(?i)\W*(?:thesis|dissertation|(?:relevant )?course(?!.{0,12}toward)|modules|advis|activities)"
)
_CLAIMS = word_set(
    """earned earning completed completing obtained received pursuing studying graduated finished
    finishing enrolled gained my"""
)
_COLUMNS = word_set(
    """degree course qualification institute institution university college school board year of
    passing percentage marks grade cgpa gpa dates date subject name"""
)
_LICENCE = re.compile(r"(?i)\b(?:licen[cs]e[ds]?|certifi(?:ed|cations?)|card|expire[sd]|valid)\b")
_SCHOOL_NAME = re.compile(
    r"\b(?:(?:(?!(?:At|The|A|From|In)\b)[A-Z][\w.'’&-]+ ){1,4}(?:University|College|High School)"
    r"(?: of(?: [A-Z][\w'’-]+){1,3})?|University of(?: [A-Z][\w'’-]+){1,3})(?! [A-Z])"
)


@dataclass
class _Study:
    lines: list[StudyLine] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)


def claim_studies(blocks: list[Block]) -> None:
    """Moves a degree, with the school and dates beside it, out of a section that is not its own."""
    for index, block in enumerate(blocks):
        if block.is_heading or (block.section == "header" and block.hidden):
            continue
        if block.section == "education" and _is_licence(block):
            block.section = "licences"
            continue
        if not (block.guessed or block.section in ("experience", "licences", "skills", "summary")):
            continue
        listed = block.section == "licences"
        if len(block.text) > 160 or (block.bullet and block.section == "experience"):
            continue
        degrees = find_degrees(block.text, in_education=listed)
        if not degrees or not (listed or _is_study_line(block, degrees[0])):
            continue
        if degrees[0].level == "vocational" and block.section in ("experience", "licences"):
            continue
        group = [block]
        for step in (-1, 1):
            for at in (index + step, index + 2 * step):
                near = blocks[at] if 0 <= at < len(blocks) else None
                if not near or near.section != block.section or not _completes(near, group):
                    break
                group.append(near)
        if listed or any(is_school(b.text) or b.dates for b in group):
            for member in group:
                member.section = "education"


def _is_licence(block: Block) -> bool:
    if not _LICENCE.search(block.text) or is_school(block.text):
        return False
    return not find_degrees(block.text, in_education=True)


def _is_study_line(block: Block, degree: DegreeMention) -> bool:
    pieces = re.split(r"[,|\t]| [-–—] ", block.text)
    if any(
        is_prose(piece) or (title_score(piece) >= LIKELY and not find_degrees(piece))
        for piece in pieces
    ):
        return False
    return not _DESCRIBES.match(block.text, degree.span[1]) and not any(
        title_score(piece) >= 2.5 and not _NO_TITLE.search(piece.strip()) for piece in pieces
    )


def _completes(block: Block, group: list[Block]) -> bool:
    if (
        block.is_heading
        or block.bullet
        or is_prose(block.text)
        or title_score(block.text) >= LIKELY
    ):
        return False
    if is_school(block.text):
        return not any(is_school(member.text) for member in group)
    only_dates = bool(block.dates) and len(block.words) < 4
    return only_dates and not any(member.dates for member in group)


def find_education(blocks: list[Block]) -> list[EducationEntry]:
    entries: list[EducationEntry] = []
    for inside, group in groupby(blocks, lambda b: b.section == "education" and not b.is_heading):
        if inside:
            for study in _studies(list(group)):
                entries += _entries(study)
    schools = {entry.institution for entry in entries if entry.institution}
    levels = {entry.level for entry in entries}
    for block in blocks:
        if block.section in ("interests", "references") or block.is_heading:
            continue
        if block.section != "education":
            entries += [entry for entry in _stated(block) if entry.level not in levels]
        if block.section not in ("experience", "licences") and not block.is_blank:
            _hide_schools(block, schools if len(schools) < 20 else set())
    return entries


def _studies(blocks: list[Block]) -> list[_Study]:
    """A new entry starts where the kind of line that opened the first one comes again."""
    studies: list[_Study] = []
    leading: set[str] = set()
    for block in blocks:
        line = read_study_line(block)
        if _NOTE.match(block.text) or (
            len(block.words) > 1 and _COLUMNS.issuperset(block.words) and "\t" in block.text
        ):
            line = StudyLine(block)
        line.degrees = [d for d in line.degrees if _is_own(block, d, listed=True)]
        kinds = {"degree"} if line.degrees or block.words[:2] == ("some", "college") else set()
        if not block.bullet or line.degrees or blocks[0].bullet:
            kinds |= {"school"} if line.schools else set()
            kinds |= {"dates"} if block.dates and not is_prose(block.text) else set()
        leading = leading or kinds
        again = kinds & studies[-1].kinds if studies else set()
        if not studies or "degree" in again or (again & leading and block.opens):
            studies.append(_Study())
        studies[-1].lines.append(line)
        studies[-1].kinds |= kinds
    return studies


def _entries(study: _Study) -> list[EducationEntry]:
    schools = [part for line in study.lines for part in line.schools]
    places = [part for line in study.lines for part in line.places]
    if not schools and any(line.degrees for line in study.lines):
        at = next(n for n, line in enumerate(study.lines) if line.degrees)
        near = [line for line in study.lines[max(0, at - 1) : at + 2] if not line.block.bullet]
        schools = [p for line in (study.lines[at], *near) for p in line.unknown]
        schools = sorted(schools, key=lambda part: "(" in part.before)[:1]
    institution = schools[0].text.rstrip(".") if schools else None
    subject = next((line.subject for line in study.lines if line.subject), None)
    notes = [
        line.block for line in study.lines if not line.degrees and not _NOTE.match(line.block.text)
    ]
    notes.sort(key=lambda note: note.bullet)
    entries: list[EducationEntry] = []
    for line in study.lines:
        block = line.block
        for n, degree in enumerate(line.degrees):
            start = degree.span[0] if n else 0
            end = line.degrees[n + 1].span[0] if n + 1 < len(line.degrees) else len(block.text)
            entry = _entry(block, degree, start, end, notes)
            entry.field, entry.institution = entry.field or subject, institution
            own = [part for part in line.schools if start <= part.start < end]
            entry.institution = own[0].text.rstrip(".") if own else institution
            # "Bachelor of Arts (BA)" is one degree.
            close = n and degree.span[0] - (entries[-1].span[1] - block.start) < 4
            repeats = (
                close
                and entries[-1].level == entry.level
                and "," not in block.text[start - 3 : start]
            )
            if repeats:
                entries[-1].field = entry.field or entries[-1].field
                entries[-1].end, entries[-1].state = entry.end, entry.state
            else:
                entries.append(entry)
    if not entries and schools:
        block = schools[0].block
        entry = EducationEntry(span=block.span(0, len(block.text)), field=subject)
        entry.institution = institution
        entry.state, entry.end = study_state([(b.text, b.dates) for b in notes])
        if re.search(r"(?i)high school|secondary", schools[0].text) and entry.end:
            entry.level = "secondary"
        entries.append(entry)
    for part in schools + places:
        part.block.hide(part.start, part.end)
    return entries


def _entry(
    block: Block, degree: DegreeMention, start: int, end: int, notes: list[Block]
) -> EducationEntry:
    name_end, subject, subject_end = field_after(block, degree)
    own = (block.text[start:end], [d for d in block.dates if start <= d.start < end])
    state, finished = study_state([own, *((note.text, note.dates) for note in notes)])
    name = " ".join(block.text[degree.span[0] : name_end].split())
    level = degree.level
    if name.lower() == "diploma" and any(
        re.search(r"(?i)high school|secondary", b.text) for b in (block, *notes)
    ):
        level = "secondary"
    return EducationEntry(
        span=block.span(degree.span[0], subject_end),
        level=level,
        name=name,
        field=subject or degree.field,
        end=finished,
        state=state,
    )


def _is_own(block: Block, degree: DegreeMention, *, listed: bool) -> bool:
    start, end = degree.span
    before = block.text[max(0, start - 80) : start]
    described = _DESCRIBES.match(block.text, end)
    if _INTENDED.search(before):
        return False
    short = _SHORT_COURSE.match(block.text, end) or before.lower().endswith("mini ")
    if short and degree.level in ("master", "doctorate"):
        return False
    if listed:
        theirs = described and described[0].endswith("s") and is_prose(block.text)
        return not theirs and not re.search(r"(?i)\b(?:taught|tutored|mentored|for the)\b", before)
    if (
        (described and described[0] != " student")
        or _OTHER_PEOPLE.search(before)
        or has_negation(before)
    ):
        return False
    if own := _OWN.search(before):
        return block.section != "experience" or not own[0].lower().startswith(("with", "ha"))
    if block.section == "experience" or degree.level == "vocational":
        return False
    # It opens its own phrase, as after a name or in a list.
    opens = not re.search(r"\w\W?$", before) or before.rstrip().endswith((",", "|", ":"))
    if block.section in ("header", "summary"):
        return opens or bool(re.search(r"(?i)\b(?:an?|recent) $", before) and described)
    return opens and block.section in ("skills", "other") and " " in block.text[start:end]


def _stated(block: Block) -> list[EducationEntry]:
    """Degrees that the person claims in a summary, a job or after their name."""
    if block.head_end or (block.section == "experience" and not _CLAIMS.intersection(block.words)):
        return []
    by_name = block.section == "header" and bool(block.hidden) and len(block.words) < 6
    return [
        _entry(block, degree, 0, len(block.text), [])
        for degree in find_degrees(block.text, in_education=by_name)
        if _is_own(block, degree, listed=False)
    ]


def _hide_schools(block: Block, known: set[str]) -> None:
    for school in known:
        if len(school) > 5 and (at := block.text.find(school)) >= 0:
            block.hide(at, at + len(school))
    if "University" in block.text or "College" in block.text or "High School" in block.text:
        for match in _SCHOOL_NAME.finditer(block.text):
            if not find_degrees(block.text[match.start() : match.end() + 12]):
                block.hide(*match.span())
