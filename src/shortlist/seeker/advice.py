"""The checks that advise and never block: G2's drift, G4, G5 and stock words."""

import re
from collections.abc import Iterator

from shortlist.seeker.facts import Facts
from shortlist.seeker.guards.guard import Guard
from shortlist.seeker.guards.violations import Violation
from shortlist.seeker.model import StockWord

NOTES = "<!-- Notes for you. Only the quoted lines (>) are checked as your claims. -->"

_STRETCH = re.compile(
    r"""\b(?:(?:eager|keen|ready|willing|excited|quick|looking|seeking|hoping)\ to
        \ (?:learn|grow|step\ up|move\ into|break\ into|transition|take\ on|develop\ into)
    | (?:fast|quick)\ learner | transferable | aspiring | career\ change\w* | next\ step
    | (?:transition|mov|pivot|grow)ing\ into | (?:currently|still|now)\ learning
    | nearest\ that\ I\ have | not\ (?:yet|done\ this) | although\ I | while\ I\ (?:have\ not|lack)
    )\b""",
    re.I | re.X,
)
_HEARSAY = re.compile(
    r"""\b(?:I(?:['’]ve|\ have)?\ (?:heard|hear) | (?:I\ was|I['’]m|I\ am)\ told | rumou?r\w*
    | reportedly | apparently | glassdoor | word\ is | people\ say | (?:is|are)\ (?:said|known)\ to
    | (?:they|interviewers?|the\ panel)\ (?:always|usually|often|tend\ to|like\ to|will)\ ask
    | (?:their|\w+['’]s)\ (?:\w+\ )?(?:interviews?|hiring\ process|onsite|final\ round)
        \ (?:is|are|has|have|includes?|always|usually|focus\w*|lasts?|involves?)
    )\b|^\W*hearsay\b""",
    re.I | re.X,
)
_LABELLED = re.compile(r"(?i)\bhearsay\b.*\bsource: *[^\s,)]")
_STOCK = {
    r"spearhead\w*": "led, started",
    r"leverag(?:e[ds]?|ing)|utili[sz](?:e[ds]?|ing)|harness(?:ed|ing)": "used",
    r"orchestrat(?:ed|ing)": "organised, ran",
    r"champion(?:ed|ing)": "argued for",
    r"pioneer(?:ed|ing)": "started",
    r"revolutioni[sz]\w+|transformative": "changed",
    r"empower\w*": "helped, let",
    r"synerg\w+": "working together",
    r"cutting.edge|state.of.the.art|next.generation": "new, or its name",
    r"world.class|best.in.class|top.notch|unparalleled": "the result itself",
    r"(?:results?|detail|goal).(?:driven|oriented|focused)": "one result",
    r"(?:proven )?track record": "what you did",
    r"seasoned|extensive experience": "the number of years",
    r"passionate|highly motivated|self.starter|go.getter|hard.working": "something that you began",
    r"team player": "who you worked with",
    r"guru|ninja|rock.?star|visionary|thought leader": "your job title",
    r"seamless(?:ly)?|successfully|meticulously": "nothing: leave it out",
    r"instrumental in|played a (?:key|pivotal|vital|crucial) role": "the part that you did",
}
_STOCK_WORDS = [(re.compile(rf"(?i)\b(?:{words})\b"), plain) for words, plain in _STOCK.items()]


def stretch_framing(text: str) -> str | None:
    return found[0] if (found := _STRETCH.search(text)) else None


def leaks(draft: str) -> Iterator[Violation]:
    """G4, for a safety CV or letter."""
    for number, line in enumerate(draft.split("\n"), 1):
        if words := stretch_framing(line):
            message = f"“{words}” frames you as reaching for a job that your facts already fit."
            yield Violation(rule="G4", line=number, blocking=False, text=line, message=message)


def hearsay(draft: str) -> Iterator[Violation]:
    """G5."""
    message = "This reads as hearsay. Label it as “Hearsay (source: who or where): …”."
    for number, line in enumerate(draft.split("\n"), 1):
        if _HEARSAY.search(line) and not _LABELLED.search(line) and "You noted: " not in line:
            yield Violation(rule="G5", line=number, blocking=False, text=line, message=message)


def drift(master: str, facts: Facts, guard: Guard) -> list[str]:
    """G2: where the master CV and the facts have parted."""
    found = [f"line {one.line} is not borne out: {one.message}" for one in guard.check(master)]
    traced = {id for ids in guard.trace(master).values() for id in ids}
    lacking = (fact for _, fact in facts.all() if fact.id not in traced and fact.text not in master)
    found += [f"it lacks {fact.id}: {fact.text}" for fact in lacking]
    return [f"The master CV has drifted from the facts: {one}" for one in found]


def stock_words(draft: str) -> list[StockWord]:
    return [
        StockWord(line=number, word=found[0], plain=plain)
        for number, line in enumerate(draft.split("\n"), 1)
        for pattern, plain in _STOCK_WORDS
        for found in pattern.finditer(line)
    ]
