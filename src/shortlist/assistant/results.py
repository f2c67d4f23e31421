"""What a tool gives back. It names people by `ref`, so that one result suits every reader."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from shortlist.wording import count

REF = re.compile(r"\b[Cc]andidate (\d{1,9})\b")
MOST_NAMED = 20


def ref(application_id: int) -> str:
    return f"Candidate {application_id}"


class Item(BaseModel):
    text: str
    application: int | None = None  # Whose words the text and the quotes may hold.
    quotes: list[str] = []
    url: str | None = None
    data: dict[str, Any] = {}  # Ids, codes and numbers, for a program.


class Result(BaseModel):
    text: str
    items: list[Item] = []

    def as_text(self) -> str:
        lines = [self.text]
        for item in self.items:
            lines += [f"- {item.text}", *(f'  "{quote}"' for quote in item.quotes)]
        return "\n".join(lines)


class Change(Result):
    """What a tool would do. Approval is for exactly this, whoever has applied since."""

    job: int | None = None
    applications: list[int] = []
    people: int = 0  # How many it affects.
    terms: dict[str, Any] = {}
    needs_person: bool = False  # A program may never do it, only propose it.
    queues_work: bool = False


def named(ids: Sequence[int]) -> list[Item]:
    items = [Item(text=f"{ref(id)} (#{id})", application=id) for id in ids[:MOST_NAMED]]
    return items + [Item(text=f"and {len(ids) - MOST_NAMED:,} more")] * (len(ids) > MOST_NAMED)


def people(number: int) -> str:
    return "1 person" if number == 1 else count(number, "people").removesuffix("s")
