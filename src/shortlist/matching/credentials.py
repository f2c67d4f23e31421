"""Whether a mention of a licence or certificate shows that the candidate holds it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from shortlist.matching import weights
from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.phrases import Initials, Phrase
from shortlist.matching.terms import Term
from shortlist.text.words import key, words

REACH = 4  # Words between a subject and the word that makes it a credential.
STILL_HELD = 0.8  # The freshness of a job whose title still shows a licence: two years.
_OPENERS = {"C": ("certified", "chartered"), "L": ("licensed",), "R": ("registered",)}
_ABBREVIATION = re.compile(r"\b[CLR][A-Z]{2,4}\b")
_SPELT_OUT = re.compile(r"\b(?:Certified|Chartered|Licensed|Registered)(?: [A-Z][a-z]+){2,4}")
_LETTERS = re.compile(r"(?:, [A-Z][A-Za-z]?[A-Z][\w-]{0,6})+(?= *(?:$|[,|\t]))", re.MULTILINE)
_UNFINISHED = re.compile(
    r"\b(?:provisional|learner'?s?|part.?qualified|finalist|student member|\d of \d)\b", re.I
)


@dataclass(frozen=True)
class Credential:
    signs: Term  # The words that show that a credential is meant.
    is_licence: bool  # A course in the subject does not give it.

    def is_held(self, mention: Mention, evidence: Evidence) -> bool:
        """Using AWS is not an AWS certificate, and working for a CPA is not being one."""
        passage, said = evidence.passages[mention.passage], evidence.sentence(mention.passage)
        if _UNFINISHED.search(evidence.beside(mention)):
            return False
        if passage.section == "licences" or evidence.licence_at(mention.span):
            return True
        if _follows_name(mention, evidence):
            return True
        if passage.section == "education" and not self.is_licence:
            return True
        near = [
            said.words[other.first]
            for other in evidence.mentions(self.signs)
            if other.passage == mention.passage
            and max(other.first - mention.last, mention.first - other.last) <= REACH
            and (not said.in_list or said.words[other.first].item == said.words[mention.first].item)
        ]
        if passage.job is None:
            return bool(near)
        if passage.heads_job:
            return bool(near) and evidence.freshness(passage.job) >= STILL_HELD
        # Among duties, "CPA" and "CPAs" are people; it takes a word such as "earned".
        return any(not word.text.removesuffix("s").isupper() for word in near)


def _follows_name(mention: Mention, evidence: Evidence) -> bool:
    """Letters after one's name, as in "Tova Quill, MBA, AIC", claim the credential."""
    runs = (_LETTERS.match(evidence.text, end) for _, end in evidence.parsed.name_spans[:1])
    return any(run and run.start() <= mention.span[0] < run.end() for run in runs)


def other_spellings(text: str) -> Iterator[Term]:
    """A credential's name for its initials, and its initials for its name."""
    for letters in _ABBREVIATION.findall(text):
        openers = map(key, _OPENERS[letters[0]])
        spelt: dict[str, list[Phrase]] = {o: [Initials((o,), letters=letters)] for o in openers}
        yield Term(letters, weights.HEAVIEST, True, spelt)
    for name in _SPELT_OUT.findall(text):
        letters = "".join(word.text[0] for word in words(name))
        phrase = Phrase((key(letters),), letters, weights.is_everyday(letters), direct=True)
        yield Term(letters, weights.HEAVIEST, True, {key(letters): [phrase]})
