"""Tells a text's language, by py3langid's model of letter sequences."""

from functools import cache
from typing import Any

from shortlist.text.words import letter_words

_SAMPLE = 1000  # Characters.
# Leads over English, in natural logarithms of the odds.
_CLEAR_LEAD, _VAST_LEAD = 40, 300
# A short text in a larger language is too often taken for one of these.
_TOO_ALIKE = frozenset("af an br eo fo gl ht jv la lb mg ms nb nn oc qu se vo wa".split())
_IN_NAMES = frozenset("al da de del der di dos du el la le los van von y".split())


def detect_language(text: str) -> str:
    """As ISO 639-1. English unless the text shows otherwise, as a list of keywords does not."""
    prose = (part for part in text[:_SAMPLE].split() if "@" not in part and "://" not in part)
    words = letter_words(" ".join(prose))
    leads = _leads(words)
    language = max(leads, key=leads.__getitem__)
    if leads[language] < _CLEAR_LEAD:
        return "en"
    if leads[language] > _VAST_LEAD:
        return language
    # Names say nothing of the language, so the words without a capital must agree.
    common = [word for word in words if word == word.lower() and word not in _IN_NAMES]
    return language if common and _leads(common)[language] > 0 else "en"


def _leads(words: list[str]) -> dict[str, float]:
    model = _model()
    counts = model.instance2fv(f" {' '.join(words).lower()} ", datatype="float32")
    # The library's own product is over all sequences, and large enough to wake numpy's threads.
    [seen] = counts.nonzero()
    sums = (counts[seen, None] * model.nb_ptc[seen]).sum(0) + model.nb_pc
    scores = dict(zip(model.nb_classes, sums.tolist(), strict=True))
    return {language: score - scores["en"] for language, score in scores.items()}


@cache
def _model() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # Slow to load.

    model = LanguageIdentifier.from_pickled_model(MODEL_FILE)
    model.set_languages([code for code in model.nb_classes if code not in _TOO_ALIKE])
    return model
