"""Relevant roles: the titles and work held, against the posting's title and duties."""

import re
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

import numpy as np

from shortlist.matching.closeness import Closeness
from shortlist.matching.evidence import Evidence
from shortlist.matching.indexed import titles
from shortlist.postings.model import Rubric
from shortlist.postings.protected import protected_words
from shortlist.profiles.model import Span
from shortlist.text import vectors
from shortlist.text.vectors import MINILM_SIZE, Vectors

EARLIER_ROLE = 0.9  # Each title counts this much of the one after it.
BEST_PASSAGES = 5
RELATED = 0.4  # A job whose title is this near the posting's counts as relevant experience.
UNRELATED, SAME_WORK = 0.2, 0.5  # The likeness that earns no credit, and that earns all of it.

# What any title and any job description has in common is taken out of the comparison.
_ANY_TITLE = """manager assistant specialist coordinator supervisor director associate senior lead
    officer representative intern"""
ANY_WORK = """managed team work staff responsible provided developed company business experience
    skills including ensure support daily new customers department reports training maintained
    years"""


@dataclass(frozen=True)
class Relevance:
    value: float  # From 0 to 1.
    spans: list[Span]  # The nearest title, then the nearest work.


@lru_cache(maxsize=512)
def meaning(text: str) -> Vectors:
    """A vector like a title's, scaled so that their product is the mean of the two cosines."""
    both: Vectors = np.hstack([vectors.minilm([text.lower()])[0], vectors.static([text])[0]])
    return both / np.float32(2)


def describe(rubric: Rubric) -> str:
    asked = [r.text for r in rubric.requirements if not r.assumed]
    return " ".join([rubric.title or "", *rubric.duties, *asked])


def role_lines(rubric: Rubric) -> list[str]:
    """What describes the job. It stays as it is when a requirement is edited, if it can."""
    if rubric.title or rubric.duties:
        return [line for line in [rubric.title, *rubric.duties] if line]
    posted = (line.strip() for line in re.split(r"[\n,;]", rubric.posting))
    lawful = [line for line in posted if line and not protected_words(line)]
    return lawful or [r.text for r in rubric.requirements if not r.assumed]


class Roles:
    def __init__(self, rubric: Rubric) -> None:
        lines = role_lines(rubric)
        self._closeness = Closeness(lines, rubric.language)
        body = meaning(" ".join(lines))
        title = meaning(rubric.title) if rubric.title else body
        self.whole = (body + title) / np.float32(2)
        # A keyword list describes no role, so its keywords are compared with the work instead.
        self._describes_role = bool(rubric.title or rubric.duties)
        self._english = rubric.language == "en"
        # MiniLM makes nothing of a long text in another language, but a title often has cognates.
        role = body if self._english else title
        any_title, any_work = vectors.static([_ANY_TITLE, ANY_WORK])
        self._by_minilm = vectors.unit(role[:MINILM_SIZE] + 0.3 * title[:MINILM_SIZE])
        self._by_static = _without(role[MINILM_SIZE:], any_title)
        self._work = _without(body[MINILM_SIZE:], any_work)

    def judge(self, evidence: Evidence) -> Relevance:
        near_work = evidence.cv.passage_vectors.astype(np.float32) @ self._work
        if not near_work.any():
            return Relevance(0, [])
        by_work = float(np.sort(near_work.clip(0))[-BEST_PASSAGES:].sum()) / BEST_PASSAGES
        spans = [evidence.opening(int(near_work.argmax()))]
        held = titles(evidence.parsed)
        if held and self._describes_role:
            held_vectors = evidence.cv.title_vectors.astype(np.float32)
            discount = EARLIER_ROLE ** np.arange(len(held))
            by_minilm = held_vectors[:, :MINILM_SIZE] @ self._by_minilm * discount
            by_static = held_vectors[:, MINILM_SIZE:] @ self._by_static * discount
            signs = [by_minilm.max(), np.sort(by_static)[-2:].mean(), by_work]
            signs += [] if self._english else [self._by_lines(evidence)]
            title = held[int((by_minilm + by_static).argmax())][1]
            spans = [title, *(span for span in spans if not span[0] <= title[0] < span[1])]
        else:
            by_lines = self._by_lines(evidence)
            signs = [by_work, by_lines, by_lines]
        value = min(1, (float(np.mean(signs)) - UNRELATED) / (SAME_WORK - UNRELATED))
        return Relevance(value, spans) if value > 0 else Relevance(0, [])

    def _by_lines(self, evidence: Evidence) -> float:
        return fmean(closeness for closeness, _ in self._closeness.nearest(evidence))


def _without(vector: Vectors, common: Vectors) -> Vectors:
    return vectors.unit(vector - (vector @ common) * common)
