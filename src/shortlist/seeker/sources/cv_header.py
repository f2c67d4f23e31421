"""Reads the top of a CV: the contact details, the headline, and a summary with no heading."""

import re

from shortlist.documents.model import Document
from shortlist.profiles.contact import Contact
from shortlist.profiles.model import ParsedCV
from shortlist.profiles.places import is_address
from shortlist.seeker.sources.cv_sections import section_facts
from shortlist.seeker.sources.details import SEPARATOR, is_contact, is_personal
from shortlist.seeker.sources.draft import PERSONAL, Draft, kind_of
from shortlist.seeker.sources.rows import UPDATED, Row

_LABEL = re.compile(
    r"(?i)^(?:(?:full )?name|e-?mail|(?:tele|cell )?phone|tel|mobile?|cell|address|location|web"
    r"|website|[emptw])\.? ?(?::\s*|$)"
)
_TITLES = {"summary": "Summary", "objective": "Summary", "licences": "Certifications"}
_UNPLACED = ("header", "personal", "other", "experience")


class Header:
    def __init__(self, draft: Draft, document: Document, cv: ParsedCV, contact: Contact) -> None:
        self.draft, self.cv = draft, cv
        self.links = [link for link in document.links if link.startswith("http")]
        self.reaching = {block for block, _ in contact.emails + contact.phones}
        self.is_past_contact = False
        draft.contact = [item for item in (cv.email, cv.phone) if item]

    def take_stray(self, row: Row, topic: str) -> bool:
        """Contact details in a footer or a sidebar, under a heading that is not theirs."""
        reaches = row.first.is_blank and row.first in self.reaching
        if stray := reaches and topic not in ("header", "personal", "references"):
            self._read_details(row)
        return stray

    def read(self, rows: list[Row], title: str) -> None:
        """`title` is the heading of a section of personal details, if that is what they are."""
        placed: dict[str, list[Row]] = {}
        for row in rows:
            section = row.first.section
            if section in ("header", "personal") and not (row.first.bullet and row.is_prose):
                self._read_details(row, title)
            else:
                placed.setdefault(section, []).append(row)
        if referees := placed.pop("references", []):
            self.draft.leave_out_referees([row.text for row in referees])
        for topic, group in placed.items():
            for text in section_facts(group, kind_of(topic)):
                if topic in _UNPLACED:
                    self.draft.unplaced(text)
                else:
                    name = _TITLES.get(topic, topic.capitalize())
                    self.draft.add(self.draft.section(name, kind_of(topic)), text)

    def _read_details(self, row: Row, title: str = "") -> None:
        draft, start = self.draft, row.first.start
        text = UPDATED.sub("", row.text)
        self.is_past_contact |= row.first in self.reaching
        if is_personal(text.replace("\t", ": "), in_details=True):
            return draft.leave_out(text, PERSONAL)
        has_headline = self.cv.headline and start <= self.cv.headline[0] < start + len(row.raw)
        headline = []
        for piece in SEPARATOR.split(text):
            piece = self._without_known(self._linked(piece) if " " not in piece else piece)
            if sum(map(str.isalnum, piece)) < 2 or re.fullmatch(r"\d ?/ ?\d", piece):
                continue
            if is_personal(piece, in_details=True):
                draft.leave_out(piece, PERSONAL)
            elif has_headline and not (is_contact(piece) and piece not in row.first.text):
                headline.append(piece)
            elif is_contact(piece) or is_address(piece):
                draft.contact.append(draft.screened(piece))
            elif row.first.hidden and piece not in row.first.text and len(piece.split()) < 5:
                draft.contact.append(draft.screened(self._linked(piece)))
            elif title:
                draft.add(draft.section(title, "other"), piece)
            elif len(piece.split()) > 9:
                draft.add(draft.section("Summary"), piece)
            elif not draft.headline and not self.cv.headline and not self.is_past_contact:
                headline.append(piece)
            else:
                draft.unplaced(piece)
        if headline:
            draft.headline = draft.screened(" | ".join(headline))
        return None

    def _without_known(self, piece: str) -> str:
        """Without the name, the email address and the phone number, and their labels."""
        for known in filter(None, (self.cv.email, self.cv.phone)):
            piece = re.sub(rf"(?:[\w-]+\.? ?: ?)?{re.escape(known)}(?: \(\w+\))?", "", piece)
        piece = _LABEL.sub("", piece.strip(" ,;/–—-±"))
        name = self.draft.name.casefold()
        squeezed = "".join(piece.casefold().split())
        if squeezed == "".join(name.split()) or piece.casefold() in name.split():
            return ""
        if name and re.match(rf"{re.escape(name)}(?![\w.@])", piece.casefold()):
            piece = piece[len(name) :]
        return piece.strip(" ,;–—-")

    def _linked(self, handle: str) -> str:
        """Beside an icon, a handle says nothing without the address that it links to."""
        words = re.findall(r"[\w.-]+", handle.lower())
        for link in self.links:
            address = re.sub(r"^https?://(?:www\.)?", "", link).rstrip("/")
            site, *path = address.lower().split("/")
            names = {site.partition(".")[0], *path[-1:]}
            if (
                path
                and words
                and handle != self.draft.name
                and names.issuperset(words)
                and address not in self.draft.contact
            ):
                return address
        return handle
