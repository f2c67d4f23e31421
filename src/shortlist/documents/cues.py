"""What a line's own words say about its part in the layout."""

import re

_MARKER = re.compile(
    r"[•●○◦▪■□▫‣⁃∙·►▶▸➢➤➔→✓✔❖◆◇♦★☐»]|(?:[-–—*+>o]|\(?\d{1,2}[.)]|\(?[a-z]\))(?:\s|$)"
)
_MAIN_SECTIONS = (
    "skills|experience|education|contacts?|profile|summary|employment|history|about me|objective"
    "|expertise|competencies|details|qualifications"
)
_OTHER_SECTIONS = (
    "languages|interests|hobbies|references|projects|awards|certifications?|certificates"
    "|licen[cs]es|training|courses|publications|achievements|accomplishments|highlights|links"
    "|volunteering|information|requirements|responsibilities|benefits|tools|strengths"
)
_QUALIFIERS = (
    "work|professional|technical|key|core|personal|career|relevant|additional|other|areas|of|and|&"
    f"|{_MAIN_SECTIONS}|{_OTHER_SECTIONS}"
)
_MAIN_HEADING = re.compile(rf"(?:(?:{_QUALIFIERS}) ){{0,3}}(?:{_MAIN_SECTIONS})", re.I)
_HEADING = re.compile(
    rf"(?:(?:{_QUALIFIERS}) ){{0,3}}(?:{_MAIN_SECTIONS}|{_OTHER_SECTIONS}):?", re.I
)
_YEAR = r"(?:19|20)\d\d"
_DATE_WORD = re.compile(
    r"\b(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|present|current|now|today"
    r"|to|date|since|from|until|ongoing|summer|spring|fall|autumn|winter|years?|months?)\b",
    re.I,
)
_PERIOD = re.compile(
    rf"(?:{_YEAR}|['’]\d\d) ?(?:[-–—]+|to|until) ?(?:[\w.]{{1,10}}[ /])?"
    rf"(?:{_YEAR}|['’]\d\d|present|current|now)",
    re.I,
)
_CONTACT = re.compile(r"\w@\w|https?://|www\.|\.com/|\d{3}[ .)-]{1,2}\d{3}[ .-]\d{4}|\+\d[\d ]{7}")
_LABEL = re.compile(r"[A-Z][\w /&-]{1,30}:(?:\s|$)")
_OPEN_END = re.compile(
    r"(?:[,&/(–—-]|\b(?:a|an|and|as|at|by|for|from|in|including|into|of|on|or|the|to|using|via"
    r"|with|without|across|no|not|never))$"
)


def is_item(text: str) -> bool:
    return bool(_MARKER.match(text))


def is_marker(text: str) -> bool:
    return bool(_MARKER.fullmatch(text))


def is_heading(text: str) -> bool:
    return bool(_HEADING.fullmatch(text))


def is_main_heading(text: str) -> bool:
    """A heading that would not also be a label in a table, as "Languages" or "Tools" would."""
    return bool(_MAIN_HEADING.fullmatch(text))


def is_date(text: str) -> bool:
    if len(text) > 50 or not re.search(rf"{_YEAR}|['’/]\d\d\b|^(?i:present|current)$", text):
        return False
    return sum(map(str.isalpha, _DATE_WORD.sub("", text))) <= 3


def continues(above: str, text: str, *, full: bool, long: bool, hanging: bool) -> bool:
    """Whether a line carries on the one just above it.

    `full`: its first word would not have fitted above. `long`: the line above at least came near
    the edge. `hanging`: it is indented to the text of the list item above.
    """
    if not (long or hanging) or is_item(text) or is_heading(above) or "\t" in text:
        return False
    open_end = bool(_OPEN_END.search(above[-12:]))
    first = text.split(maxsplit=1)[0]
    lower = first.lstrip("(")[:1].islower() and first.islower() and not _CONTACT.search(first)
    if open_end and long and not is_heading(text):
        return not _LABEL.match(text) or lower
    if is_heading(text) and not lower:
        return False
    if hanging:
        return lower or (long and not _LABEL.match(text) and not _PERIOD.search(text))
    if _PERIOD.search(above[-30:]) or (_CONTACT.search(above) and above.count(" ") < 12):
        return False
    if lower:
        return not above.endswith(":") or full
    if not full or above.endswith((".", "!", "?", ":")) or (is_item(above) and _is_title(text)):
        return False
    stands_alone = _LABEL.match(text) or _PERIOD.search(text) or is_date(text)
    if (
        stands_alone
        or _CONTACT.search(text)
        or (text.isupper() and not above.isupper() and "," not in text and not text.endswith("."))
    ):
        return False
    return not _is_title(above) or above.count(",") >= 3


def _is_title(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 3]
    capitals = sum(not word[0].islower() for word in words)
    return capitals > 0.75 * len(words) and not text.endswith(".")
