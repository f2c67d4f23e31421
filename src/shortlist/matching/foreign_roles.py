"""Relevant roles by meaning, where the posting or the CV is not in English."""

import numpy as np

from shortlist.matching.foreign_meaning import Meanings
from shortlist.matching.indexed import titles
from shortlist.matching.roles import EARLIER_ROLE, Relevance, role_lines
from shortlist.postings.model import Rubric
from shortlist.text import multilingual
from shortlist.text.vectors import unit

UNRELATED, SAME_WORK = 0.35, 0.65  # The closeness that earns no credit, and that earns all of it.
MOST_LINES = 60


class ForeignRoles:
    def __init__(self, rubric: Rubric) -> None:
        self._lines = multilingual.embed(role_lines(rubric)[:MOST_LINES])
        body = unit(self._lines.sum(0))
        self._title = multilingual.embed([rubric.title])[0] if rubric.title else body
        self._role = unit(body + self._title)

    def judge(self, meanings: Meanings) -> Relevance:
        """The mean of three signs: the CV as a whole, its match for each duty, and its titles."""
        evidence = meanings.evidence
        # The static vector of a passage that only repeats words is zero.
        is_new = evidence.cv.passage_vectors.any(1) & meanings.passages.any(1)
        usable = np.flatnonzero(is_new & ~meanings.disowned)
        if not usable.size or not self._lines.size:
            return Relevance(0, [])
        work = meanings.passages[usable]
        signs = [
            meanings.closeness(unit(work.sum(0)), self._role),
            meanings.closeness(work, self._lines).max(0).mean(),
        ]
        spans = [evidence.opening(int(usable[(work @ self._role).argmax()]))]
        if held := titles(evidence.parsed):
            discount = EARLIER_ROLE ** np.arange(len(held))
            by_title = meanings.closeness(meanings.titles, self._title) * discount
            signs.append(by_title.max())
            title = held[int(by_title.argmax())][1]
            spans = [title, *(span for span in spans if not span[0] <= title[0] < span[1])]
        value = min(1, (float(np.mean(signs)) - UNRELATED) / (SAME_WORK - UNRELATED))
        return Relevance(value, spans) if value > 0 else Relevance(0, [])
