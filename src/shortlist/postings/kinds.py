"""What kind of thing a requirement or a condition is, from its text alone."""

import re
from functools import lru_cache
from typing import Literal, cast

from shortlist.postings import languages
from shortlist.postings.tagger.phrase_model import kind_chances
from shortlist.postings.years import years_asked
from shortlist.text.words import unaccented, words_of

Dimension = Literal["skills", "experience", "education", "ways_of_working"]
EligibilityKind = Literal["work_authorisation", "location", "shifts", "pay", "start_date", "other"]

# A requirement of these kinds counts for less, so a wrong guess must be rare.
_SURELY_SOFT = 0.55
_SURELY_BASIC = 0.6
_SURELY_A_CONDITION = 0.8
_DIMENSIONS: dict[Dimension, tuple[str, ...]] = {
    "skills": ("skill", "basic"),
    "experience": ("experience",),
    "education": ("degree", "licence", "school"),
    "ways_of_working": ("way_of_working", "trait"),
}
_CONDITIONS = ("work_authorisation", "location", "shifts", "pay", "start_date", "other")
# Another language, or a program: "English and Welsh", "Computer literate in Outlook".
_ANOTHER_NAME = re.compile(
    r"(?i:\b(?:bi|multi)-?lingual)|(?:\b(?:in|with|and|or|including|using) |[,/&(] ?)"
    r"(?!English|Writ|Read|Speak|Spoken|Verbal|Oral|Math|Numer|Litera)[A-Z]"
    r"|\b[A-Z][a-z]+(?: and | or | & |/|, )English"
)


@lru_cache(maxsize=4096)
def dimension_of(text: str) -> Dimension:
    chances = kind_chances(text)
    sums = {name: sum(chances[kind] for kind in kinds) for name, kinds in _DIMENSIONS.items()}
    likeliest = max(sums, key=lambda name: sums[name])
    folded = unaccented(text)
    if likeliest != "education" and (years_asked(text) or languages.YEARS.search(folded)):
        return "experience"
    return "education" if languages.EDUCATION.search(folded) else likeliest


def is_soft_trait(text: str) -> bool:
    """True for a personal quality, which no line of a CV can settle."""
    return kind_chances(text)["trait"] > _SURELY_SOFT and not years_asked(text)


def names_credential(text: str) -> bool:
    chances = kind_chances(text)
    return chances["degree"] + chances["licence"] + chances["school"] > 0.5


def is_assumed(text: str, language: str) -> bool:
    """True for what is asked and seldom written in a CV, in an advert of this language."""
    if years_asked(text):
        return False
    if language != "en":
        return _is_only_own_language(text, language)
    chances = kind_chances(text)
    if chances["basic"] + chances["school"] < _SURELY_BASIC:
        return False
    return chances["school"] > chances["basic"] or not _ANOTHER_NAME.search(text)


def _is_only_own_language(text: str, language: str) -> bool:
    name = languages.OWN_NAMES.get(language)
    words = [word for word in words_of(text) if len(word) > 3]
    others = [word for word in words if not re.match(languages.HOW_WELL, word)]
    return bool(name and others) and all(re.match(str(name), word) for word in others)


def is_condition(text: str) -> bool:
    chances = kind_chances(text)
    return sum(chances[kind] for kind in _CONDITIONS) > _SURELY_A_CONDITION


def condition_kind(text: str) -> EligibilityKind:
    folded = unaccented(text)
    if languages.WORK_AUTHORISATION.search(folded):
        return "work_authorisation"
    if languages.TRAVEL.search(folded):
        return "location"
    chances = kind_chances(text)
    return cast(EligibilityKind, max(_CONDITIONS, key=lambda kind: chances[kind]))
