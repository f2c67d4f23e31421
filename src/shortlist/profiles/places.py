"""Recognises towns, regions and street addresses."""

import re

from shortlist.profiles.words import CITIES, COUNTRIES, SUBJECTS, word_set
from shortlist.text.words import words_of

STATE_CODES = word_set(
    "AL AK AZ AR CA CO CT DC DE FL GA HI IA ID IL IN KS KY LA MA MD ME MI MN MO MS MT NC ND NE NH "
    "NJ NM NV NY OH OK OR PA PR RI SC SD TN TX UT VA VT WA WI WV WY AB BC MB NB NL NS ON QC SK "
    "ACT NSW QLD TAS VIC CH FR ES"
)
_POSTCODE = re.compile(
    r"\b(?:\d{5}(?:-\d{4})?|\d{6}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d"
    r"|\d{2}-\d{3}|\d{4} ?[A-Z]{2}(?= [A-Z]))\b"
)
_STREET = re.compile(
    r"\d[\w/-]{0,6},? (?:[\w.'’-]+ ){1,4}(?:street|st|road|rd|avenue|ave|boulevard|blvd|lane|ln"
    r"|drive|dr|way|court|ct|place|pl|terrace|close|crescent|circle|square|highway|hwy|parkway"
    r"|pkwy|trail|gardens|grove|row|loop)\b|\b(?:apt|apartment|suite|flat|p\.? ?o\.? box)\.? #?\d"
    r"|\b(?:rue|calle|avenida|av|rua|via|viale|strada|str|utca|ul|ulica|carrer|chemin)\b[^|\t]{2,40}\d"
    r"|\d,? (?:rue|avenue|boulevard|chemin) |(?:stra(?:ss|ß)e|str\.|weg|platz|straat|laan) \d"
    r"|\d broadway",
    re.I,
)
_PLACEHOLDER = re.compile(
    r"\[(?:city|state|country|location|address|zip\w*)\]|city|state|country|location", re.I
)
# Capitals within a word, past a prefix such as that of "McAllen".
_PRODUCT_CASE = re.compile(r"^[a-z]|[a-z]{3}[A-Z]|[a-z][A-Z]{2}|^(?!NYC)[A-Z]{3}\.?$")
_COUNTRY_ASIDE = re.compile(r"\d.*,.*\(([^()]+)\)$")
_AREA = re.compile(r"^Greater | (?:Metro(?:politan)? )?Area$")


def _key(text: str) -> str:
    return "-".join(words_of(_AREA.sub("", _POSTCODE.sub("", text).strip())))


def is_state_code(text: str) -> bool:
    """ "OH", "OH 45202" or "NSW 2000"."""
    code, _, rest = text.strip(" .").partition(" ")
    if rest and not (rest.isdecimal() or _POSTCODE.fullmatch(rest) or _key(rest) in COUNTRIES):
        return False
    return code in STATE_CODES or (code == "ST" and bool(rest))


def is_region(text: str) -> bool:
    """A country, state or province, with or without a postcode."""
    return len(text) < 45 and (is_state_code(text) or _key(text) in COUNTRIES)


def is_place(text: str) -> bool:
    """Whether the whole of a comma-free text is surely a place."""
    if len(text) > 45:
        return False
    if is_region(text) or _key(text) in CITIES or _PLACEHOLDER.fullmatch(text):
        return True
    town, _, code = _POSTCODE.sub("", text).strip().rpartition(" ")
    return code in STATE_CODES and (_key(town) in CITIES or bool(_POSTCODE.search(text)))


def could_be_place(text: str) -> bool:
    """Whether the words after "lives in" may name a town. "MongoDB" and "Finance" do not."""
    pieces = [piece.strip(" .") for piece in text.removeprefix("the ").split(",")]
    if any(map(is_place, pieces)):
        return True
    return not _PRODUCT_CASE.search(pieces[0]) and not SUBJECTS.issuperset(words_of(pieces[0]))


def is_street(text: str) -> bool:
    return len(text) < 120 and bool(_STREET.search(text))


def is_address(text: str) -> bool:
    """Whether a piece of the contact details says where the person lives."""
    if len(text) > 120:
        return False
    pieces = [piece.strip() for piece in text.split(",")]
    if any(len(piece.split()) > 6 for piece in pieces):
        return False
    if is_street(text) or is_place(pieces[-1]):
        return True
    if (aside := _COUNTRY_ASIDE.search(text)) and is_region(aside[1]):
        return True
    last = text.split()
    if 1 < len(last) < 5 and last[-1] in STATE_CODES and text[0].isupper():
        return True
    return bool(_POSTCODE.search(text)) and not re.search(r"ISO|IEC|#|\bNo\b|\b[a-z]{4}", text)


def city_at_end(text: str) -> int | None:
    """Where a known city starts, in a text such as "Larch Foods San Francisco"."""
    starts = [word.start() for word in re.finditer(r"\S+", text)][1:]
    return next((at for at in starts[-3:] if is_place(text[at:]) and text[at].isupper()), None)
