"""Reads our labels of whole CVs. Each names an advert's ask by number, and CV lines by position."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from shortlist.documents.read import read_document
from shortlist.matching.evidence import Evidence
from shortlist.matching.indexed import IndexedCV, index_cv
from shortlist.matching.needs import Need, NeedMaker
from shortlist.matching.terms import TermMaker
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.kinds import dimension_of
from shortlist.postings.model import Requirement, Rubric
from training.adverts.fit_phrases import examples_in
from training.adverts.labels import Advert, pool_adverts

FOLDER = Path(__file__).parent
TODAY = date(2026, 12, 1)


@dataclass(frozen=True)
class Ask:
    requirement: Requirement
    verdict: str  # "y", "p", "n", or "?" where it could go either way.
    shown_by: set[int]  # The numbers of passages.
    partly_by: set[int]
    jobs: set[int]  # Those whose time counts.


@dataclass(frozen=True)
class Application:
    advert: Advert
    rubric: Rubric  # Of the labelled asks.
    cv: IndexedCV
    grade: int
    asks: list[Ask]

    def needs(self) -> Iterator[tuple[Ask, Need, Evidence]]:
        evidence = Evidence(self.cv, TODAY, len(self.cv.document.lines))
        needs = _needs(self.rubric.model_dump_json())
        return ((ask, need, evidence) for ask, need in zip(self.asks, needs, strict=True))


def applications(data: Path, part: str) -> Iterator[Application]:
    """The judge is fitted to the part "fit", and its calibration to "weigh". "kept" measures."""
    adverts = {int(advert.name): advert for advert in pool_adverts(data / "adverts")}
    for row in map(json.loads, (FOLDER / "labels.jsonl").read_text("utf-8").splitlines()):
        if row["part"] != part:
            continue
        advert, cv = adverts[row["advert"]], indexed(data, row["cv"])
        texts = [example.text for example in examples_in(advert)]
        wishes = [is_nice for _, _, is_nice, items, _ in advert.phrases for _ in items]
        asks = []
        for number, verdict, shown, partly, jobs in row["asks"]:
            text, must = texts[number], not wishes[number]
            asked = Requirement(id=f"r{number}", text=text, must=must, dimension=dimension_of(text))
            counted = {cv.parsed.passages[n].job for n in _passages(cv, jobs)} - {None}
            asks.append(Ask(asked, verdict, _passages(cv, shown), _passages(cv, partly), counted))
        title = advert.text.partition("\n")[0]
        rubric = Rubric(title=title, requirements=[ask.requirement for ask in asks])
        yield Application(advert, rubric, cv, row["grade"], asks)


@cache
def indexed(data: Path, name: str) -> IndexedCV:
    file = data / f"ranking/occupations/cvs/{name}.pdf"
    return index_cv(read_document(file.read_bytes(), name=file.name))


def _passages(cv: IndexedCV, places: list[int]) -> set[int]:
    spans = enumerate(passage.span for passage in cv.parsed.passages)
    return {number for number, (a, b) in spans if any(a <= place < b for place in places)}


@cache
def _needs(stored: str) -> list[Need]:
    rubric = Rubric.model_validate_json(stored)
    return list(
        map(NeedMaker(TermMaker(load_vocabulary(), "en"), rubric).need, rubric.requirements)
    )
