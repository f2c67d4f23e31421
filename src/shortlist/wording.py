"""The words that the terminal, the spreadsheets, the report and the pages share."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath

STATUSES = {"met": "met", "partial": "partial", "not_met": "not met", "not_stated": "not stated"}
SELDOM_WRITTEN = "This is seldom written in a CV, so it does not count."
FLAGS = {
    "hidden_text": "hidden text",
    "instruction": "instruction to an AI",
    "copied_posting": "copy of the posting",
}
MARKS = FLAGS | {
    "doubts": "check the reading",
    "corrected": "corrected",
    "duplicate": "may be a duplicate",
    "withdrawing": "asks to withdraw",
    "model": "judged by a model",
}
DIMENSIONS = {
    "skills": "Skills",
    "experience": "Experience",
    "education": "Education",
    "ways_of_working": "Ways of working",
}
FINDINGS = {
    "strengths": "Strengths",
    "gaps": "Gaps",
    "improvements": "What would improve their case",
    "questions": "Questions for the interview",
}

# Control characters, overrides of the writing direction, and the surrogates that stand for
# undecodable bytes in a file's name.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def status_words(status: str, *, by_model: object) -> str:
    """For wherever a verdict stands without its reason, which would say whose it is."""
    return f"{STATUSES[status]}, says a model" if by_model else STATUSES[status]


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return UNPRINTABLE.sub("\ufffd", " ".join(text.split()))


def excerpt(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    return f"{text[:limit]}… ({count(len(text) - limit, 'more character')})"


def doubt(confidence: float) -> str:
    """What stands beside an unsure verdict."""
    return f"Read the CV for this: the confidence is {confidence:.0%}."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:,.1f} s"


def dollars(cost: float | None) -> str:
    return "price unknown" if cost is None else f"${cost:,.4f}" if 0 < cost < 1 else f"${cost:,.2f}"


def pay_range(low: float | None, high: float | None, currency: str | None, period: str) -> str:
    least, most = (pay and f"{pay:,.2f}".removesuffix(".00") for pay in (low, high))
    if not (least or most):
        return ""
    amount = f"{least} to {most}" if least and most else f"from {least}" if low else f"up to {most}"
    return " ".join(filter(None, [amount, currency, "per", period]))


def short_names(files: Iterable[str]) -> dict[str, str]:
    """Each file's name, with only as many of its folders as tell it from the others."""
    pending = {file: PurePath(file).parts for file in files}
    names = {}
    depth = 0
    while pending:
        depth += 1
        uses = Counter(parts[-depth:] for parts in pending.values())
        for file, parts in list(pending.items()):
            if uses[parts[-depth:]] == 1 or depth >= len(parts):
                names[file] = str(PurePath(*parts[-depth:]))
                del pending[file]
    return names
