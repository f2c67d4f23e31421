from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple


class Busy(NamedTuple):
    start: datetime
    end: datetime
    is_interview: bool = False  # Going by its title.
    uid: str = ""


@dataclass
class Meeting:
    uid: str
    sequence: int
    title: str
    description: str
    place: str
    start: datetime
    end: datetime
    attendees: list[str]
    is_cancelled: bool
