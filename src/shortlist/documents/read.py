"""Turns the bytes of a file into the lines that a person sees."""

import re
from collections.abc import Callable

from shortlist.documents.formats import read_any
from shortlist.documents.limits import DAMAGED, EMPTY, TOO_DEEP, check_characters, check_size
from shortlist.documents.model import Document
from shortlist.documents.visibility import worth_reporting
from shortlist.errors import UnreadableError
from shortlist.text.language import detect_language

_LITTLE_TEXT = 150  # Characters. A name, an address and a phone number come to about 100.
_LINK = re.compile(r"(?:https?://|mailto:|tel:|www\.)\S", re.I)


def read_document(
    data: bytes, *, name: str = "", on_page: Callable[[], None] = lambda: None
) -> Document:
    """Raises UnreadableError for a file that gives no text.

    `name` only tells Markdown from plain text. `on_page` is called before each page of OCR.
    """
    check_size(len(data))
    if not data:
        raise UnreadableError(EMPTY)
    try:
        document = read_any(data, name, on_page)
    except RecursionError as error:
        raise UnreadableError(TOO_DEEP) from error
    except (ValueError, OverflowError) as error:  # As from a size with thousands of digits.
        raise UnreadableError(DAMAGED) from error
    text = document.text
    check_characters(len(text))
    document.hidden = worth_reporting(document.hidden, text)
    if not any(map(str.isalnum, text)):
        cause = (
            "All the text in the file is hidden" if document.hidden else "The file holds no text"
        )
        raise UnreadableError(f"{cause}. Ask for a new copy.")
    links = (link.strip() for link in document.links)
    document.links = list(dict.fromkeys(link for link in links if _LINK.match(link)))
    document.language = detect_language(text)
    document.warnings = list(dict.fromkeys(document.warnings + _doubts(text, document.language)))
    return document


def _doubts(text: str, language: str) -> list[str]:
    if len(text) < _LITTLE_TEXT:
        return ["Very little text came out of this file. Check that nothing is missing."]
    if _is_garbled(text[:2000], language):
        return ["The text looks garbled, as from a broken font. Check it, or ask for another copy."]
    return []


def _is_garbled(sample: str, language: str) -> bool:
    # Text in an old Cyrillic or Greek code page comes out as nothing but accented letters.
    if sample.count("\ufffd") > 0.02 * len(sample) or len(re.findall("[À-ÿ]{4}", sample)) > 5:
        return True
    # With the wrong letters in their places, far more words than usual have no vowel.
    words = re.findall(r"[A-Za-z]{5,}", sample)
    voiceless = len(words) - sum(1 for word in words if re.search("[aeiouyAEIOUY]", word))
    letters = sum(map(str.isalpha, sample))
    signs = len(re.findall(r"[^\w\s.,=|*•─–—-]", sample))
    if 2 * sum(map(len, words)) < letters and language != "en":
        return False  # Another script, among which are a few abbreviations.
    return voiceless > max(3, 0.12 * len(words)) or (language == "en" and signs > letters)
