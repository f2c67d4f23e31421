"""How near a CV comes to each line of the posting, in words and in meaning."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from shortlist.matching import weights
from shortlist.matching.evidence import Evidence
from shortlist.matching.terms import FRAMING
from shortlist.text import vectors
from shortlist.text.words import words

OUTSIDE_A_JOB, OLDEST_JOB = 0.85, 0.75  # What a passage's closeness is multiplied by.


class Closeness:
    def __init__(self, lines: Sequence[str], language: str) -> None:
        said = [[w for w in words(line) if w.key not in FRAMING] or words(line) for line in lines]
        self._lines = [" ".join(word.text for word in line) for line in said]
        self._columns = {key: n for n, key in enumerate(sorted({w.key for s in said for w in s}))}
        shares = np.zeros((len(lines), len(self._columns)), np.float32)
        for row, line in enumerate(said):
            for word in line:
                if not word.text.isdigit():
                    shares[row, self._columns[word.key]] = weights.weight(word.text, language)
        self._shares = shares / np.maximum(shares.sum(1, keepdims=True), 1e-9)

    @cached_property
    def _vectors(self) -> vectors.Vectors:
        return vectors.static(self._lines)

    def nearest(self, evidence: Evidence) -> list[tuple[float, int]]:
        """For each line, the closeness (0 to 1) and the number of the nearest passage."""
        meanings = evidence.cv.passage_vectors.astype(np.float32)
        usable = np.flatnonzero(meanings.any(1))
        if not usable.size:
            return [(0, 0)] * len(self._vectors)
        holds = np.zeros((len(self._columns), len(meanings)), np.float32)
        for key in self._columns.keys() & evidence.holding.keys():
            holds[self._columns[key], evidence.holding[key]] = 1
        by_job: dict[int | None, float] = {None: OUTSIDE_A_JOB}
        for job in range(len(evidence.parsed.jobs)):
            by_job[job] = OLDEST_JOB + (1 - OLDEST_JOB) * evidence.freshness(job)
        discount = [by_job[evidence.passages[number].job] for number in usable.tolist()]
        near = (self._vectors @ meanings[usable].T + self._shares @ holds[:, usable]) / 2 * discount
        return list(zip(near.max(1).tolist(), usable[near.argmax(1)].tolist(), strict=True))
