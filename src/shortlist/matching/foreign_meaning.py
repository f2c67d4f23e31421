"""A CV's passages in the multilingual model's vectors, to compare with any language's words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from shortlist.matching.evidence import Evidence
from shortlist.matching.indexed import NEVER_EVIDENCE, IndexedCV, titles
from shortlist.profiles.model import ParsedCV, Passage, Span
from shortlist.text import multilingual
from shortlist.text.gendered_titles import in_one_form, one_form_of
from shortlist.text.vectors import Vectors, unit

MOST_PASSAGES = 2000  # Some forty pages. A file of a million lines must not take hours.
SAME_LANGUAGE = 0.05  # Sharing a language lifts a cosine by about this, whatever the sense.
DISOWNED = 0.2  # A passage that leans this far towards a denial or a hope is taken for one.

_SUBJECTS = ("sales", "Python", "welding", "teaching")
_CLAIMS = ("Experience of {}", "I have worked with {}", "Knowledge of {}")
_DENIALS = ("No experience of {}", "I have never worked with {}", "No knowledge of {}")
_HOPES = ("I would like to learn {}", "Hoping to gain experience of {}")


def with_vectors(cv: IndexedCV) -> IndexedCV:
    if cv.multilingual_vectors is not None:
        return cv
    parsed = cv.parsed
    texts = [_wording(parsed, passage) for passage in parsed.passages[:MOST_PASSAGES]]
    texts += [""] * (len(parsed.passages) - len(texts))
    held = [parsed.masked[slice(*span)] for _, span in titles(parsed)]
    forms = one_form_of(held, cv.document.language)
    texts = [in_one_form(text, forms) for text in texts + held]
    return replace(cv, multilingual_vectors=multilingual.embed(texts).astype(np.float16))


def _wording(parsed: ParsedCV, passage: Passage) -> str:
    """Without a job's dates, which the model finds alike to anything about months or years."""
    start, end = passage.span
    text = parsed.masked[start:end]
    dates = None if passage.job is None else parsed.jobs[passage.job].dates_span
    if dates and start <= dates[0] < end:
        text = parsed.masked[start : dates[0]] + parsed.masked[dates[1] : end]
    return text if passage.section not in NEVER_EVIDENCE and any(map(str.isalpha, text)) else ""


class Meanings:
    def __init__(self, evidence: Evidence, advert_language: str) -> None:
        stored = with_vectors(evidence.cv).multilingual_vectors
        assert stored is not None
        self.evidence = evidence
        self.passages, self.titles = np.split(stored.astype(np.float32), [len(evidence.passages)])
        leaning = self.passages @ _ways_to_disown().T
        self.disowned: NDArray[np.bool_] = leaning.max(1) > DISOWNED
        is_shared = evidence.cv.document.language == advert_language
        self._lift = np.float32(SAME_LANGUAGE if is_shared else 0)

    def closeness(self, own: Vectors, asked: Vectors) -> Vectors:
        """A row for each of the CV's own vectors. No language has an advantage."""
        return own @ asked.T - self._lift

    def are_disowned(self, spans: Sequence[Span]) -> bool:
        """Whether every passage that those quotes touch is a denial or a hope."""
        touched = [
            number
            for number, passage in enumerate(self.evidence.passages)
            if any(start < passage.span[1] and passage.span[0] < end for start, end in spans)
        ]
        return bool(touched) and bool(self.disowned[touched].all())


@cache
def _ways_to_disown() -> Vectors:
    """From a claim to its denial, and to a hope. All languages share these two directions."""
    claim, denial, hope = (
        multilingual.embed([form.format(one) for form in forms for one in _SUBJECTS]).mean(0)
        for forms in (_CLAIMS, _DENIALS, _HOPES)
    )
    return unit(np.stack([denial - claim, hope - claim]))
