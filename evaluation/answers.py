"""Score the reading of labelled answers: python -m evaluation.answers [--misses] [SET...]"""

import argparse
import sys
from datetime import date
from pathlib import Path

import yaml

from shortlist.matching.answers.asking import question_for
from shortlist.matching.answers.hearing import hear
from shortlist.matching.corrections import Answer
from shortlist.postings.kinds import dimension_of
from shortlist.postings.model import Requirement

FOLDER = Path(__file__).parent / "replies"
AFFIRMING = ("met", "partial")
TODAY = date(2026, 12, 1)


def status_of(asked: str, text: str) -> str:
    requirement = Requirement(id="r1", text=asked, must=True, dimension=dimension_of(asked))
    answer = Answer(requirement=asked, question=question_for(requirement), text=text)
    return heard.status if (heard := hear(requirement, answer, TODAY)) else "not_stated"


def cases(name: str) -> list[dict]:
    return yaml.safe_load((FOLDER / f"{name}.yaml").read_text("utf-8"))


def judged(name: str) -> list[tuple[dict, str]]:
    return [(case, status_of(case["requirement"], case["answer"])) for case in cases(name)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["unseen"])
    parser.add_argument("--misses", action="store_true", help="print each wrong status")
    options, missed = parser.parse_args(), False
    for name in options.sets:
        found = judged(name)
        wrong = [(case, status) for case, status in found if status != case["status"]]
        denials = sum((case["status"], status) == ("not_met", "met") for case, status in wrong)
        costly = sum(status == "not_met" for case, status in wrong if case["status"] in AFFIRMING)
        right = len(found) - len(wrong)
        print(
            f"{name}: answers right {right}/{len(found)}; denials taken as met {denials}; "
            f"a yes taken as a no {costly}"
        )
        missed |= bool(denials or costly) or right < 0.9 * len(found)
        for case, status in wrong if options.misses else []:
            print(f"  {case['status']} read as {status}: {case['requirement']} | {case['answer']}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
