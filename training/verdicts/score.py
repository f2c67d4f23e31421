"""Measures verdicts, order and advice on labelled applications: python -m training.verdicts.score

Verdicts are judged on the labelled requirements. Order and advice come from the unedited advert.
"""

import argparse
from collections import Counter
from itertools import groupby, permutations
from pathlib import Path

from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.load import load_rubric
from training.verdicts.labels import TODAY, Application, applications


def tally(applied: list[Application]) -> Counter[str]:
    """Of the applications to one job."""
    n = Counter[str]()
    labelled = Judge(applied[0].rubric, load_vocabulary(), TODAY)
    for one in applied:
        for ask, verdict in zip(one.asks, labelled.assess(one.evidence.cv).verdicts, strict=True):
            said, true = verdict.status == "met", ask.verdict == "y"
            if ask.verdict != "?":
                mark = "unsure" if verdict.unsure else "sure"
                n.update({"said": said, "true": true, "both": said and true, mark: 1})
                n.update({f"{mark} right": said == true, f"{mark} confidence": verdict.confidence})
    rubric = load_rubric(applied[0].advert.text.encode(), name="posting.txt")
    unedited = Judge(rubric, load_vocabulary(), TODAY)
    results = [(one.grade, unedited.assess(one.evidence.cv)) for one in applied]
    for (grade, result), (lower, other) in permutations(results, 2):
        n.update(pairs=grade > lower, ordered=grade > lower and result.score > other.score)
    for grade, result in results:
        kind = "strong" if grade == 3 else "weak" if grade < 2 else "middling"
        n.update([kind, f"{kind} {result.advice}"])
    return n


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder of the public data.")
    parser.add_argument("--part", choices=["weigh", "kept"], default="kept")
    given = parser.parse_args()
    applied = sorted(applications(given.data, given.part), key=lambda one: one.advert.name)
    n = Counter[str]()
    for _, some in groupby(applied, lambda one: one.advert.name):
        n.update(tally(list(some)))
    print(f"met: precision {n['both'] / n['said']:.3f}, recall {n['both'] / n['true']:.3f}")
    for mark in ("sure", "unsure"):
        right, confidence = (n[f"{mark} {what}"] / n[mark] for what in ("right", "confidence"))
        print(f"{n[mark]} {mark} verdicts: {right:.3f} right, mean confidence {confidence:.3f}")
    print(f"The better fit ranks higher in {n['ordered'] / n['pairs']:.3f} of {n['pairs']} pairs")
    for kind in ("strong", "middling", "weak"):
        advice = ", ".join(f"{n[f'{kind} {one}']} {one}" for one in ("advance", "ask", "unlikely"))
        print(f"Of {n[kind]} {kind} applicants: {advice}")


if __name__ == "__main__":
    main()
