"""The form in which a CV is kept for search. A change to it needs a migration that empties the
table, since an older entry is searched until it is replaced."""

import zlib
from datetime import date
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter

from shortlist.profiles.model import EducationEntry, JobEntry

TOKEN = "<u4"
END = 0  # The token after each passage.
SCALE = 127  # Vectors are kept as bytes.
# A token stands for a word's key, or for a skill's name after one of these.
NAMED, CLAIMED = "~", "="
OWN_NAME = "@"  # A word that is also in the person's name, as their firm's may be.


def token(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace")) or 1


class Career(BaseModel):
    """Dates and levels alone, so that years and degrees can be worked out for any day."""

    jobs: list[JobEntry] = []
    education: list[EducationEntry] = []


class Quote(NamedTuple):
    text: str
    corrected: bool  # A reviewer wrote it.


class Extract(NamedTuple):
    good_until: date
    career: str = "{}"
    tokens: bytes = b""
    vectors: bytes = b""  # The static one of the whole CV, then MiniLM's of each title.
    passages: bytes = b""


_QUOTES = TypeAdapter(list[Quote])


def pack(passages: list[Quote]) -> bytes:
    return zlib.compress(_QUOTES.dump_json(passages))


def unpack(packed: bytes) -> list[Quote]:
    return _QUOTES.validate_json(zlib.decompress(packed))
