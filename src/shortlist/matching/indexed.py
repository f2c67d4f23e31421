"""All the work on a CV that does not depend on the job, and so is done once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from shortlist.documents.model import Document
from shortlist.matching import tricks
from shortlist.matching.stance import is_disclaimer
from shortlist.profiles.model import ParsedCV, Passage, Span
from shortlist.profiles.parse import parse_cv
from shortlist.text import vectors
from shortlist.text.words import keys

MOST_TITLES = 10
NEVER_EVIDENCE = ("interests", "references", "personal")


@dataclass(frozen=True)
class IndexedCV:
    """Vectors are at half precision, as the cache stores them, so that it changes no digit."""

    document: Document
    parsed: ParsedCV
    passage_keys: list[set[str]]  # The keys of each passage's words.
    passage_vectors: NDArray[np.float16]  # Static, one a passage; zero if it adds nothing.
    title_vectors: NDArray[np.float16]  # MiniLM beside static, one for each of `titles(parsed)`.
    instructions: list[Span]
    # One for each passage, then for each title. `foreign_meaning` adds them when needed.
    multilingual_vectors: NDArray[np.float16] | None = None


def index_cv(document: Document, *, ignoring: Sequence[Span] = ()) -> IndexedCV:
    instructions = tricks.instructions(document)
    parsed = parse_cv(tricks.blanked(document, [*instructions, *ignoring]))
    return index_parsed(document, parsed, instructions)


def index_parsed(document: Document, parsed: ParsedCV, instructions: list[Span]) -> IndexedCV:
    texts = [
        "" if passage.section in NEVER_EVIDENCE else parsed.masked[slice(*passage.span)]
        for passage in parsed.passages
    ]
    said = list(map(keys, texts))
    named = [" ".join(parsed.masked[slice(*span)].lower().split()) for _, span in titles(parsed)]
    return IndexedCV(
        document,
        parsed,
        said,
        vectors.static(_own_work(parsed.passages, texts, said)).astype(np.float16),
        np.hstack([vectors.minilm(named), vectors.static(named)]).astype(np.float16),
        instructions,
    )


def titles(parsed: ParsedCV) -> list[tuple[int | None, Span]]:
    """The headline and the job titles, most recent first, each with the index of its job."""
    jobs = sorted(enumerate(parsed.jobs), key=lambda pair: pair[1].end or "", reverse=True)
    held: list[tuple[int | None, Span]] = [(i, j.title_span) for i, j in jobs if j.title_span]
    return ([(None, parsed.headline)] if parsed.headline else []) + held[:MOST_TITLES]


def _own_work(passages: list[Passage], texts: list[str], said: list[set[str]]) -> list[str]:
    """Each passage's text, or "" if it claims nothing, or adds barely a word to what is said."""
    kept = [""] * len(texts)
    seen: dict[int | None, set[str]] = {None: set()}
    for n in sorted(range(len(texts)), key=lambda n: (passages[n].job is None, -len(said[n]))):
        job = passages[n].job
        fresh = said[n] - seen.setdefault(job, set())
        if len(fresh) > (len(said[n]) > 2) and not is_disclaimer(texts[n]):
            kept[n] = texts[n]
            seen[job] |= said[n]
            seen[None] |= said[n]
    return kept
