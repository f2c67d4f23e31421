"""What an answer says of the requirement that it was asked about. Only its words are judged.

Rules alone get four in five right. So their reading is weighed with the answer's wording and
meaning, by fixed weights from `python -m evaluation.answers --fit`.
"""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from shortlist.matching.answers import cues
from shortlist.matching.answers.clauses import Clause, clauses, without_harmless
from shortlist.matching.answers.rules import Rules
from shortlist.matching.corrections import Answer
from shortlist.matching.model import Status
from shortlist.matching.terms import TermMaker
from shortlist.postings.model import Requirement
from shortlist.profiles.model import Span
from shortlist.text import vectors
from shortlist.text.negation import (
    has_negation,
)
from shortlist.text.words import key, keys, simple_words

STATUSES: tuple[Status, ...] = ("met", "partial", "not_met", "not_stated")
WEIGHTS = Path(__file__).with_name("weights.txt")
DOUBT = 0.15  # With this chance of being a denial, an answer is not met.
MOST_WORDS = 120
_REASONS = {
    "met": "they give an example or particulars",
    "partial": "they claim it in part, or give no example",
    "not_met": "their answer reads as a no",
}
_CUES = {name: cue for name, cue in vars(cues).items() if isinstance(cue, re.Pattern)}


@dataclass(frozen=True)
class Heard:
    status: Status
    reason: str
    span: Span


class Hearer:
    def __init__(self, requirement: Requirement, maker: TermMaker, as_of: date) -> None:
        self._rules = Rules(requirement, maker, as_of)

    def hear(self, answer: Answer) -> Heard | None:
        """None if it earns nothing."""
        said = clauses(answer.text)
        words = {word for clause in said for word in clause.said.split()}
        if words <= set(f"{answer.question} {answer.requirement}".lower().split()) - {"no", "yes"}:
            return None
        features, by_rule, reason = self.features(said, answer)
        weights = _weights()
        rows = [value * weights[name] for name, value in features.items() if name in weights]
        odds = np.exp(np.sum(rows, 0))
        status = STATUSES[int(odds.argmax())]
        says_no = by_rule == "not_met" and cues.NO.match(said[0].said)
        is_short_of_years = "years asked" in reason and by_rule != "met"
        is_plain_sum = "years asked" in reason and status in ("met", "partial")
        if says_no or is_plain_sum or (is_short_of_years and status != "not_stated"):
            status = by_rule  # Neither a plain no nor a sum is up for weighing.
        elif status == "met" and odds[STATUSES.index("not_met")] > DOUBT * odds.sum():
            status = "partial"
        if status == "not_stated":
            return None
        reason = reason if status == by_rule else _REASONS[status]
        return Heard(status, f"Self-reported: {reason}.", (said[0].span[0], said[-1].span[1]))

    def features(self, said: list[Clause], answer: Answer) -> tuple[dict[str, float], Status, str]:
        """With the rules' own status and reason."""
        status, reason = self._rules.read(said, answer.question)
        text, whole = ". ".join(c.text for c in said), ", ".join(c.said for c in said)
        found = {"always": 1.0, f"rule {status}": 1.0, re.sub(r"[\d.]+", "N", f"as {reason}"): 1.0}
        found |= self._rules.signs(text) | {"question": "?" in answer.text}
        fresh = len(keys(text) - keys(answer.requirement))
        found |= {f"words {least}": fresh >= least for least in (1, 3, 6, 10, 16)}
        plain = without_harmless(whole)
        found["NEGATION"] = has_negation(plain)
        for name, cue in _CUES.items():
            found[name] = bool((cue.match if name in ("YES", "NO") else cue.search)(plain))
        words = self._general(whole, said)[:MOST_WORDS]
        pairs = map(" ".join, pairwise(["^", *words, "$"]))
        found |= dict.fromkeys((f"“{some}”" for some in (*words, *pairs)), 0.6)
        meaning = vectors.minilm([" ".join(words).replace("X", "it")])[0]
        found |= {f"meaning {n}": 3 * value for n, value in enumerate(meaning.tolist())}
        return {name: float(value) for name, value in found.items() if value}, status, reason

    def _general(self, whole: str, said: list[Clause]) -> list[str]:
        """With stand-ins for the subject, for numbers and for names, so that no name can count."""
        names = {w.lower() for c in said for w in re.findall(r"(?<=\s)[A-Z]\w*[a-z]\b", c.text)}
        subject = self._rules.subject
        return [
            "X" if key(w) in subject else "0" if w[0].isdigit() else "acme" if w in names else w
            for w in simple_words(whole)
        ]


@cache
def _weights() -> dict[str, vectors.Vectors]:
    rows = (line.split("\t") for line in WEIGHTS.read_text("utf-8").splitlines())
    return {name: np.array(numbers.split(), np.float32) for name, numbers in rows}
