"""What a cell means, as people type it and spreadsheets change it. None is a value in doubt."""

import re

MOST_YEARS = 70
_BLANK = re.compile(r"(?i)[-–]?|#?n/a|null|none|#(?:name\?|(?:ref|value|num|div/0|error)!)")
_SUFFIX = re.compile(r"(?i)(?:[js]r|i{2,3}|iv|esq|ph\.?d|m\.?d|mba|cpa|[bm]sc|dipl|dr)\b")
_ADDRESS = re.compile(r"""(?m)(?:^|[<(,;:]) *['"]?([^\s<>(),;:"]+@[^\s<>(),;'"]+)""")
_NUMBER = r"(\d*[.,]?\d+)"
_YEARS = re.compile(
    r"(?i)(?:over|more than|at least|about|[>~])? ?"
    rf"(?:{_NUMBER}(?: ?(?:[-–]|to) ?\d+)? ?\+? ?(?:(?:y|jahr)\w*\.?\+?|$))?"
    rf",? ?(?:{_NUMBER} ?mo\w*)?(?: (?:of )?experience)?"
)


def plain(cell: str) -> str:
    """Without the guards that keep an export's text from becoming a formula or a number."""
    if _BLANK.fullmatch(cell):
        return ""
    return re.sub(r"""^'(?=[=+@\d-])|^="([^"]*)"$""", r"\1", cell)


def in_order(name: str) -> str:
    """ "Oak, Ada" is Ada Oak, and "Ada Oak, MBA" stays as it is."""
    family, _, given = (part.strip() for part in name.partition(","))
    if not given[:1].isalpha() or "," in given or _SUFFIX.match(given):
        return name
    is_letters = not given.split()[0][1:].islower() and len(given.split()[0]) < 6
    return name if " " in family and is_letters else f"{given} {family}"


def full_name(first: str, middle: str, last: str) -> str:
    """A column that was taken for a part may hold the whole."""
    if first and last.startswith(f"{first} "):
        return last
    if last and first.endswith(f" {last}"):
        return first
    return " ".join(filter(None, (first, middle, last)))


def address(cell: str) -> str:
    """The first. The end of "ada oak@example.com" is someone else's, so the cell stays whole."""
    return found[1] if (found := _ADDRESS.search(cell)) else cell


def phone(cell: str) -> str | None:
    if re.fullmatch(r"(?i)\d[.,]?\d*e\+?\d+|-\d+", cell):  # Rounded, or worked out as a sum.
        return None
    return re.sub(r"^(\d+)[.,]0$", r"\1", cell)


def years(cell: str) -> float | None:
    """The least, of a range. A spreadsheet turns "3-5" into a date, which is none."""
    if not (found := _YEARS.fullmatch(cell[:80])):
        return None
    whole, months = (float(part.replace(",", ".")) for part in found.groups("0"))
    return amount if (amount := round(whole + months / 12, 2)) <= MOST_YEARS else None
