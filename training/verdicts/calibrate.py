"""Fits the calibration, after the judge: python -m training.verdicts.calibrate DATA"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from shortlist.matching.showing.calibration import WEIGHTS_FILE
from shortlist.matching.skills import Skill, signs_of
from shortlist.matching.years import Years
from training.verdicts.labels import applications


def labelled_signs(data: Path) -> dict[str, list[tuple[list[float], bool]]]:
    """From applications that the judge was not fitted to."""
    rows = defaultdict(list)
    for application in applications(data, "weigh"):
        for ask, need, evidence in application.needs():
            if ask.verdict == "?":
                continue
            if isinstance(need, Skill):
                rows["skill"].append((signs_of(need.readings(evidence)), ask.verdict == "y"))
            elif isinstance(need, Years) and need.subject:
                read = need.read_jobs(evidence).items()
                rows["job"] += [(reading.signs, job in ask.jobs) for job, reading in read]
    return rows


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
