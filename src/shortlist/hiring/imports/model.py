from dataclasses import dataclass, field

from pydantic import BaseModel

from shortlist.hiring.pipeline.model import Received

MAX_BYTES, MAX_ROWS = 100 * 10**6, 200_000
TOO_LARGE = "The file is over the limit of 100 MB. Split it."
TOO_LONG = f"The file has over the limit of {MAX_ROWS:,} rows. Split it."


@dataclass(slots=True)
class Person:
    row: int
    name: str | None
    email: str | None
    phone: str | None
    text: str  # A CV, made of their fields.
    url: str | None = None
    headline: str | None = None
    cv_file: str | None = None  # As the sheet names it.


class BadRow(BaseModel):
    row: int
    error: str


class Column(BaseModel):
    title: str
    field: str | None  # None leaves it out.
    examples: list[str]


@dataclass
class Contents:
    kind: str  # sheet, connections, resume, linkedin, or cv for a profile PDF
    people: list[Person] = field(default_factory=list)
    refused: list[BadRow] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Taken(Received):
    row: int
    prospect: bool = False  # Then the id is a prospect's.


class Imported(BaseModel):
    added: list[Taken] = []
    duplicates: list[Taken] = []
    refused: list[BadRow] = []
    columns: list[Column] = []
    warnings: list[str] = []
