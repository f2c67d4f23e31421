"""Score the reading of labelled answers: python -m evaluation.answers [--misses] [SET...]"""

import argparse
import sys
from datetime import date
from pathlib import Path

import yaml

from shortlist.matching.answers.asking import question_for
from shortlist.matching.answers.hearing import Hearer
from shortlist.matching.corrections import Answer
from shortlist.matching.terms import TermMaker
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.dimensions import dimension_of
from shortlist.postings.model import Requirement

FOLDER = Path(__file__).parent / "replies"
TODAY = date(2026, 12, 1)


def status_of(asked: str, text: str) -> str:
    requirement = Requirement(id="r1", text=asked, must=True, dimension=dimension_of(asked))
    answer = Answer(requirement=asked, question=question_for(requirement), text=text)
    heard = Hearer(requirement, TermMaker(load_vocabulary(), "en"), TODAY).hear(answer)
    return heard.status if heard else "not_stated"


def judged(name: str) -> list[tuple[dict, str]]:
    cases = yaml.safe_load((FOLDER / f"{name}.yaml").read_text("utf-8"))
    return [(case, status_of(case["requirement"], str(case["answer"]))) for case in cases]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["tuning", "unseen"])
    parser.add_argument("--misses", action="store_true", help="print each wrong status")
    options, missed = parser.parse_args(), False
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
