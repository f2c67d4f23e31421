"""A paragraph as its claims, without the courtesies and the frames of a letter."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shortlist.seeker.facts import Job
from shortlist.text.negation import negations, spelt_out
from shortlist.text.sentences import sentence_spans

_ASKED = re.compile(r"You ask for “.*?”\.(?: +|$)")
_APPLYING = re.compile(
    r"I(?: am|['’]m) (?:applying|writing to apply) for (?:the|your) (.{1,200}?) "
    r"(?:position|role|post|job)(?: (?:at|with) (.{1,120}?))?\.(?: +(?=\w+ [a-z]|A[st] |I )|$)"
)
_POINTER = re.compile(r"My CV lists this: +")
_NO_CLAIM = re.compile(
    r"""(?:dear|hello|hi|to\ whom|re:|subject:|application\ for|thank\ you|thanks|please
    | (?:yours|kind|best|warm|with\ best)\ (?:sincerely|faithfully|truly|regards|wishes)
    | sincerely|regards|the\ nearest\ that\ i\ have\ is\ this(?=\W*$)
    | you\ (?:ask|need|want|require|are\ looking)|your\ (?:posting|advert\w*|job\ description)
    | i(?:\ would|['’]d)\ (?:welcome|like|love|be\ (?:glad|happy|pleased|delighted))
    | i\ (?:hope|wish|want|look\ forward)
    | i(?:\ am|['’]m)\ (?:applying|writing\ to|available|(?:keen|eager|excited|happy)\ to)
    )\b:?""",
    re.I | re.X,
)
_I_DENY = re.compile(r"(?i)i (?:have|do|did|am) (?:not|never|no)")
_RIDER = re.compile(
    r"""\b(?:(?:but|although|though|because|since|having|after|given)\b
    | (?=my\ (?!application|cv|resume|letter|interest|candidacy))
    | (?=(?-i:I)\b(?!\ (?:would|hope|can\ help|could|might|look)))
    | (?<=[,;]\ )(?=as\ an?\ |with\ |and\ (?:have|am|hold)\b) | (?=and\ (?:have|am|hold)\b)
    | (?=as\ an?\ (?:certified|licen[cs]ed|qualified|chartered|registered|former|experienced))
    )""",
    re.I | re.X,
)
_SPEAKER = re.compile(r"I (?:also )?(?=\S)")


class Claim(NamedTuple):
    text: str
    jobs: list[Job]  # Those that it is said of, if the words or the heading tell.


def claims(text: str, jobs: list[Job], under: list[Job]) -> Iterator[Claim]:
    """`under` are the jobs that the heading above may mean."""
    current = under
    while text:
        if found := _ASKED.match(text) or _application(text):
            text, current = text[found.end() :], under
            continue
        if found := _POINTER.match(text):
            text, current = text[found.end() :], under
        elif framed := _frame(text, under or jobs):
            text, current = framed
        elif not text.startswith("I also "):
            current = under
        start, end = next(sentence_spans(text), (0, len(text)))
        yield Claim(text[start:end], current)
        text = text[end:].lstrip()


def claimed_in(sentence: str) -> str:
    """What is left of a sentence without a courtesy, wish or denial, or its opening "I"."""
    opening = _NO_CLAIM.match(sentence)
    if end := opening.end() if opening else _denial_end(sentence):
        rider = _RIDER.search(sentence, end)
        return sentence[rider.end() :].strip() if rider else ""
    return without_speaker(sentence)


def without_speaker(sentence: str) -> str:
    return sentence[found.end() :] if (found := _SPEAKER.match(sentence)) else sentence


def _denial_end(sentence: str) -> int | None:
    """Of an opening such as "I have not". "I have never once" starts a boast."""
    for _, end in negations(sentence)[:1]:
        if _I_DENY.fullmatch(spelt_out(sentence[:end])) and not sentence.startswith(" once", end):
            return end
    return None


def _application(text: str) -> re.Match[str] | None:
    found = _APPLYING.match(text)
    rides = found and re.search(
        r"\b(?:I [a-z]{2}|my |having |as an? |with \w+ years)", found[0][4:]
    )
    return None if rides else found


def _frame(text: str, jobs: list[Job]) -> tuple[str, list[Job]] | None:
    """The text after "As TITLE at EMPLOYER," or "At EMPLOYER:", and the jobs that fit."""
    if not text.startswith(("As ", "At ")):
        return None
    fitting: dict[int, list[Job]] = {}
    for job in jobs:
        title, employer = (
            r"\s+".join(map(re.escape, (name or "").split())) for name in (job.title, job.employer)
        )
        frame = rf"(?:As (?:an? |the )?{title}(?: at {employer})?|At {employer})(?:, (?=I )|: )"
        if found := re.match(frame, text):
            fitting.setdefault(found.end(), []).append(job)
    return (text[max(fitting) :], fitting[max(fitting)]) if fitting else None
