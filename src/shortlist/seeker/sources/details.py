"""Tells contact details, which a CV keeps, from personal details, which it does not."""

import re
from itertools import pairwise

from shortlist.documents.model import Line
from shortlist.profiles.blocks import Block
from shortlist.profiles.contact import Contact
from shortlist.profiles.personal import hide_self_description, hide_traits
from shortlist.profiles.places import is_address
from shortlist.text.sentences import part_spans

SEPARATOR = re.compile(r"\s*[|•·∙◦▪♦◆⋄\t]\s*")
_REACH = re.compile(
    r"\w@\w|https?://|www\.|\b[\w-]+\.(?:com|org|net|io|dev|me|co|uk|de|example)\b"
    r"|\+\d[\d ().-]{6}|(?<!\d)(?!(?:19|20)\d\d ?- ?(?:19|20)\d\d)\d(?:[ ().-]{0,2}\d){6}"
)
# Whether one may work somewhere is for the seeker to say, and postings ask.
_RIGHT_TO_WORK = re.compile(
    r"(?i)visa|to work|work permit|sponsor|authori[sz]|clearance|green card"
)
_AFTER_SEPARATOR = re.compile(r"(?<=[|•·;]) ")


def is_contact(text: str) -> bool:
    return bool(_REACH.search(text)) or is_address(text)


def is_personal(text: str, *, in_details: bool = False) -> bool:
    """Whether the text says nothing but the likes of an age, a nationality or a marital status."""
    if _RIGHT_TO_WORK.search(text):
        return False
    block, contact = Block(0, text, Line(text=text)), Contact()
    hide_traits([block], contact)
    if in_details:
        hide_self_description(block, in_details=True)
    return bool(block.hidden) and block.is_blank and not contact.places


def without_personal(text: str) -> tuple[str, list[str]]:
    """Only a whole sentence or item is taken out, so that no sentence is left with a hole."""
    starts = [start for start, _ in part_spans(text, _AFTER_SEPARATOR)]
    pieces = [text[start:end] for start, end in pairwise([*starts, len(text)])]
    personal = [piece for piece in pieces if is_personal(piece.strip(" |•·;"))]
    if not personal:
        return text, []
    kept = "".join(piece for piece in pieces if piece not in personal)
    return kept.strip(" |•·;"), [piece.strip(" |•·;") for piece in personal]
