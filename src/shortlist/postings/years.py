"""The length of experience that a requirement asks for."""

import re

_NUMBERS = dict(
    zip(
        """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen twenty""".split(),
        range(1, 21),
        strict=True,
    )
) | {"a": 1, "a couple of": 2}
_NUMBER = rf"(?:\d\d?(?:[.,]\d\d?)?|{'|'.join(_NUMBERS)})"
_TIME = re.compile(
    rf"""(?:(?:more\sthan|over|not?\s(?:less|fewer)\sthan|upwards\sof|min\.?)\s
    |(?P<at_most>up\sto|(?:less|fewer|no\smore)\sthan|under|(?:a\s)?max(?:imum|\.)?(?:\sof)?)\s)?
    (?<![\w.])(?P<least>{_NUMBER}|zero)(?:\s?\(\d+\+?\))?(?:\s?\+|\splus)?
    (?:\s?(?:[-–—]|to|or)\s?(?:{_NUMBER}|more)(?:\s?\(\d+\))?\+?)?[\s-]*(?:full\s|school\s)?
    (?P<unit>years?|yrs?|months?|decades?|años?|anos?|ans?|ani|anni|jahren?|jahre?|jaar|lata?)\b
    (?![\s-]*(?:olds?|degree|college|university|program|course|apprenticeship|of\sage))
    (?:\(s\))?['’]?s?\+?""",
    re.VERBOSE | re.IGNORECASE,
)
_WINDOW = re.compile(r"\b(?:last|past|previous|within|every|first|next|once|twice|times)\s$", re.I)


def window_asked(text: str) -> float | None:
    """How recent the time must be, in years: "two years in the last five years"."""
    recent = re.search(r"\b(?:last|past) (.+)", text, re.IGNORECASE)
    asked = recent and years_asked(recent[1])
    return asked[0] if asked else None


def years_asked(text: str) -> tuple[float, str] | None:
    """The least time that a requirement asks for, and its other words."""
    for match in _TIME.finditer(text):
        least, unit = match["least"].lower(), match["unit"].lower()
        before = text[: match.start()]
        # "In the last 3 years" and "40 audits a year" ask for no length of experience.
        if _WINDOW.search(before) or (least == "a" and re.search(r"\d", before)):
            continue
        count = float(least.replace(",", ".")) if least[0].isdigit() else _NUMBERS.get(least, 0)
        years = 0 if match["at_most"] else count * {"mo": 1 / 12, "de": 10}.get(unit[:2], 1)
        return years, f"{before} {text[match.end() :]}".strip()
    return None
