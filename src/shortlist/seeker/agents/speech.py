"""Facts as sentences in the first person, for a letter or an answer."""

import re

from shortlist.seeker.agents.fit import Fit, Owned
from shortlist.seeker.facts import Job
from shortlist.seeker.markdown import escaped
from shortlist.text.sentences import sentences
from shortlist.text.verbs import VERBS, is_past_verb
from shortlist.text.words import unaccented

LONGEST_TITLE = 6  # Words.
# They open a bullet as a noun as often as they do as a verb: "Design of...", "Record sales...".
_NOUN_NEXT = frozenset("of for in at on is was were".split())
_NOT_VERBS = frozenset(
    "responsible experienced skilled advanced certified qualified licensed registered promoted "
    "awarded selected recognized recognised appointed named seconded tasked involved based "
    "employed assigned chosen elected nominated entrusted trusted dedicated detailed exposed "
    "ranked rated voted commended praised engaged contracted retained".split()
)
_PASSIVE = frozenset("as by in".split())


class Voice:
    """Says each fact under its own job. What the guards would block is left unsaid."""

    def __init__(self, fit: Fit, wording: dict[str, str]) -> None:
        self._guard, self._wording = fit.guard, wording
        self._introduced: set[str] = set()

    def say(self, facts: list[Owned]) -> str:
        said: list[str] = []
        last = None
        for owner, fact in facts:
            text = _sentence(self._wording.get(fact.id, fact.text))
            if isinstance(owner, Job):
                link = "I" if said and said[-1].startswith("I also ") else "I also"
                forms = self._forms(owner, text, link if owner is last else None)
            else:
                forms = [text]
            if form := next((one for one in forms if self.passes(" ".join([*said, one]))), None):
                said.append(form)
                last = owner if " I " in f" {form}" else None
                self._introduced |= {owner.id} if isinstance(owner, Job) else set()
        return " ".join(said)

    def passes(self, text: str) -> bool:
        return not any(one.blocking for one in self._guard.check(escaped(text)))

    def _forms(self, job: Job, text: str, link: str | None) -> list[str]:
        """`link` goes on from a sentence about the same job."""
        place = f"At {job.employer}" if job.employer else job.title and f"As {job.title}"
        is_sayable = job.title and job.employer and len(job.title.split()) <= LONGEST_TITLE
        role = f"As {job.title} at {job.employer}" if is_sayable else place
        deed = _after_i(text, is_current=job.end == "present")
        forms = [f"{link} {deed}"] if deed and link else []
        if place and deed:
            forms.append(f"{place if job.id in self._introduced else role}, I {deed}")
        return [*forms, *([f"{place}: {text}"] if place else []), text]


def reads_as_speech(owned: Owned) -> bool:
    job, fact = owned
    return isinstance(job, Job) and bool(_after_i(fact.text, is_current=job.end == "present"))


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text.rstrip(';,:')}."


def _after_i(text: str, *, is_current: bool) -> str | None:
    """The fact as it would go on after "I", if it does."""
    if text.startswith("I "):
        return text[2:]
    first, second, *_ = [*map(unaccented, re.findall(r"[\w'’-]+", text)), "", ""]
    says_more = len(sentences(text)) > 1 or re.search(r"; +[A-Z]|:", text)
    if says_more or first in _NOT_VERBS or not text[1:2].islower():
        return None
    is_past = is_past_verb(first) or first in _IRREGULAR
    if is_past and second in _PASSIVE and first not in ("worked", "served", "acted", "assisted"):
        return None
    is_present = (first in VERBS and second not in _NOUN_NEXT) or (first, second) == ("care", "for")
    if is_past or (is_current and is_present):
        return text[0].lower() + text[1:]
    return None


_IRREGULAR = frozenset(
    "became began bought brought built chose cut did drew drove gave grew held kept led made met "
    "oversaw ran rebuilt rewrote sat set sold spent spoke taught took undertook won wrote".split()
)
