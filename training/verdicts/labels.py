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
from shortlist.matching.roles import meaning
from shortlist.matching.skills import Skill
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
    evidence: Evidence
    grade: int
    asks: list[Ask]

    def needs(self) -> Iterator[tuple[Ask, Need, Evidence]]:
        maker = _maker(self.rubric.title)
        return ((ask, maker.need(ask.requirement), self.evidence) for ask in self.asks)


def rows() -> list[dict]:
    return list(map(json.loads, (FOLDER / "labels.jsonl").read_text("utf-8").splitlines()))


def applications(data: Path, part: str) -> Iterator[Application]:
    """The judge is fitted to the part "fit", and its calibration to "weigh". "kept" measures."""
    adverts = {int(advert.name): advert for advert in pool_adverts(data / "adverts")}
    for row in (row for row in rows() if row["part"] == part):
        advert = adverts[row["advert"]]
        evidence = evidence_of(data, row["cv"], _title(advert))
        asked, asks = _requirements(advert), []
        for number, verdict, *places in row["asks"]:
            shown, partly, openings = (passages_at(evidence, some) for some in places)
            jobs = {evidence.passages[passage].job for passage in openings} - {None}
            asks.append(Ask(asked[number], verdict, shown, partly, jobs))
        rubric = Rubric(title=_title(advert), requirements=[ask.requirement for ask in asks])
        yield Application(advert, rubric, evidence, row["grade"], asks)


def skills_asked(data: Path) -> dict[tuple[int, int], Skill]:
    """By the advert, and the ask's number in it."""
    found = {}
    for advert in pool_adverts(data / "adverts"):
        for number, asked in _requirements(advert).items():
            if isinstance(need := _maker(_title(advert)).need(asked), Skill):
                found[int(advert.name), number] = need
    return found


@cache
def evidence_of(data: Path, name: str, title: str = "") -> Evidence:
    cv = indexed(data / f"ranking/occupations/cvs/{name}.pdf")
    return Evidence(cv, TODAY, meaning(title), len(cv.document.lines))


@cache
def indexed(file: Path) -> IndexedCV:
    return index_cv(read_document(file.read_bytes(), name=file.name))


def passages_at(evidence: Evidence, places: list[int]) -> set[int]:
    spans = enumerate(passage.span for passage in evidence.passages)
    return {number for number, (a, b) in spans if any(a <= place < b for place in places)}


def _requirements(advert: Advert) -> dict[int, Requirement]:
    """Those that a CV can show, by the ask's number."""
    wishes = [is_nice for _, _, is_nice, items, _ in advert.phrases for _ in items]
    return {
        n: Requirement(id=f"r{n}", text=ask.text, must=not wish, dimension=dimension_of(ask.text))
        for n, (ask, wish) in enumerate(zip(examples_in(advert), wishes, strict=False))
        if ask.kind in ("skill", "experience", "degree", "licence", "way_of_working")
    }


def _title(advert: Advert) -> str:
    return advert.text.partition("\n")[0]


@cache
def _maker(title: str) -> NeedMaker:
    return NeedMaker(TermMaker(load_vocabulary(), "en"), Rubric(title=title, requirements=[]))
