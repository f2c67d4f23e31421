"""What the review page needs of a CV, so that showing one never runs a reader."""

import re
import unicodedata
import zlib
from datetime import date
from typing import Self

from pydantic import BaseModel

from shortlist.documents.model import Document, Line
from shortlist.matching.corrections import DegreeCorrection
from shortlist.matching.indexed import IndexedCV
from shortlist.profiles.model import LEVELS, ParsedCV, Span
from shortlist.profiles.parse import parse_cv
from shortlist.profiles.profile import Job, is_completed
from shortlist.text.words import simple_words


class Layout(BaseModel):
    """It is stored, so a new field here or in `Document` needs a default."""

    document: Document
    private: list[Span]  # The name, and all else that is masked before scoring.
    ignored_details: list[str] = []  # Personal ones, in hidden text and instructions.
    name: str | None
    jobs: list[Job]
    degree: DegreeCorrection  # The highest completed one.

    @classmethod
    def of(cls, cv: IndexedCV) -> Self:
        document, parsed = cv.document, cv.parsed
        ignored = [hidden.text for hidden in document.hidden]
        ignored += [document.text[start:end] for start, end in cv.instructions]
        held = [e for e in parsed.education if e.level and is_completed(e, date.today())]
        best = max(held, key=lambda entry: LEVELS.index(entry.level), default=None)
        return cls(
            document=document,
            private=parsed.name_spans + parsed.personal_spans,
            ignored_details=_details_in(ignored) if ignored else [],
            name=parsed.name,
            jobs=jobs_in(parsed),
            degree=DegreeCorrection(level=best and best.level, field=best and best.field),
        )

    def pack(self) -> bytes:
        return zlib.compress(self.model_dump_json(exclude_defaults=True).encode())

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return cls.model_validate_json(zlib.decompress(packed))


def _details_in(texts: list[str]) -> list[str]:
    lines = [line for text in texts[:100] for line in text[:2000].split("\n") if line.strip()]
    document = Document(lines=[Line(text=line, spaced=True) for line in lines])
    details = (document.text[start:end].strip() for start, end in parse_cv(document).personal_spans)
    return sorted({detail for detail in details if len(detail) > 2}, key=len, reverse=True)


def jobs_in(parsed: ParsedCV) -> list[Job]:
    return [Job.model_validate(job, from_attributes=True) for job in parsed.jobs]


def search_words(text: str) -> str:
    """Each word once, without case or accents, and with a space on both sides."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(["", *dict.fromkeys(simple_words(plain, signs=True)), ""])
