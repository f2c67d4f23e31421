"""Takes one line of an entry's heading apart: its dates, its places and the phrases between."""

import re
from dataclasses import dataclass, field, replace

from shortlist.profiles.blocks import Block, blank, trim
from shortlist.profiles.dates import Dates
from shortlist.profiles.places import city_at_end, is_place, is_region, is_state_code, is_street
from shortlist.profiles.roles import LIKELY, STRONG, employer_score, is_prose, is_work, title_score
from shortlist.profiles.words import LEGAL_FORMS, SUBJECTS, TITLES, word_set
from shortlist.text.words import words_of

LABELLED = 6.0
_LONGEST = 160
_OPENING = re.compile(r"[\t|•·,;:(–—\[@]|- | -| at |Company Name")
_SEPARATOR = re.compile(
    rf"""(?=[^\w.'’&]|[ïâÂ])(?:\t+|[|•·∙▪◆♦;()\[\]，｜－\ue000-\uf8ff]|\ \ +|[:：](?!\w)|：
    |\ [-/\\>~]+\ |\ -|-\ |[–—]
    |,(?!\ ?(?i:{"|".join(sorted(LEGAL_FORMS - {"co", "ab"}))})\b|\ Co(?![-\w])|\d)
    |\ (?:at|@|bei|chez|presso|bij)\ |\ @
    |(?<=[\u4e00-\u9fff])\ |(?<=\ )[ïâÂ][^\sA-Za-z]{{0,2}}(?=\s|$))""",
    re.VERBOSE,
)
_NOISE = re.compile(
    r"""(?=\d)(?:\b\d+\+?\ (?:years?|yrs?|months?|mos?)\b(?:,?\ \d+\ (?:months?|mos?)\b)?
    (?=\s*(?:$|[^\w\s])|\t)
    |\b\d[\d ]*(?:to\ \d+\ )?(?:hours|hrs)\b(?:\ ?(?:per|a|/)\ ?(?:week|wk))?)""",
    re.I | re.VERBOSE,
)
_ANONYMOUS = re.compile(r"Company\s+Name\b|\[(?:COMPANY|EMPLOYER|ORGANI[SZ]ATION)\w*\]")
_NO_PLACE = re.compile(r"City\s*,\s*(?:State|STATE)\b|\[(?:CITY|STATE|COUNTRY|LOCATION|ZIP)\w*\]")
_TERMS = word_set(
    """remote hybrid onsite on site full part time fulltime parttime permanent temporary contract
    seasonal casual per diem prn nights days weekends evenings cdi cdd present current from to
    start end date dates period duration fixed term online"""
)
_CAPITALS = re.compile(r"([A-Z][A-Z &/-]{5,}) (?=[A-Z][a-z])")
_TOWN_PREFIXES = word_set("north south east west new old port fort lake mount upper greater st st.")
_TITLE_LABEL = re.compile(
    r"(?:job |position )?title|(?:job )?role|position(?: held)?|designation|post|job|occupation.*"
    r"|puesto|cargo|poste|funktion|functie|func[tț]ia|stanowisko|职位"
)
_EMPLOYER_LABEL = re.compile(
    r"employer(?: name)?|company|organi[sz]ation|firm|workplace|name (?:and address )?of .*|empresa"
    r"|entreprise|arbeitgeber|firma|azienda|werkgever|angajator|pracodawca|公司"
)
_FORM_NOTE = re.compile(r"(?i)(?:type of )?business or sector|reason for leaving")
_PLACE_LABEL = re.compile(r"location|place|city|country|address")
_DATE_LABEL = re.compile(r"(?:(?:start|end|employment) )?dates?.*|period|duration|from|to|when")


@dataclass(slots=True, eq=False)
class Part:
    block: Block
    start: int
    end: int
    before: str  # The separator in front of it.
    title: float = 0
    employer: float = 0
    town: bool = False  # It stands where a town would, before a state or country.
    anonymous: bool = False  # A placeholder such as "Company Name".

    @property
    def position(self) -> int:
        return self.block.start + self.start

    @property
    def text(self) -> str:
        return " ".join(self.block.text[self.start : self.end].split())


@dataclass(slots=True, eq=False)
class EntryLine:
    block: Block
    end: int  # A description may follow on the same line.
    dates: Dates | None = None
    parts: list[Part] = field(default_factory=list)
    places: list[Part] = field(default_factory=list)

    @property
    def runs_on(self) -> bool:
        return self.end < len(self.block.text)


def split_parts(block: Block, text: str) -> list[Part]:
    """The phrases of `text`, which is the block's text with tabs over what is already known."""
    parts, start, before = [], 0, ""
    for end, after in [*(m.span() for m in _SEPARATOR.finditer(text)), (len(text), len(text))]:
        left, right = trim(text, start, end, ' ,-*_=#"“”')
        if any(map(str.isalpha, text[left:right])) or text[left:right].isdecimal():
            parts.append(Part(block, left, right, before.strip(" ") or before))
            before = ""
        before, start = before + text[end:after], after
    return parts


def without_dates(block: Block) -> str:
    text = block.text
    for dates in block.dates:
        text = blank(text, dates.start, dates.end, "\t")
    return text


def without_placeholder_places(block: Block, text: str, places: list[Part]) -> str:
    for match in _NO_PLACE.finditer(text):
        places.append(Part(block, *match.span(), ""))
        text = blank(text, *match.span(), "\t")
    return text


def read_entry_line(block: Block) -> EntryLine | None:
    """None if the block is a description, not part of a heading."""
    # A heading is short, so the start of a long block is enough to tell.
    limit = _LONGEST + (block.dates[0].end if block.dates else 0)
    if limit > 2.5 * _LONGEST or _FORM_NOTE.match(block.text):
        return None
    line = EntryLine(block, len(block.text))
    text = without_dates(block)[:limit]
    if (
        not block.dates
        and is_prose(opening := _OPENING.split(text, 1)[0])
        and " " * 2 not in opening
    ):
        return None
    for match in _NOISE.finditer(text):
        text = blank(text, *match.span(), "\t")
    text = without_placeholder_places(block, text, line.places)
    anonymous = _ANONYMOUS.search(text)
    if anonymous:
        text = blank(text, *anonymous.span(), "\t")
    parts = split_parts(block, text)
    prose = next((p for p in parts if "(" not in p.before and is_prose(p.text)), None)
    if prose and not (_is_label(parts[0], text) and _label_kind(parts[0])):
        parts = parts[: parts.index(prose)]
        dated_head = block.dates and block.dates[0].start < prose.start
        set_off = "\t" in prose.before and any(title_score(p.text) >= STRONG for p in parts)
        if not (dated_head or set_off):
            return None
        line.end = prose.start
    elif len(block.text) > limit:
        return None
    dated = [dates for dates in block.dates if dates.start < line.end]
    line.dates = next((d for d in dated if d.is_range), dated[0] if dated else None)
    if len(parts) > 1 and all(map(_label_kind, parts)):
        return line  # The header row of a table.
    parts = [piece for part in parts for piece in _unglued(part)]
    line.parts = take_places(_weigh(parts, text, line), line.places)
    if anonymous:
        line.parts.append(Part(block, *anonymous.span(), "", -9, LABELLED, anonymous=True))
    return line


def _unglued(part: Part) -> list[Part]:
    """Parts a title and an employer that only a space divides: "Staff Nurse Larch Hospital"."""
    text = part.block.text[part.start : part.end]
    if (caps := _CAPITALS.match(text)) and title_score(caps[1]) >= STRONG:
        rest = text[caps.end() :]
        if title_score(rest) < LIKELY and not all(map(is_work, words_of(rest))):
            return _cut(part, caps.end(1))
    tokens = text.split(" ")
    for count in range(2, len(tokens) - 1) if len(tokens) < 12 else ():
        left, right = " ".join(tokens[:count]), " ".join(tokens[count:])
        right = right[: city_at_end(right)].rstrip() if len(tokens) - count > 2 else right
        if not right[:1].isupper():
            continue
        if TITLES.isdisjoint(words_of(tokens[count - 1])):
            named = not is_work(tokens[0].lower()) and tokens[count - 1].lower() not in SUBJECTS
            glued = named and employer_score(left) >= STRONG and title_score(right) >= STRONG
            glued = glued and LEGAL_FORMS.isdisjoint(words_of(tokens[count]))
        else:
            named = not is_work(tokens[count].lower())
            glued = named and title_score(left) >= STRONG and employer_score(right) >= STRONG
        if glued:
            return _cut(part, len(left))
    return [part]


def _cut(part: Part, space: int) -> list[Part]:
    at = part.start + space
    return [replace(part, end=at), Part(part.block, at + 1, part.end, " ")]


def _is_label(part: Part, text: str) -> bool:
    return text[part.end : part.end + 2].lstrip(" ").startswith((":", "：", "\t", "–", "-"))


def _label_kind(part: Part) -> str | None:
    text = part.text.lower()
    kinds = {"title": _TITLE_LABEL, "employer": _EMPLOYER_LABEL}
    kinds |= {"place": _PLACE_LABEL, "date": _DATE_LABEL}
    return next((kind for kind, pattern in kinds.items() if pattern.fullmatch(text)), None)


def _weigh(parts: list[Part], text: str, line: EntryLine) -> list[Part]:
    kept: list[Part] = []
    label = None
    for part in parts:
        if _is_label(part, text) and (kind := _label_kind(part)):
            label = kind
            continue
        phrase = part.text
        if label == "place":
            line.places.append(part)
            continue
        words = words_of(phrase)
        if _TERMS.issuperset(words) and not phrase.isdecimal():
            continue
        part.title, part.employer = title_score(phrase), employer_score(phrase)
        if not kept and not line.dates and text[part.end : part.end + 1] == ":":
            # "Supervisor: A. Example" and "Tools: Excel" are notes, but "Buyer: Larch Ltd" is not.
            named = any(employer_score(other.text) >= LIKELY for other in parts)
            if not named and (part.title < LIKELY or words[-1] in ("supervisor", "manager")):
                return []
        if label == "title":
            part.title = LABELLED
        elif label == "employer":
            part.employer = LABELLED
        elif part.before in ("at", "@", "bei", "chez", "presso", "bij"):
            part.title, part.employer = part.title - 2, max(part.employer, 1) + 2
        elif "(" in part.before and ")" not in part.before[part.before.rfind("(") :]:
            part.title, part.employer = part.title - 1.5, part.employer - 1.5
            if len(words) == 1:  # "Engineer (Networks)" names no firm, if another phrase can.
                part.employer = min(part.employer, 0.6)
        label = None
        kept.append(part)
    return kept


def take_places(parts: list[Part], places: list[Part]) -> list[Part]:
    """Moves sure places to `places`, and marks what may be a town."""
    kept: list[Part] = []
    for index, part in enumerate(parts):
        text = part.text.rstrip(".")
        after_comma = part.before == ","
        code = is_state_code(text)
        if (code and not after_comma) or max(part.title, part.employer) >= LABELLED:
            kept.append(part)
        elif text.isdecimal() and len(text) < 4:
            continue  # A count or a grade, too short for a postcode.
        elif is_place(text) or is_street(text) or text.isdecimal():
            places.append(part)
            if (
                part.before in (",", "(")
                and is_region(text)
                and kept
                and kept[-1] is parts[index - 1]
            ):
                _mark_town(kept[-1], places, 2.0 if code else 0.5)
        else:
            kept.append(part)
    return kept


def _town_after_hyphen(text: str) -> int | None:
    """Job boards print "Larch Foods-Wexcombe, OH", but "Wilkes-Barre, PA" is all town."""
    head, _, town = text.rpartition("-")
    named = " " in head or "." in head or is_place(town)
    return len(head) + 1 if head and named and town.istitle() else None


def _mark_town(part: Part, places: list[Part], doubt: float) -> None:
    text = part.block.text[part.start : part.end]
    at = city_at_end(text) or (_town_after_hyphen(text) if part.start == 0 else None)
    if at and not text[:at].endswith((" of ", " de ", " at ")):
        head = text[:at].rstrip(" -")
        if head.lower() not in _TOWN_PREFIXES:
            places.append(Part(part.block, part.start + at, part.end, ""))
            part.end = part.start + len(head)
            part.title, part.employer = title_score(head), employer_score(head)
            return
    if len(text.split()) < 4:
        part.town = True
        part.title, part.employer = part.title - doubt, part.employer - doubt
