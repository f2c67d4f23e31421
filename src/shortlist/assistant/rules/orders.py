"""Orders about applicants. Every word must be accounted for, so that no "not" can be missed."""

import re
from collections.abc import Set
from typing import Any

from shortlist.assistant.plans import Step
from shortlist.assistant.results import ref
from shortlist.assistant.rules.groups import APPLICANTS, find_groups
from shortlist.assistant.rules.sentences import PEOPLE, is_harmless, people_in, plain
from shortlist.errors import UserError
from shortlist.text.words import keys

UNSURE = "I am not sure who that is, so I changed nothing. Give their id, as in #7."
_ONWARD = (
    r"(?:(?:on|onto|on to|to|into|through to|up to|for) (?:the |an? )?(?:next \w+|following \w+"
    r"|interviews?(?: stage| round)?)|on$|forwards?|along|ahead|further|onwards?)"
)
# By tool. A second pattern is the other half of the verb, and must be there too.
_VERBS: list[tuple[str, str, str]] = [
    ("release", r"releas(?:e|ing)|un-?hold|un-?pause|unfreeze|reactivate", ""),
    ("release", r"take|taking|remove|lift", r"(?:off|from|the) hold"),
    (
        "hold",
        r"(?:on[ -]?hold|on ice|on (?:the )?back ?burner|on pause|on stand-?by|to hold|aside"
        r"|to one side)",
        "",
    ),
    (
        "hold",
        r"hold(?:ing)?(?: off on| back)?|park(?:ing)?|paus(?:e|ing)|freez(?:e|ing)|shelve|suspend",
        "",
    ),
    ("reject", r"reject(?:ing)?|turn(?:ing)? down|decline", ""),
    (
        "advance",
        r"mov(?:e|ing)|push(?:ing)?|tak(?:e|ing)|send(?:ing)?|put(?:ting)?|bring|invite|bump"
        r"|go(?:es)?",
        _ONWARD,
    ),
    ("advance", rf"(?:advanc(?:e|ing)|progress(?:ing)?|promote)|{_ONWARD}$", ""),
    (
        "continue_with_passed",
        r"(?:carry|crack|press|go|get|mov|push)(?:e|ing)? (?:on|ahead|forward)"
        r"|^(?:we )?continu(?:e|ing)|proceed(?:ing)?|keep (?:going|moving)|next (?:steps?|stage"
        r"|round|phase)",
        "",
    ),
    (
        "process",
        r"process(?:ing|ed)?|handle|deal with|take care of|(?:work|go|get|run)(?:n?ing)? through"
        r"|action",
        "",
    ),
    (
        "process_new",
        r"screen(?:ing|ed)?|sift(?:ing)?|scor(?:e|ed|ing)|assess(?:ing|ment|ed)?|vet|triage"
        r"|evaluat(?:ed?|ing|ion)|analy[sz]e|review|grade|rate|check(?:ed)?|rank|filter",
        "",
    ),
    ("process", r"run|put|get|knock|clear|finish", r"through|done|out|off|sorted"),
    ("process", r"clear|tackle|run|do|sort", ""),
]
_FILLERS = re.compile(
    rf"\b(?:{APPLICANTS}|{_ONWARD}|the|a|an|all|of|our|my|these|those|both|and|with|to|for|on|in|up"
    r"|through|over|off(?= the)|every(?:one|body|thing)?|any(?:one|body|thing)?|each|put(?:ting)?"
    r"|plac(?:e|ing)|pop(?:ping)?|stick|set|mark|move|keep|as|status|run(?:ning)?|start|begin"
    r"|kick off"
    r"|launch|do|get|go|ahead|needs?|should|can|be|now|today|also|too|well|batch|lot|pile|bunch"
    r"|queue|group|temporarily|this|that|job|role|position|their|his|her|them|him|it|file|initial"
    r"|against|requirements|criteria|screening|got|we have|2|couple|goes|right|hit|press"
    r"|make|change|first|like|i would|away)\b|[:\-]"
)
TAIL = re.compile(
    r"\b(?:because|since(?! the last)|until|till|while|before|pending (?!\w*$)(?<=\d pending )"
    r"|as (?=s?he\b|they\b|we\b|i\b)|for (?:now|the (?:moment|time being)|a (?:bit|while|week"
    r"|few \w+))).*"
)
_VAGUE = re.compile(
    r"(?:next|check|review|rank|rate|filter|do|get|go through|sort|clear)\b(?!.*(?:hold|screen))"
)
_PRONOUN = re.compile(r"\b(?:them|him|her|his|their|both|that|this|it)\b")
_DOES = {
    "process_new": "Screen {}",
    "process_all": "Take everyone as far as they can go without a decision",
    "continue_with_passed": "Move those who passed to interview, and hold the others",
    "hold": "Put {} on hold",
    "release": "Take {} off hold",
    "advance": "Move {} to interview",
    "reject": "Reject {}",
}
_GROUPS = {
    "new": "the new applicants",
    "passed": "those who passed screening",
    "not_passed": "those who did not pass screening",
    "on_hold": "everyone on hold",
    "shortlist": "the shortlist",
    "all": "every open application",
}
_EVERYONE = re.compile(rf"\b(?:every(?:one|body|thing)|all(?: the| of the)? {APPLICANTS})")


def read_order(clause: str, before: str, reason: str, known: Set[str]) -> Step | None:
    """`before` is the text ahead of it, in which a pronoun finds its meaning."""
    text = TAIL.sub("", plain(clause))
    if re.search(r"@\d+ ?(?:-|to|through) ?@", text):
        return None  # A range could be of ids or of ranks.
    # Except when they are let go, "the new applicants on hold" is where to put them.
    if not re.match(r"releas|un|reject|advanc", text):
        text = re.sub(r"(?<!who is)(?<!who are) on hold", " to hold", text)
    groups, rest = find_groups(text)
    ids, rest = people_in(rest), re.sub(PEOPLE, " ", rest)
    readings = []
    for tool, verb, particle in _VERBS:
        left, verbs = re.subn(rf"\b(?:{verb})\b", " ", rest.strip())
        left, particles = re.subn(rf"\b(?:{particle})\b", " ", left) if particle else (left, 1)
        unknown = _FILLERS.sub(" ", left).split()
        # "Hold" and "check" have many senses, but a group's name leaves little doubt.
        is_plain = groups and not ids and tool != "reject" and (tool != "hold" or "to hold" in text)
        spare = 2 if is_plain and not any(_narrows(word, clause, known) for word in unknown) else 0
        if verbs and particles and is_harmless(unknown, spare) and not (ids and _VAGUE.match(text)):
            readings.append((len(unknown), tool, left))
    if not readings:
        return None
    _, tool, left = min(readings, key=lambda reading: reading[0])
    if not (ids or groups) and _PRONOUN.search(left):
        if len(re.findall(PEOPLE, before)) > 1:
            return None
        ids = people_in(before)
        groups = [] if ids else find_groups(plain(before))[0]
    elif not (ids or groups) and _EVERYONE.search(left):
        groups = [("all", None)]
    elif not (ids or groups) and re.fullmatch(
        r"(?:start|run|begin|kick off) (?:the )?screening", text
    ):
        groups = [("new", None)]
    return _step(tool, ids, groups, reason)


def _narrows(word: str, clause: str, known: Set[str]) -> bool:
    """As do the last words of "the top 2 in London" and of "the new ones for Backend"."""
    word = re.escape(word)
    placed = rf"(?i)^{word}|\b(?:in|for|from|with|at|of) (?:the )?{word}|{word} {APPLICANTS}"
    return bool(keys(word) & known or re.search(placed, clause) or word.title() in clause)


def _step(tool: str, ids: list[int], groups: list[Any], reason: str) -> Step | None:
    if len(groups) > 1 or (ids and groups and groups[0][0] not in ("new", "passed")):
        return None
    group, size = groups[0] if groups and not ids else (None, None)
    if tool == "process":
        tool = {"new": "process_new", "passed": "continue_with_passed"}.get(group or "", "")
        tool = tool or ("process_all" if group == "all" else "process_new" * bool(ids))
    if tool == "continue_with_passed" and group != "passed":
        tool = "advance" * (group not in ("new", "all"))
    if (
        not tool
        or not (ids or group)
        or (tool == "process_new" and group not in (None, "new", "all"))
    ):
        return None
    if 0 in ids:
        raise UserError(UNSURE)
    arguments: dict[str, Any] = {"applications": ids} if ids else {}
    if group and tool not in ("process_new", "process_all", "continue_with_passed"):
        arguments = {"group": group, "count": size}
    if tool == "reject":
        arguments["reason"] = re.sub(PEOPLE, "another candidate", reason)
    group = "new" if tool == "process_new" else group
    whom = ", ".join(map(ref, ids)) or _GROUPS.get(group or "", f"the {group} {size}")
    return Step(text=_DOES[tool].format(whom), tool=tool, arguments=arguments)
