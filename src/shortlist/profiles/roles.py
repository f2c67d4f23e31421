"""Weighs how much a phrase looks like a job title, an employer, a school or a sentence."""

import re
from functools import lru_cache

from shortlist.profiles.words import (
    DEPARTMENTS,
    LEGAL_FORMS,
    LINKING,
    ORGANISATIONS,
    RANKS,
    ROLE_NAMES,
    SUBJECTS,
    TITLES,
    word_set,
)
from shortlist.text.verbs import VERBS, is_past_verb, is_verb
from shortlist.text.words import words_of

STRONG = 3.0
LIKELY = 2.0
_GRADES = word_set("i ii iii iv v l level grade band sr jr senior junior")
_OWN_ACCOUNT = ("freelance", "self employed", "self", "independent", "various")
_PREPOSITIONS = word_set("of for in on to de del di du")
_PRONOUNS = word_set("my we our he she his her who which that is are was were have has")
_ROLE_ENDING = re.compile(
    r"\w{3}(?:ist|ician|grapher|keeper|maker|worker|person|wright|smith|entwickler|leiter|berater"
    r"|ingenieur|manager|techniker|mitarbeiter|assistent|pfleger|fachkraft|kaufmann|kauffrau"
    r"|mechaniker|monteur|medewerker)(?:in)?$"
)
_AGENT_ENDING = re.compile(r"\w{3}(?:man|(?:er|or|ant|ent|eur)(?:in)?)$")
_SUBJECT_ENDING = re.compile(r"\w{2}(?:olog(?:y|ie|ia)|ics|istry|graphy|scopy|iatry|ations?|ment)$")
_CHINESE_ROLE = re.compile("师|经理|主管|总监|员|助理|实习|顾问|主任|护士|会计")
_CHINESE_EMPLOYER = re.compile("公司|集团|银行|医院|大学|学院|研究所")
_SCHOOL = re.compile(
    r"univers|uniwers|college|colegio|\bschool|institut|academ(?:y|ia|ie)|akadem|polytechn"
    r"|politec|politeh"
    r"|conservator|seminary|facult|hochschule|\becole|escuela|escola|\blyce|\blice[ou]|gymnasium"
    r"|schule\b|hogeschool|\buniv\b|vidyalaya|sixth form|大学|学院|中学"
)


@lru_cache(maxsize=512)
def title_score(text: str) -> float:
    words = [word for word in words_of(text) if word not in _GRADES]
    if not words or (len(words) > 1 and words[-1] in LEGAL_FORMS):
        return 0
    cut = next((n for n, word in enumerate(words) if n and word in _PREPOSITIONS), len(words))
    head = words[cut - 1]
    if head in TITLES:
        if cut == 1 or is_work(words[cut - 2]) or not (head == "tech" or head in ROLE_NAMES):
            return STRONG
        # "Larch Tech" and "Ward & Baker" may be firms.
        return LIKELY if head == "tech" or "&" in text else 2.5
    if words[-1] in TITLES or _ROLE_ENDING.search(head) or _CHINESE_ROLE.search(head):
        return 2.5
    if any(word in TITLES and word not in ROLE_NAMES for word in words):
        return 1 if head in ORGANISATIONS and head not in SUBJECTS else LIKELY
    if head in ORGANISATIONS and head not in SUBJECTS:
        return 0
    if words_of(text)[0] in ("senior", "junior", "sr", "jr", "head", "chief") or head == "member":
        return 1.5
    return (1 if _AGENT_ENDING.search(head) else 0) + (0.5 if is_work(words[0]) else 0)


@lru_cache(maxsize=512)
def employer_score(text: str) -> float:
    words = words_of(text)
    if not words:
        return 0
    if (len(words) > 1 and words[-1] in LEGAL_FORMS) or _CHINESE_EMPLOYER.search(text):
        return 3.5
    if is_own_account(text):
        return 0.9
    if title_score(text) >= 2.5:
        return -1
    if words[-1] in DEPARTMENTS or (len(words) == 1 and is_past_verb(words[0])):
        return 0.3
    lower = sum(word.islower() and word not in LINKING for word in text.split())
    if all(is_work(word) or word in LINKING for word in words):
        return 0.6 if words[-1] in ORGANISATIONS else 0.4
    if words[-1] in ORGANISATIONS or (words[0] in ORGANISATIONS and not is_work(words[0])):
        score = STRONG
    else:
        score = 1 if ORGANISATIONS.isdisjoint(words) else LIKELY
    return score - 0.4 * lower - 0.2 * max(0, len(words) - 5)


def is_own_account(text: str) -> bool:
    """Whether the phrase stands in an employer's place to say that there was none."""
    return " ".join(words_of(text)) in _OWN_ACCOUNT


def is_work(word: str) -> bool:
    return word in SUBJECTS or word in RANKS or word in TITLES


def is_subject(word: str) -> bool:
    """Whether a word names a field of study or of work."""
    return word in SUBJECTS or bool(_SUBJECT_ENDING.search(word))


def is_school(text: str) -> bool:
    return bool(_SCHOOL.search(" ".join(words_of(text))))


@lru_cache(maxsize=512)
def is_prose(text: str) -> bool:
    """Whether a phrase describes something, where a heading would only name it."""
    tokens = text.split()
    if len(tokens) > 14 or (len(tokens) < 3 and len(text) > 40 and not text.isascii()):
        return True
    if len(tokens) < 2 or not (words := words_of(text)):
        return False
    lower = [t for t in tokens if t[0].islower() and t.lower() not in LINKING]
    if tokens[0] == "I" or ("I" in tokens[:-1] and lower) or not _PRONOUNS.isdisjoint(lower):
        return True
    names_role = bool(lower) and len(tokens) < 7 and title_score(text) >= 2.5
    first = words[0]
    if is_past_verb(first) and first not in SUBJECTS:
        return tokens[1][0].islower() or (bool(lower) and not names_role)
    if is_verb(first) or (first.endswith("ing") and not VERBS.isdisjoint(_stems(first))):
        has_object = tokens[1] in ("a", "an", "the", "with", "for", "to") or tokens[1].isdecimal()
        if has_object and first not in TITLES:
            return True
        return not names_role and len(lower) > (1 if is_work(first) else 0)
    return len(lower) > 3 and not names_role


def _stems(word: str) -> tuple[str, ...]:
    return word[:-3], word[:-3] + "e", word[:-4]
