"""How well each CV matches. Nothing comes from the pool, so a CV that is closed to someone cannot
move their results."""

from typing import NamedTuple

import numpy as np

from shortlist.hiring.search.memory import Array, Block
from shortlist.hiring.search.wanted import Wanted

SAME_WORK = 0.6  # The nearness that earns all of meaning's share.
K1, B, USUAL_LENGTH = 1.2, 0.75, 600  # BM25's.
ENOUGH = 1 / 3  # Of the keywords' weight, for them to find a CV.


class Ranking(NamedTuple):
    relevance: Array  # From 0 to 100.
    found: Array
    by_words: Array


def rank(blocks: list[Block], wanted: Wanted, semantic: int, *, blind: Array) -> Ranking:
    """`semantic` is meaning's share in percent, and `blind` has a flag for each entry."""
    nearness = np.concatenate([block.nearness(wanted.minilm, wanted.static) for block in blocks])
    counts = _counts(blocks, wanted, blind)
    weights = np.array([keyword.weight for keyword in wanted.keywords])
    shares = weights / max(weights.sum(), 1e-9)
    lengths = np.concatenate([block.lengths for block in blocks])[:, None] / USUAL_LENGTH
    by_keywords = counts / (counts + K1 * (1 - B + B * lengths)) @ shares
    covered = (counts > 0) @ shares
    found = (covered > ENOUGH - 1e-6) | ((nearness >= wanted.near) if semantic else (covered > 0))
    if wanted.names:
        found = counts[:, [keyword.is_name for keyword in wanted.keywords]].any(1)
    by_meaning = np.clip(nearness / SAME_WORK, 0, 1)
    return Ranking(semantic * by_meaning + (100 - semantic) * by_keywords, found, covered > 0)


def _counts(blocks: list[Block], wanted: Wanted, blind: Array) -> Array:
    counts = np.zeros((len(blind), len(wanted.keywords)), np.float32)
    if not wanted.keywords:
        return counts
    tokens = np.unique([one for keyword in wanted.keywords for one in keyword.tokens()])
    by_token = np.concatenate([block.count(tokens).astype(np.float32) for block in blocks])
    for column, keyword in enumerate(wanted.keywords):
        closed, sighted = (
            by_token[:, np.searchsorted(tokens, keyword.tokens(blind=mode))].max(1)
            for mode in (True, False)
        )
        counts[:, column] = np.where(blind, closed, sighted)
    return counts
