"""Score the reading of labelled answers: python -m evaluation.answers [--misses] [SET...]"""

import argparse
import sys
from collections import Counter
from datetime import date
from pathlib import Path

import numpy as np
import yaml

from shortlist.matching.answers.asking import question_for
from shortlist.matching.answers.clauses import clauses
from shortlist.matching.answers.hearing import STATUSES, WEIGHTS, Hearer
from shortlist.matching.corrections import Answer
from shortlist.matching.terms import TermMaker
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.kinds import dimension_of
from shortlist.postings.model import Requirement

FOLDER = Path(__file__).parent / "replies"
TODAY = date(2026, 12, 1)


def posed(asked: str, text: str) -> tuple[Hearer, Answer]:
    requirement = Requirement(id="r1", text=asked, must=True, dimension=dimension_of(asked))
    answer = Answer(requirement=asked, question=question_for(requirement), text=text)
    return Hearer(requirement, TermMaker(load_vocabulary(), "en"), TODAY), answer


def status_of(asked: str, text: str) -> str:
    hearer, answer = posed(asked, text)
    return heard.status if (heard := hearer.hear(answer)) else "not_stated"


def cases(name: str) -> list[dict]:
    return yaml.safe_load((FOLDER / f"{name}.yaml").read_text("utf-8"))


def judged(name: str) -> list[tuple[dict, str]]:
    return [(case, status_of(case["requirement"], case["answer"])) for case in cases(name)]


def fit() -> None:
    """Logistic regression on the tuning set. Run it after any change to the rules or the cues."""
    rows, labels = [], []
    for case in cases("tuning"):
        hearer, answer = posed(case["requirement"], case["answer"])
        if said := clauses(answer.text):
            rows.append(hearer.features(said, answer)[0])
            labels.append(STATUSES.index(case["status"]))
    counts = Counter(name for row in rows for name in row)
    names = sorted(name for name in counts if counts[name] >= 3)
    x = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    wanted, weights = np.eye(len(STATUSES))[labels], np.zeros((len(names), len(STATUSES)))
    pace = np.zeros_like(weights)
    for _ in range(1500):
        odds = np.exp(x @ weights)
        slope = x.T @ (odds / odds.sum(1, keepdims=True) - wanted) + weights / 2
        weights += (pace := 0.95 * pace - 0.3 * slope / len(rows))
    lines = (
        f"{name}\t" + " ".join(f"{w:.3f}" for w in row)
        for name, row in zip(names, weights, strict=True)
    )
    WEIGHTS.write_text("\n".join(lines) + "\n", "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["unseen"])
    parser.add_argument("--misses", action="store_true", help="print each wrong status")
    parser.add_argument("--fit", action="store_true", help="first work the weights out anew")
    options, missed = parser.parse_args(), False
    if options.fit:
        fit()
    for name in options.sets:
        found = judged(name)
        wrong = [(case, status) for case, status in found if status != case["status"]]
        denials = sum((case["status"], status) == ("not_met", "met") for case, status in wrong)
        right = len(found) - len(wrong)
        print(f"{name}: answers right {right}/{len(found)}; denials taken as met {denials}")
        missed |= bool(denials) or right < 0.9 * len(found)
        for case, status in wrong if options.misses else []:
            print(f"  {case['status']} read as {status}: {case['requirement']} | {case['answer']}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
