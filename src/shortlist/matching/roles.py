"""Relevant roles: the titles and work held, against the posting's title and duties."""

import numpy as np

from shortlist.matching import vectors
from shortlist.matching.evidence import Evidence
from shortlist.matching.indexed import titles
from shortlist.matching.vectors import Vectors
from shortlist.postings.model import Rubric
from shortlist.profiles.model import Span

EARLIER_ROLE = 0.9  # Each title counts this much of the one after it.
RELATED = 0.4  # A job whose title is this near the posting's counts as relevant experience.
UNRELATED, SAME_WORK = 0.1, 0.6  # The likeness that earns no credit, and that earns all of it.


def meaning(text: str) -> Vectors:
    """A vector like a title's, scaled so that their product is the mean of the two cosines."""
    return np.hstack([vectors.minilm(text.lower()), vectors.static([text])[0]]) / np.float32(2)


class Roles:
    def __init__(self, rubric: Rubric) -> None:
        body = " ".join(
            [rubric.title or "", *rubric.duties, *(r.text for r in rubric.requirements)]
        )
        self._body = meaning(body)
        self.title = meaning(rubric.title) if rubric.title else self._body
        self.whole = (self._body + self.title) / np.float32(2)

    def judge(
        self, evidence: Evidence, work: list[tuple[float, int]]
    ) -> tuple[float, str, list[Span]]:
        """The credit from 0 to 1, its reason and what to quote.

        `work` is the closeness and number of the nearest passage for each duty.
        """
        held = titles(evidence.parsed)
        by_work = sum(closeness for closeness, _ in work) / len(work)
        spans = [evidence.opening(max(work)[1])] if by_work else []
        if not held:
            likeness, reason = by_work, "No job title was found, so only the work is compared."
        else:
            matrix = evidence.cv.title_vectors.astype(np.float32)
            near = matrix @ self.whole * EARLIER_ROLE ** np.arange(len(held))
            by_title = float(np.sort(near)[-2:].mean() + near.max()) / 2
            likeness = (by_title + by_work) / 2
            spans.insert(0, held[int(near.argmax())][1])
            reason = "The nearest title, and the work nearest to the duties."
        credit = min(1, (likeness - UNRELATED) / (SAME_WORK - UNRELATED))
        if credit <= 0:
            return 0, "No title or work in the CV is near this job.", []
        return credit, reason, spans
