"""Blind mode, for text that was not masked when it was read: notes, warnings and hidden text."""

import re

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import ForbiddenError
from shortlist.hiring.pipeline.queries import rows
from shortlist.hiring.pipeline.tables import Application, Attachment
from shortlist.matching.model import Assessment
from shortlist.profiles.model import Span
from shortlist.screening.layout import Layout
from shortlist.screening.masked import handles
from shortlist.text.words import letter_words

BLOCK = "█"
MASK = BLOCK * 5
_ALWAYS = (
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+|(?:https?://|www\.|linkedin\.com/|github\.com/)\S+"
    r"|\b(?:s?he|him|his|hers?|himself|herself|mrs?|(?-i:Ms)|miss)\b"
    r"|(?<![\w.,/-])(?:\+\d|0(?!\d[./-]))(?:[ ().-]{0,2}\d){8,13}|\(?\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}"
)


class Veil:
    def __init__(self, db: Session, application: Application) -> None:
        theirs = select(Attachment).join(Attachment.application)
        cvs = db.scalars(theirs.filter_by(candidate_id=application.candidate_id)).all()
        names = [cv.name for cv in cvs]
        known = []
        if application.cv.layout:
            layout = Layout.unpack(application.cv.layout)
            names.append(layout.name)  # A typed name may differ from the one in the CV.
            known += [rf"(?<!\w){re.escape(detail)}(?!\w)" for detail in layout.ignored_details]
        words = {word for name in names for word in letter_words(name or "", shortest=2)}
        if long := "|".join(word for word in words if len(word) > 3):  # Their own website.
            known.append(rf"(?<![\w-])[\w-]{{0,30}}(?:{long})[\w-]{{0,30}}\.[a-z]{{2,}}\S*")
        known += [rf"(?<![^\W\d_]){word}(?![^\W\d_])" for word in words]
        known += [pattern for name in names for pattern in handles(name or "")]
        phones = {re.sub(r"\D", "", cv.phone or "")[-9:] for cv in cvs}
        known += [r"[ ().-]{0,2}".join(digits) for digits in phones if len(digits) >= 7]
        self._pattern = re.compile("|".join([_ALWAYS, *known]), re.IGNORECASE)

    def spans(self, text: str) -> list[Span]:
        return [found.span() for found in self._pattern.finditer(text)]

    def cover(self, text: str) -> str:
        return self._pattern.sub(MASK, text)

    def cover_assessment(self, assessment: Assessment) -> None:
        for part in [*assessment.verdicts, assessment.relevant_roles]:
            part.reason, part.quotes = self.cover(part.reason), list(map(self.cover, part.quotes))
        for ignored in assessment.ignored:
            ignored.text = self.cover(ignored.text)
        assessment.notes = list(map(self.cover, assessment.notes))
        assessment.warnings = list(map(self.cover, assessment.warnings))


def is_blind(db: Session, application: Application) -> bool:
    return rows(db, Application.id == application.id)[0].blind


def veil_of(db: Session, application: Application | None) -> Veil | None:
    """None unless it is reviewed blind."""
    if application and application.job.blind and is_blind(db, application):
        return Veil(db, application)
    return None


def require_sighted(db: Session, application: Application) -> None:
    if is_blind(db, application):
        raise ForbiddenError(
            "This job is reviewed blind, so a candidate's files and contact details stay closed "
            "until the interview stage."
        )
