"""Scores the same CVs against the same adverts, in each pairing of English and German."""

from datetime import date
from itertools import product
from pathlib import Path
from statistics import mean

import yaml

from shortlist.documents.read import read_document
from shortlist.matching.indexed import IndexedCV, index_cv
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.model import Requirement, Rubric

TWINS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
AS_OF = date(2026, 12, 1)


def judge_of(job: str, language: str) -> Judge:
    advert = TWINS["jobs"][job][language]
    asked = zip(advert["requirements"], TWINS["jobs"][job]["dimensions"], strict=True)
    requirements = [
        Requirement(id=f"r{number}", text=text, must=True, dimension=dimension)
        for number, (text, dimension) in enumerate(asked, 1)
    ]
    rubric = Rubric(**advert | {"requirements": requirements}, language=language)
    return Judge(rubric, load_vocabulary(), AS_OF)


def text_of(person: str, language: str) -> str:
    return f"Pat Example\npat@example.com\n\n{TWINS['cvs'][person][language]}"


def cv_of(person: str, language: str) -> IndexedCV:
    return index_cv(read_document(text_of(person, language).encode()))


def main() -> None:
    pairs = list(product(TWINS["jobs"], TWINS["cvs"]))
    shown = {
        (job, person, f"r{number}")
        for job, person in pairs
        for number in TWINS["cvs"][person]["shows"].get(job, [])
    }
    scores = {}
    for advert, cv in product(("en", "de"), repeat=2):
        judges = {job: judge_of(job, advert) for job in TWINS["jobs"]}
        results = {(job, who): judges[job].assess(cv_of(who, cv)) for job, who in pairs}
        scores[advert, cv] = {pair: result.score for pair, result in results.items()}
        gaps = [abs(scores[advert, cv][pair] - scores["en", "en"][pair]) for pair in pairs]
        met = {
            (*pair, verdict.requirement)
            for pair, result in results.items()
            for verdict in result.verdicts
            if verdict.status == "met"
        }
        print(
            f"Advert {advert}, CV {cv}: {mean(gaps):.1f} points from the English twin, at most "
            f"{max(gaps):.1f}. Met: {len(met & shown)} of {len(shown)}, {len(met - shown)} wrongly."
        )
    for job, person in pairs:
        print(f"{job:12}{person:14}", *(f"{one[job, person]:6.1f}" for one in scores.values()))


if __name__ == "__main__":
    main()
