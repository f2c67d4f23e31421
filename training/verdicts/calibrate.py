"""Fits the calibration, after the judge: python -m training.verdicts.calibrate DATA"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from evaluation.case import CASES, case_files, holds, load
from shortlist.documents.read import read_document
from shortlist.matching.evidence import Evidence
from shortlist.matching.indexed import index_cv
from shortlist.matching.needs import NeedMaker
from shortlist.matching.roles import Roles
from shortlist.matching.showing.calibration import WEIGHTS_FILE
from shortlist.matching.skills import Grounds, Skill
from shortlist.matching.terms import TermMaker
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.matching.years import Years
from shortlist.postings.load import load_rubric
from training.verdicts.labels import TODAY, applications


def labelled_signs(data: Path) -> dict[str, list[tuple[list[float], bool]]]:
    """From applications that the judge was not fitted to."""
    rows = defaultdict(list)
    for application in applications(data, "weigh"):
        for ask, need, evidence in application.needs():
            if ask.verdict == "?":
                continue
            if isinstance(need, Skill):
                grounds = need.grounds(evidence)
                rows[grounds.question].append((grounds.signs, ask.verdict == "y"))
            elif isinstance(need, Years) and need.subject:
                read = need.read_jobs(evidence).items()
                rows["job"] += [(reading.signs, job in ask.jobs) for job, reading in read]
    for grounds, is_met in _of_short_cvs():
        rows[grounds.question].append((grounds.signs, is_met))
    return rows


def _of_short_cvs() -> Iterator[tuple[Grounds, bool]]:
    """The evaluation's cases. Unlike the real CVs, they say a thing once, and are full of traps."""
    for case in map(load, case_files([CASES])):
        rubric = load_rubric(case.posting.encode())
        maker = NeedMaker(TermMaker(load_vocabulary(), "en"), rubric)
        needs = {
            key: need
            for asked in rubric.requirements
            for key in case.keys
            if holds(asked.text, key) and isinstance(need := maker.need(asked), Skill)
        }
        for labelled in case.cvs.values():
            cv = index_cv(read_document(labelled.text.encode()))
            evidence = Evidence(cv, TODAY, Roles(rubric).whole, len(cv.document.lines))
            for key in needs.keys() - labelled.skip:
                yield needs[key].grounds(evidence), labelled.meets(key)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder of the public data.")
    weights = {}
    for question, rows in labelled_signs(parser.parse_args().data).items():
        model = LogisticRegression(C=10).fit(*zip(*rows, strict=True))
        weights[question] = [round(float(w), 3) for w in (*model.intercept_, *model.coef_[0])]
    WEIGHTS_FILE.write_text(json.dumps(weights) + "\n", "utf-8")


if __name__ == "__main__":
    main()
