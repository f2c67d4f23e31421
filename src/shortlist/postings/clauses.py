"""Parts a phrase into pieces that each have their own head: "a degree" and "two years of X"."""

import re
from itertools import islice

from shortlist.postings.patterns import Pattern, blank_brackets, phrases, regex
from shortlist.postings.traits import is_soft_trait
from shortlist.postings.wording import (
    AT_LEAST,
    CREDENTIAL,
    DEGREE,
    DEGREE_OF,
    GERUND,
    HAS_CREDENTIAL,
    HAS_YEARS,
    KNOW_HOW,
    NUMBER,
    OPENS_QUALIFICATION,
    PREPOSITION,
    STRENGTH,
    YEARS,
)

_MOST_JOINTS = 30  # Each is weighed against all before it. A longer run is a plain list.
_JOINT = Pattern(
    r",? (?:as well as|along with|together with|coupled with|combined with|in addition to|plus|and"
    r"(?: with)?|with|including|of which|AND) |, | (?=who (?:has|holds|is|can|knows) )",
)
_ROUTES = Pattern(
    rf"[,;] or (?:\S+ ){{0,3}}(?:{YEARS}|{DEGREE}|equivalent combination)"
    rf"|{YEARS}.* or (?:\S+ ){{0,2}}{DEGREE}.*{YEARS}|\bone of\b.* or |\bin lieu of\b|^either\b",
    re.IGNORECASE,
)
_SHARE_OF_YEARS = Pattern(
    rf"((?:{AT_LEAST} )?{NUMBER}\+?) (?:of (?:which|them|those) )?(?:(?:must|should) be |were )?"
    rf"(?=(?:as|in|at|with) |{GERUND})",
    re.IGNORECASE,
)
_OWN_VERB = Pattern(
    r"(?:(?:who|to|will|also) )*(?:(?:have|holds?|possess(?:es)?|brings?|be|are|has|is) (?:also )?"
    r"|(?=(?:can|knows?|speaks?|understands?) ))"
)
_OPENS_WITH_STRENGTH = Pattern(rf"(?:an? )?{STRENGTH} ", re.IGNORECASE)
_ONLY_A_HEAD = Pattern(
    rf"(?:(?:an?|the|and|{DEGREE_OF}|{KNOW_HOW}|{PREPOSITION}|education|training|{YEARS})"
    r",?(?: |$))+",
    re.IGNORECASE,
)
_ENDS_IN_HEAD = Pattern(
    rf"(?<!\w)(?:{CREDENTIAL}|experience|skills|knowledge|record|portfolio|abilit(?:y|ies))"
    rf"(?: \(_*\))?(?:$| {PREPOSITION} | or equivalent)",
    re.IGNORECASE,
)
_EXAMPLES = phrases(r"such as|e\.g\.?|for example|like")
_LEADS_A_LIST = phrases(rf"(?:{KNOW_HOW}|years?) (?:{PREPOSITION}|{GERUND})")


def split_clauses(text: str) -> list[str]:
    blanked = blank_brackets(text)
    if _ROUTES.search(blanked):
        return [text]  # "A degree and two years, or six years" is one requirement with two routes.
    joints = list(islice(_JOINT.finditer(blanked), _MOST_JOINTS))
    clauses, start, prefix = [], 0, ""
    for joint, following in zip(joints, [*joints[1:], None], strict=False):
        left, word = blanked[start : joint.start()], joint[0].strip(", ").lower()
        if joint.start() < start or _ONLY_A_HEAD.fullmatch(left):
            continue
        share = HAS_YEARS.search(left) and _SHARE_OF_YEARS.match(blanked, joint.end())
        verb = word in ("and", "") and _OWN_VERB.match(blanked, joint.end())
        if joint[0] == " " and not _ENDS_IN_HEAD.search(left.rpartition(" ")[2]):
            continue  # In "working with a child who has autism", the applicant is not meant.
        item = blanked[joint.end() : following.start() if following else None]
        if share or verb or _starts_clause(left, word, item, blanked[joint.end() :]):
            clauses.append(prefix + text[start : joint.start()])
            opening = share or verb or joint
            start, prefix = opening.end(), f"{share[1]} years " if share else ""
    return [*clauses, prefix + text[start:]]


def _starts_clause(left: str, joint: str, item: str, rest: str) -> bool:
    in_range = regex(rf"(?i)(?<!level )(?<!grade )\b(?:{NUMBER}|between)$").search(left)
    if in_range or re.match(r"(?i)or\b|equivalent", item):
        return False
    if (
        joint == ""
        and regex(rf"(?i)[^,]*,? or (?:an? )?{DEGREE}").match(rest)
        and " in " not in left
    ):
        return False  # "BSc, MSc or PhD"
    if re.search(r"(?i)\bto \w+$", left) and not OPENS_QUALIFICATION.match(rest):
        return False
    if joint == "" and _EXAMPLES.search(left) and len(item.split()) < 3:
        return False
    if joint == "including":  # What follows only describes the whole, unless it is counted too.
        return bool(HAS_YEARS.search(item) or HAS_CREDENTIAL.search(item))
    if OPENS_QUALIFICATION.match(rest):
        return not regex(rf"(?i)\b(?:{STRENGTH}|people|those|clients|patients)$").search(left)
    if joint in ("with", "of which", "and with"):
        has_head = HAS_CREDENTIAL.search(item) or _ENDS_IN_HEAD.search(item)
        return joint == "with" and bool(has_head) and not _LEADS_A_LIST.search(f"{left} with")
    if joint not in ("and", ""):
        return bool(_ENDS_IN_HEAD.search(item) or not _LEADS_A_LIST.search(left))
    strong, headed = _OPENS_WITH_STRENGTH.match(item), _ENDS_IN_HEAD.search(item)
    if strong and (headed or is_soft_trait(item) or not _LEADS_A_LIST.search(left)):
        return len(left.split()) > 1 or not left[-1:].islower()
    if joint == "" and not (headed or re.match(r"(?i)(?:an?|your own) ", item)):
        return False
    # "A degree in law and a driving licence", but not "payroll and tax experience".
    has_head = _ENDS_IN_HEAD.search(left) or _LEADS_A_LIST.search(left) or HAS_YEARS.search(left)
    has_article = re.match(r"(?i)(?:an?|your own) ", item)
    if has_article and HAS_CREDENTIAL.search(left) and not _LEADS_A_LIST.search(left):
        return True
    if HAS_YEARS.search(left) and left.endswith(" experience") and joint == "and":
        return True  # The phrase is whole, so its years are not said of what follows.
    if not (headed and (has_head or has_article)):
        return False
    shares_head = HAS_YEARS.search(left) and "experience" not in left and "experience" in item
    return (headed.start() > 0 or rest.startswith(f"{item} with ")) and not shares_head
