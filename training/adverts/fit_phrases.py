"""Fits the kind and subject models: python -m training.adverts.fit_phrases ADVERTS"""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ftfy
import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from shortlist.postings.structure import capitalised
from shortlist.postings.tagger import phrase_model
from training.adverts.labels import FOLDER, Advert, is_watched, pool_adverts, written_adverts

KINDS = {
    "s": "skill",
    "x": "experience",
    "d": "degree",
    "l": "licence",
    "w": "way_of_working",
    "t": "trait",
    "b": "basic",
    "ca": "work_authorisation",
    "cl": "location",
    "cs": "shifts",
    "cp": "pay",
    "cd": "start_date",
    "co": "other",
}
SMALLEST_WEIGHT = 0.15
_SCHOOL = re.compile(r"(?i)school|\bged\b|gcse|diploma|levels?\b|year 1[012]|\bhs[cd]?\b|grade")


@dataclass(frozen=True)
class Example:
    text: str
    kind: str
    subject: tuple[int, int] | None


def examples_in(advert: Advert) -> Iterator[Example]:
    """Each ask as the requirement that it becomes, and each condition."""
    for start, end, _, items, shared in advert.phrases:
        for first, last, letter in items:
            opening = min([items[0][0], *(a for a, _ in shared)])
            closing = max([items[-1][1], *(b for _, b in shared)])
            raw = advert.text
            subject = raw[opening : items[0][0]] + raw[first:last] + raw[items[-1][1] : closing]
            lead, subject, tail = map(_clean, (raw[start:opening], subject, raw[closing:end]))
            kind = "school" if letter == "b" and _SCHOOL.search(subject) else KINDS[letter]
            span = None if letter[0] == "c" else (len(lead), len(lead + subject))
            yield Example(capitalised(lead + subject + tail), kind, span)
    for start, end, label in advert.spans:
        text = _clean(advert.text[start:end]).lstrip("-•* ")
        if label[0] == "c":
            yield Example(text, KINDS[label], None)
        elif advert.language != "en" and label in "mn":
            yield Example(text, "skill", (0, len(text)))


def listed_examples() -> Iterator[Example]:
    for name in ("requirements.list", "items.list"):
        for line in (FOLDER / "written" / name).read_text("utf-8").splitlines():
            yield from examples_in(Advert.from_lines("listed", "en", [f"m|{line}"]))


def _clean(raw: str) -> str:
    return re.sub(r"\s+", " ", re.sub(r"</?\w[^<>]*>|[*\\]", "", ftfy.fix_text(raw)))


def fitted(rows: list[list[str]], labels: list[Any], c: float) -> tuple[list[str], Any]:
    """The features' names, and the model."""
    features = CountVectorizer(analyzer=list, min_df=3, binary=True)
    model = LogisticRegression(C=c, max_iter=300, fit_intercept=False)
    model.fit(features.fit_transform(rows), labels)
    return list(features.get_feature_names_out()), model


def fit(examples: list[Example]) -> dict[str, Any]:
    rows = [phrase_model.kind_features(one.text) for one in examples]
    names, model = fitted(rows, [one.kind for one in examples], 2)
    kind = {
        name: [[int(k), round(column[k], 2)] for k in np.flatnonzero(abs(column) > SMALLEST_WEIGHT)]
        for name, column in zip(names, model.coef_.T, strict=True)
    }
    weights = {"kinds": list(model.classes_), "kind": {n: w for n, w in kind.items() if w}}
    rows, edges = [], {"start": [], "end": []}
    for one in examples:
        if one.subject:
            pieces = phrase_model.pieces_of(one.text)
            rows += phrase_model.edge_features(pieces)
            edges["start"] += [piece.start() <= one.subject[0] < piece.end() for piece in pieces]
            edges["end"] += [piece.start() < one.subject[1] <= piece.end() for piece in pieces]
    for edge, labels in edges.items():
        names, model = fitted(rows, labels, 0.5)
        pairs = zip(names, model.coef_[0], strict=True)
        weights[edge] = {name: round(w, 2) for name, w in pairs if abs(w) > SMALLEST_WEIGHT}
    return weights


def report(examples: list[Example]) -> None:
    chances = [phrase_model.kind_chances(one.text) for one in examples]
    said = [max(one, key=one.get) for one in chances]
    print(f"Kind right: {np.mean([s == e.kind for s, e in zip(said, examples, strict=True)]):.3f}")
    for kind in sorted({one.kind for one in examples}):
        right = sum(s == one.kind == kind for s, one in zip(said, examples, strict=True))
        labelled = sum(one.kind == kind for one in examples)
        print(f"  {kind}: {right} right of {said.count(kind)} said and {labelled} labelled")
    exact = [phrase_model.subject_span(one.text) == one.subject for one in examples if one.subject]
    print(f"Subject exact: {np.mean(exact):.3f} of {len(exact)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adverts", type=Path, help="The folder that holds pool.jsonl.")
    parser.add_argument("--watch", action="store_true", help="Leave some out, to measure on.")
    given = parser.parse_args()
    examples, watched = list(listed_examples()), []
    for advert in [*pool_adverts(given.adverts), *written_adverts()]:
        (watched if given.watch and is_watched(advert) else examples).extend(examples_in(advert))
    weights = json.dumps(fit(examples), ensure_ascii=False, separators=(",", ":"))
    phrase_model.WEIGHTS_FILE.write_text(weights + "\n", "utf-8")
    if watched:
        report(watched)


if __name__ == "__main__":
    main()
