"""Judges a skill or a credential: is it claimed, as the candidate's own, and still held?"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from shortlist.matching.credentials import by_its_dates
from shortlist.matching.evidence import Evidence
from shortlist.matching.excerpts import Excerpt, Excerpts
from shortlist.matching.finding import Finding
from shortlist.matching.levels import Level
from shortlist.matching.options import Option
from shortlist.matching.showing import calibration
from shortlist.matching.showing.chances import Chances, judge_lines
from shortlist.matching.terms import Term
from shortlist.text import vectors
from shortlist.text.words import keys

MOST_READ, LEAST_PROMISE = 6, 0.1
MET = 0.5  # The calibrated chance from which a requirement is met.
LIKELY = 0.5  # The chance from which a line is taken to say a thing.


@dataclass(frozen=True)
class Reading:
    excerpt: Excerpt
    chances: Chances
    remark: str | None = None  # Why code overruled the judge.


@dataclass(eq=False)
class Skill:
    text: str
    options: list[Option]  # The words that lead to the passages worth reading.
    level: Level
    is_credential: bool = False
    in_employers: bool = False  # "Hospital experience" is shown by working at one.

    @cached_property
    def terms(self) -> list[Term]:
        return list(dict.fromkeys(term for option in self.options for term in option))

    @cached_property
    def asked(self) -> str:
        """What the judge is asked. It knows few abbreviations, so they are spelt out."""
        text = self.text
        for term in self.terms:
            if term.in_full and not keys(term.in_full) <= keys(text):
                text = text.replace(term.text, f"{term.text} ({term.in_full})", 1)
        return text

    @cached_property
    def wording(self) -> str:
        return " ".join(dict.fromkeys(f"{t.text} {t.in_full or ''}".strip() for t in self.terms))

    @cached_property
    def _meaning(self) -> vectors.Vectors:
        meaning: vectors.Vectors = vectors.static([self.wording or self.asked])[0]
        return meaning

    def excerpts(self, evidence: Evidence) -> Excerpts:
        return Excerpts(self.options, self._meaning, evidence, in_employers=self.in_employers)

    def read(self, excerpts: Iterable[Excerpt], evidence: Evidence) -> list[Reading]:
        """The likeliest to show it first."""
        excerpts = list(excerpts)
        judged = judge_lines(self.asked, (excerpt.line for excerpt in excerpts))
        readings = (
            self._checked(Reading(*pair), evidence) for pair in zip(excerpts, judged, strict=True)
        )
        return sorted(readings, key=lambda reading: -reading.chances.shows)

    def readings(self, evidence: Evidence) -> list[Reading]:
        return self.read(self.excerpts(evidence).likeliest(MOST_READ, LEAST_PROMISE), evidence)

    def judge(self, evidence: Evidence) -> Finding:
        return self.weigh(self.readings(evidence), evidence)

    def weigh(self, readings: list[Reading], evidence: Evidence) -> Finding:
        chance = calibration.chance("skill", signs_of(readings))
        if lapsed := self._lapsed(readings):
            return Finding("not_met", str(lapsed.remark), [lapsed.excerpt.span], settled=True)
        if chance >= MET and readings:
            return self._met(readings, chance, evidence)
        return _short_of(readings, chance)

    def _checked(self, reading: Reading, evidence: Evidence) -> Reading:
        """What is exact outranks the judge."""
        excerpt, chances = reading.excerpt, reading.chances
        if chances.unrelated > LIKELY:
            return reading
        if self.is_credential and (dated := by_its_dates(excerpt, evidence)):
            return Reading(excerpt, chances.as_only(dated.says), dated.remark)
        beside = " ".join(map(evidence.beside, excerpt.mentions.values())) or excerpt.line.text
        if chances.shows + chances.partly > LIKELY:
            if self.level.is_missed_by(beside):
                remark = "The CV shows a lower level than was asked."
                return Reading(excerpt, chances.as_only("partly"), remark)
            if excerpt.line.place == "list" and self.level.is_unsaid_in(beside):
                remark = "It is listed, but with no sign of the level that was asked."
                return Reading(excerpt, chances.as_only("partly"), remark)
        return reading

    def _lapsed(self, readings: list[Reading]) -> Reading | None:
        """An expired licence outweighs an old job's title, but not another that is listed."""
        if any(r.excerpt.line.place == "licence" and r.chances.shows > LIKELY for r in readings):
            return None
        return next((r for r in readings if r.remark and r.chances.denies > LIKELY), None)

    def _met(self, readings: list[Reading], chance: float, evidence: Evidence) -> Finding:
        """Of the lines that surely show it, one under a recent job is the best quote."""

        def strength(reading: Reading) -> float:
            job = evidence.passages[reading.excerpt.passage].job
            if self.is_credential:
                return 1
            return 0.2 if job is None else 0.6 + 0.4 * evidence.freshness(job)

        surest = readings[0].chances.shows
        chosen = max((r for r in readings if r.chances.shows >= 0.85 * surest), key=strength)
        passage = evidence.passages[chosen.excerpt.passage]
        if self.is_credential:
            reason = "The CV shows it as held."
        elif passage.job is not None:
            title = evidence.parsed.jobs[passage.job].title
            reason = f"Shown in the job as {title}." if title else "Shown in a job."
        elif chosen.excerpt.line.place == "list":
            reason = "Listed, but not shown in a job."
        else:
            reason = "Stated in the CV, outside any job."
        in_job = passage.job is not None
        spans = [chosen.excerpt.span]
        return Finding("met", reason, spans, strength(chosen), in_job=in_job, confidence=chance)


def signs_of(readings: list[Reading]) -> list[float]:
    """What the calibration weighs."""
    shows = [reading.chances.shows for reading in readings] + [0, 0]
    return [
        calibration.log_odds(shows[0]),
        shows[1],
        max((reading.chances.partly for reading in readings), default=0),
        readings[0].excerpt.coverage if readings else 0,
    ]


def _short_of(readings: list[Reading], chance: float) -> Finding:
    """A denial outweighs a part, which outweighs a hope or someone else's work."""
    confidence = 1 - chance
    for reading in readings:
        if reading.chances.denies > LIKELY:
            reason, spans = "The CV says that the candidate lacks it.", [reading.excerpt.span]
            sure = min(confidence, reading.chances.denies)
            return Finding("not_met", reason, spans, settled=True, confidence=sure)
    nearest = max(readings, key=lambda r: r.chances.shows + r.chances.partly, default=None)
    if nearest and nearest.chances.shows + nearest.chances.partly > LIKELY:
        reason = nearest.remark or "The CV shows only part of this, or something near it."
        spans = [nearest.excerpt.span]
        return Finding("partial", reason, spans, chance / MET, confidence=confidence)
    for reading in readings:
        hopes, others = reading.chances.hopes, reading.chances.others
        if hopes + others > LIKELY:
            reason = f"Mentioned only as {'a hope or plan' if hopes > others else _OTHERS}."
            spans = [reading.excerpt.span]
            return Finding("not_stated", reason, spans, settled=True, confidence=confidence)
    return Finding("not_stated", "No line of the CV shows it.", confidence=confidence)


_OTHERS = "other people's work"
