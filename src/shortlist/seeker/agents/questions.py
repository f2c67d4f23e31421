"""The follow-ups that test a claim: by its numbers, its tools and the share of work it claims."""

import re

from shortlist.matching.terms import TermMaker
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.seeker.facts import Kind

BY_SECTION: dict[Kind, list[str]] = {
    "summary": [
        "Which piece of your work shows that best?",
        "Who saw it, and what would they say?",
    ],
    "education": ["Which part of it do you use in your work?", "Give an example."],
    "credentials": ["Is it current, and can you show it?", "When did you last rely on it?"],
    "skills": ["Where did you last use that, and for what?", "What can you not yet do with it?"],
}
_NUMBER = re.compile(
    r"(?i)from [$£€]?\d[\d,.]*\S* to [$£€]?\d(?:[\d,.]*\d)?[%km]?"
    r"|(?<![\w.-])(?!(?:19|20)\d\d\b)[$£€]?\d(?:[\d,.]*\d)?(?:%| percent|[km]\b|\+)?(?: [a-z]{3,})?"
)
_CHANGE = re.compile(
    r"(?i)\b(?:increas|reduc|cut|gr[eo]w|improv|sav|lower|rais|lift|boost|doubl|halv|short)\w*"
)
_LED = re.compile(r"(?i)(?:I )?(?:le[a]?d|manag|supervis|direct|head|overs[ae]|own|ran|run|chair)")
_HELPED = re.compile(r"(?i)(?:I )?(?:help|assist|support|contribut|participat|collaborat|shadow)")
_TAUGHT = re.compile(r"(?i)\b(?:train(?:ed|s)?|mentor\w*|coach\w*|taught|teach|precept\w+)\b")
_LOOSE_END = re.compile(
    r" (?:and|the|for|with|from|across|that|each|per|through|while|over|under)$"
)


def follow_ups(claim: str) -> list[str]:
    """Two or three, each going a step deeper than the last."""
    if _HELPED.match(claim):
        asked = ["Which part was yours, and which was someone else's?"]
    elif _LED.match(claim):
        asked = ["What did you decide yourself, and what needed someone's approval?"]
    elif _TAUGHT.search(claim):
        asked = ["Take one person whom you taught. What could they do afterwards?"]
    else:
        asked = ["Take one occasion. What did you do, step by step?"]
    if number := _number(claim):
        changed = _CHANGE.search(claim)
        asked.append(
            f"How was “{number}” measured, and what else could have caused the change?"
            if changed
            else f"Where does “{number}” come from, and who could confirm it?"
        )
    elif tools := named_tools(claim):
        asked.append(f"What did you do with {tools[0]} yourself, and where did it get in the way?")
    return [*asked, "What went wrong, and what would you do differently?"]


def hard_questions(claim: str) -> list[str]:
    """For something newly learned: what an interviewer would ask to find it out."""
    asked = ["What did you make or do with it, with no guide to follow?"]
    asked += [
        f"How does {tool} work, and when is it the wrong choice?" for tool in named_tools(claim)[:3]
    ]
    if number := _number(claim):
        asked.append(f"Where does “{number}” come from, and who could confirm it?")
    if _LED.match(claim) or _HELPED.match(claim):
        asked.append("Which part was yours, and which was someone else's?")
    return [
        *asked,
        "What went wrong, and how did you find the cause?",
        "What can you not yet do with it?",
        "Was it paid work, a course or practice, and does your wording make that clear?",
    ]


def named_tools(claim: str) -> list[str]:
    found = TermMaker(load_vocabulary(), "en").find(claim)
    return list(dict.fromkeys(one.term.text for one in found if one.term.proper and one.entry))


def _number(claim: str) -> str | None:
    for found in _NUMBER.finditer(claim):
        before = claim[: found.start()].split()
        is_version = len(before) > 1 and before[-1][0].isupper()  # "Windows 11"
        if not is_version:
            return _LOOSE_END.sub("", found[0])
    return None
