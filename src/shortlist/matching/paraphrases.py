"""A second reading, by meaning, for work that a CV describes in words of its own.

MiniLM is too slow for every line of every CV, and likeness alone is too weak to trust. So it only
reads CVs that already meet some of the other requirements, where a likeness is seldom chance.
"""

from collections.abc import Sequence

import numpy as np

from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import Finding, best
from shortlist.matching.needs import Need
from shortlist.matching.skills import Skill
from shortlist.matching.stance import Context, Stance
from shortlist.matching.terms import GENERIC
from shortlist.postings.model import Rubric
from shortlist.text import vectors
from shortlist.text.words import keys

CONTENDER = 0.4  # The share of the other requirements that a CV must meet.
MOST_PASSAGES, MOST_WORDS = 10, 30
SAME, RELATED = 0.4, 0.35  # The cosines for met and for partial.
SHARED_WORD = 0.1  # A word in common lifts the cosine by about this, whatever the sense.


class Paraphrases:
    def __init__(self, rubric: Rubric, needs: Sequence[Need]) -> None:
        # A name or a licence cannot be paraphrased, and MiniLM knows only English.
        self._skills = {
            number: need
            for number, need in enumerate(needs)
            if isinstance(need, Skill) and need.is_plain and rubric.language == "en"
        }
        asked = [skill.wording for skill in self._skills.values()]
        self._static = vectors.static(asked)
        self._meanings = vectors.minilm([*asked, rubric.title or ""])

    def revise(self, findings: list[Finding], evidence: Evidence) -> list[Finding]:
        met = sum(found.status == "met" for found in findings)
        if met < max(2, CONTENDER * (len(findings) - 1)):
            return findings
        # In such a CV, a word has its plain sense, and a detail that is left out goes unsaid.
        findings = [found.unless_doubted or found for found in findings]
        undecided = [
            (row, number)
            for row, number in enumerate(self._skills)
            if findings[number].status != "met" and not findings[number].settled
        ]
        passages = self._likeliest(evidence, [row for row, _ in undecided])
        if not passages:
            return findings
        texts = [" ".join(evidence.sentence(n).text.split()[:MOST_WORDS]) for n in passages]
        cosines = vectors.minilm(texts) @ self._meanings.T
        for row, number in undecided:
            # A line that is nearer to another requirement, or to the job at large, is about that.
            about_it = np.where(cosines.argmax(1) == row, cosines[:, row], 0)
            place = int(about_it.argmax())
            found = _by_meaning(self._skills[number], evidence, passages[place], about_it[place])
            findings[number] = best(findings[number], found) if found else findings[number]
        return findings

    def _likeliest(self, evidence: Evidence, rows: list[int]) -> list[int]:
        if not rows:
            return []
        meanings = evidence.cv.passage_vectors.astype(np.float32)
        nearness = (meanings @ self._static[rows].T).max(1)
        work = [
            number
            for number, passage in enumerate(evidence.passages)
            if passage.job is not None and not passage.heads_job and meanings[number].any()
        ]
        return sorted(work, key=lambda number: -nearness[number])[:MOST_PASSAGES]


def _by_meaning(skill: Skill, evidence: Evidence, passage: int, cosine: float) -> Finding | None:
    text = evidence.sentence(passage).text
    if (keys(skill.wording) - GENERIC) & evidence.keys[passage]:
        cosine -= SHARED_WORD
    if cosine < RELATED or not _is_claimed(skill, text):
        return None
    spans = [evidence.opening(passage)]
    if cosine < SAME:
        return Finding("partial", "Similar work is described, in other words.", spans, 0.5)
    return Finding(
        "met", "Described in other words. Check the quote.", spans, 0, in_job=True, confidence=0.6
    )


def _is_claimed(skill: Skill, text: str) -> bool:
    """No one word is the mention, so the sentence is heard from its first word and from its end."""
    places = (0, len(text.partition(" ")[0])), (len(text), len(text))
    heard = (skill.listener.stance(Context(text, *place), is_heading=False) for place in places)
    return all(stance is Stance.CLAIMED for stance in heard)
