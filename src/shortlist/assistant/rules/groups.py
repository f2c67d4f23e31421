"""The words for groups of applicants. Each pattern is for text from `sentences.plain`."""

import re

from shortlist.assistant.tools.choosing import Group

APPLICANTS = (
    r"(?:applicants?|applications?|apps|candidates?|candidatures?|cvs?|r[eé]sum[eé]s?|people"
    r"|persons?|folks|ones|profiles?|submissions?|entries|guys|hopefuls|names)"
)
_SCREENING = (
    r"(?: (?:in|at|through|from))?(?: (?:the|our))?(?: (?:initial|first|cv))?"
    r"(?: (?:screening|screen|sift|process|round|stage|cut|bar|filter|check|selection))*"
)
_HAS = "have|has|are|is|were|was|already|still|just"
_WHO = rf"(?:(?:who|that|which|whoever|whatever)(?: (?:{_HAS}))* )?"
_PASSED = (
    r"(?:pass(?:ed|es|ing|ers)?|cleared|succeeded|successful(?:ly(?: screened)?)?|approved"
    r"|qualified|(?:got"
    r"|gotten|came"
    r"|come|made it) (?:through|past)|made the cut|survived|me[e]?ts? (?:all"
    r"|every)(?: of)?(?: the)? must-haves?)"
)
_SCREENED = (
    r"(?:screened|processed|scored|assessed|evaluated|reviewed|looked at|ranked|seen|dealt with"
    r"|had (?:it|a screen\w*))"
)
_GROUPS: dict[Group, str] = {
    "new": (
        rf"{_WHO}(?:(?:did |have |has )?not(?: yet| been)* {_SCREENED}(?: yet)?"
        rf"|(?:waiting|awaiting|yet)(?: to be| for)? (?:{_SCREENED}|screening)"
        r"|(?:come|came) in(?: since the last \w+| overnight| today| recently)?|just (?:applied"
        r"|arrived|landed)"
        r"|(?:applied|arrived)(?= (?:today|overnight|recently)) \w+)"
        r"|new(?:est|comers?|bies?|ly(?: \w+ed)?)?|fresh|latest|recent(?:ly \w+ed)?|incoming"
        r"|pending"
        r"|un(?:screened|processed|scored|reviewed|ranked)|outstanding|remaining|arrivals|backlog"
    ),
    "not_passed": rf"{_WHO}(?:(?:did |have |has )?not {_PASSED}|failed){_SCREENING}|unsuccessful",
    "passed": rf"{_WHO}{_PASSED}{_SCREENING}",
    "on_hold": rf"(?:{APPLICANTS}|everyone|everybody|anyone|those|who(?: is"
    rf"| are)?)(?: currently)? on hold",
    "shortlist": r"short-?list(?:ed)?",
    "top": r"(?:top|best|first|strongest) \d+|\d+ (?:best|strongest|top|highest(?:[- ]\w+)?)",
    "bottom": r"(?:bottom|worst|lowest|weakest) \d+|\d+ (?:worst|weakest|lowest(?:[- ]\w+)?)",
}
_PATTERNS = {group: re.compile(rf"\b(?:{words})\b") for group, words in _GROUPS.items()}


def find_groups(text: str) -> tuple[list[tuple[Group, int | None]], str]:
    """Each with its size, if it has one, and the text without them."""
    found: list[tuple[Group, int | None]] = []
    for group, pattern in _PATTERNS.items():
        if match := pattern.search(text):
            size = re.search(r"\d+", match[0]) if group in ("top", "bottom") else None
            found.append((group, int(size[0]) if size else None))
            text = pattern.sub(" ", text)
    return found, text
