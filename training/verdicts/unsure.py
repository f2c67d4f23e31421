"""Prints pairs that the judge is unsure of, to label: python -m training.verdicts.unsure DATA

Each row has what `unsure.jsonl` stores, then the two texts. The label takes the texts' place.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from shortlist.matching.showing.chances import judge_lines
from shortlist.matching.showing.inputs import Line
from shortlist.matching.skills import Skill
from shortlist.text import vectors
from training.verdicts.labels import evidence_of, rows, skills_asked

NEAREST, TRIED = 120, 7  # Of all the CVs' lines, for one requirement.


def unsure_pairs(data: Path) -> Iterator[tuple[list[int | str], str, str]]:
    """For the asks of every advert that does not measure."""
    measuring = {row["advert"] for row in rows() if row["part"] != "fit"}
    names = sorted({row["cv"] for row in rows() if row["part"] == "fit"})
    cvs = {name: evidence_of(data, name) for name in names}
    places = [(name, number) for name in cvs for number in range(len(cvs[name].passages))]
    meanings = np.concatenate([cv.passage_vectors for cv in cvs.values()])
    dice, seen = random.Random(0), set()
    for (advert, number), skill in skills_asked(data).items():
        if advert in measuring or skill.asked in seen:
            continue
        seen.add(skill.asked)
        near = meanings @ vectors.static([skill.wording])[0]
        for row in dice.sample(np.argpartition(-near, NEAREST)[:NEAREST].tolist(), TRIED):
            name, passage = places[row]
            for excerpt in skill.excerpts(cvs[name]).likeliest(1, 0, [passage]):
                if _is_unsure(skill, excerpt.line):
                    start = cvs[name].passages[passage].span[0]
                    yield [advert, number, name, start], skill.asked, excerpt.line.text


def _is_unsure(skill: Skill, line: Line) -> bool:
    [chances] = judge_lines(skill.asked, [line])
    return 0.15 < chances.shows < 0.8 or chances.disowns > 0.2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder of the public data.")
    for pair in unsure_pairs(parser.parse_args().data):
        print(json.dumps(pair), flush=True)


if __name__ == "__main__":
    main()
