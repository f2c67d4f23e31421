"""Whether two CVs are one person's. A wrong merge hides someone, so any doubt is left to people."""

import hashlib
import heapq
import re
import zlib
from dataclasses import dataclass
from typing import Protocol

from rapidfuzz import fuzz, process

from shortlist.hiring.candidates.names import compatible, name_likeness, name_words, words

ALIKE = 90
PHONE_DIGITS = 9  # The last ones, which a country code or a leading zero does not change.
MOST_EMPLOYERS = 10
SAMPLES, PHRASE = 8, 5  # So many phrases, of so many words, stand for a text.
_LEGAL_FORM = re.compile(r"\b(?:ltd|limited|inc|llc|llp|plc|corp|co|gmbh)\.?$", re.IGNORECASE)
_NO_EMPLOYER = re.compile(
    r"|self( ?employ\w+)?|freelanc\w+|independent( contractor)?|confidential|company name|n a"
    r"|(various|multiple|private)( \w+)?|sole trader|own business"
)


class CV(Protocol):
    name: str | None
    email: str | None
    phone: str | None
    employers: list[str]
    text: str


@dataclass(frozen=True)
class Likeness:
    grounds: str
    percent: float
    certain: bool = False  # Enough to join them without asking.


def may_match(one: CV, name: str | None, email: str | None) -> bool:
    """If not, `compare` finds nothing, and the other CV need not be loaded."""
    same_email = bool(email) and _email(one) == (email or "").casefold()
    return same_email or not (one.name or name) or name_likeness(one.name, name) > ALIKE


def compare(one: CV, other: CV) -> Likeness | None:
    same_email = bool(one.email) and _email(one) == _email(other)
    if same_email and compatible(one.name, other.name):
        doubtful = _may_be_namesakes(one, other)
        return Likeness("namesakes" if doubtful else "email", 100, certain=not doubtful)
    if same_email and not (one.name and other.name):
        return Likeness("email", 100)
    names = name_likeness(one.name, other.name)
    if names > ALIKE and same_email:
        return Likeness("email", names)
    if names > ALIKE and one.phone and _phone(one) == _phone(other):
        return Likeness("phone", names)
    # A new surname or a nickname, at the same address, still needs the same career.
    renamed = same_email and not set(name_words(one.name)).isdisjoint(name_words(other.name))
    if (names > ALIKE or renamed) and (employers := _employers(one, other)) > ALIKE:
        return Likeness("employers", employers if renamed else min(names, employers))
    if names > ALIKE or renamed or not (one.name or other.name):
        text = fuzz.ratio(words(one.text), words(other.text), score_cutoff=ALIKE)
        return Likeness("text", text) if text > ALIKE else None
    return None


def _may_be_namesakes(one: CV, other: CV) -> bool:
    """An agency can send two Maria Garcias, and J. Smith can be John or Jane."""
    shared = [word for word in name_words(one.name) if word in name_words(other.name)]
    if len(shared) > 1 and _is_named_after(_email(one), sorted(shared)):
        return False
    if _employer_names(one) or _employer_names(other):
        return _employers(one, other, any_one=True) <= ALIKE
    return bool(one.phone and other.phone) and _phone(one) != _phone(other)


def _is_named_after(email: str, name: list[str]) -> bool:
    """As mgarcia87 and garcia.design are, and marketing is not named after Mark."""
    parts = words(re.sub(r"\d", " ", email.partition("@")[0]))
    known = "|".join(sorted((word for word in name if len(word) > 2), key=len, reverse=True))
    return bool(known) and any(re.fullmatch(f".?.?({known})+.?", part) for part in parts)


def _employers(one: CV, other: CV, *, any_one: bool = False) -> float:
    """How well the shorter list is found in the longer: a newer CV adds a job."""
    fewer, more = sorted(map(_employer_names, (one, other)), key=len)
    best = [process.extract(name, more, scorer=fuzz.ratio, limit=1)[0][1] for name in fewer]
    return (max(best) if any_one else sum(best) / len(best)) if best else 0


def fingerprints(cv: CV) -> set[int]:
    """Any two CVs that `compare` would match very likely share one of these."""
    name, text = name_words(cv.name), words(cv.text)
    phrases = {" ".join(text[start : start + PHRASE]) for start in range(len(text))}
    traits = heapq.nsmallest(SAMPLES, phrases, key=lambda phrase: zlib.crc32(phrase.encode()))
    traits += _employer_names(cv)
    initials = "".join(sorted(word[0] for word in name[:1] + name[-1:]))
    contacts = list(filter(None, [_email(cv), _phone(cv)]))
    keys = [f"{initials} {trait}" for trait in traits] + contacts
    # Among an agency's many CVs, those that share a name come first.
    keys += [f"{word} {contact}" for word in name for contact in contacts]
    digests = (hashlib.blake2b(key.encode(), digest_size=8).digest() for key in keys)
    return {int.from_bytes(digest, signed=True) for digest in digests}


def _email(cv: CV) -> str:
    return (cv.email or "").casefold()


def _phone(cv: CV) -> str:
    return re.sub(r"\D", "", cv.phone or "")[-PHONE_DIGITS:]


def _employer_names(cv: CV) -> list[str]:
    names = (" ".join(words(_LEGAL_FORM.sub("", name))) for name in cv.employers)
    return [n for n in dict.fromkeys(names) if not _NO_EMPLOYER.fullmatch(n)][:MOST_EMPLOYERS]
