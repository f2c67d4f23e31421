"""Judges a skill or a credential, by weighing the CV's words with the judge's reading of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from shortlist.matching.by_words import ByWords
from shortlist.matching.evidence import Evidence
from shortlist.matching.excerpts import Excerpt, Excerpts
from shortlist.matching.expiry import by_its_dates
from shortlist.matching.finding import NOT_STATED, Finding, best
from shortlist.matching.options import Option
from shortlist.matching.showing import calibration
from shortlist.matching.showing.chances import Chances, judge_lines
from shortlist.matching.terms import Term
from shortlist.profiles.model import Span
from shortlist.text import vectors
from shortlist.text.words import keys

# How many lines the judge reads at most, and how much each must promise.
SEARCH, GLANCE = (6, 0.1), (2, 0.2)
# The calibrated chance from which a requirement is met. A candidate who names the very thing gets
# the benefit of the doubt, with the verdict marked as unsure.
MET, NAMED = 0.55, 0.4
LIKELY = 0.5  # The chance from which a line is taken to say a thing.
DOUBT = 0.2  # Below this chance, the judge is taken to rule a thing out.
VETO, SLIGHT = 0.65, 0.75  # The chances that outrank a line's words: disowned, or only in part.


@dataclass(frozen=True)
class Reading:
    excerpt: Excerpt
    chances: Chances
    remark: str | None = None  # Why code overruled the judge.


@dataclass(frozen=True)
class Grounds:
    """All that is weighed for one verdict."""

    by_words: Finding
    readings: list[Reading]  # The likeliest to show it first.
    of_quote: Chances | None  # What the judge makes of the line that the words point to.
    coverage: float  # The share of the requirement's words that stand anywhere in the CV.
    is_credential: bool

    @property
    def words_hold(self) -> bool:
        """Whether it is met by its words, and the judge hears no denial, hope or mere brush."""
        said = self.of_quote
        is_vetoed = said and (said.disowns > VETO or said.partly > SLIGHT)
        return self.by_words.status == "met" and not is_vetoed

    @property
    def question(self) -> calibration.Question:
        return "named" if self.words_hold else "meant"

    @property
    def signs(self) -> list[float]:
        """What the calibration weighs."""
        surest = self.readings[0] if self.readings else None
        shows = calibration.log_odds(surest.chances.shows if surest else 0)
        partly = max((reading.chances.partly for reading in self.readings), default=0)
        if self.words_hold:
            return [shows, partly, self.is_credential]
        is_title = bool(surest and surest.excerpt.line.place == "title")
        own_coverage = surest.excerpt.coverage if surest else 0
        return [shows, partly, self.coverage, own_coverage, is_title, self.by_words.settled]


@dataclass(eq=False)
class Skill:
    text: str
    words: ByWords

    @property
    def options(self) -> list[Option]:
        return self.words.options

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
        return Excerpts(self.words, self._meaning, evidence)

    def read(self, excerpts: Iterable[Excerpt], evidence: Evidence) -> list[Reading]:
        """The likeliest to show it first."""
        unclaimed = self.words.unclaimed(evidence)
        excerpts = [
            excerpt
            for excerpt in excerpts
            if excerpt.passage not in unclaimed
            and (excerpt.mentions or self.words.is_claimed_whole(excerpt.line.text))
        ]
        judged = judge_lines(self.asked, (excerpt.line for excerpt in excerpts))
        readings = (
            self._checked(Reading(*pair), evidence) for pair in zip(excerpts, judged, strict=True)
        )
        return sorted(readings, key=lambda reading: -reading.chances.shows)

    def grounds(self, evidence: Evidence) -> Grounds:
        by_words, excerpts = self.words.judge(evidence), self.excerpts(evidence)
        quoted = [excerpts.at(evidence.number_at(span)) for span in by_words.spans[:1]]
        is_worth_a_search = by_words.status != "met" and evidence.is_near_the_job
        others = excerpts.likeliest(*(SEARCH if is_worth_a_search else GLANCE))
        chosen = {excerpt.passage: excerpt for excerpt in [*quoted, *others]}
        of_quote = next(iter(judge_lines(self.asked, (one.line for one in quoted))), None)
        readings = self.read(chosen.values(), evidence)
        return Grounds(by_words, readings, of_quote, excerpts.anywhere, bool(self.words.credential))

    def judge(self, evidence: Evidence) -> Finding:
        grounds = self.grounds(evidence)
        by_words, chance = grounds.by_words, calibration.chance(grounds.question, grounds.signs)
        if by_words.status == "not_met":
            return by_words
        if grounds.words_hold and chance >= NAMED and not self._lacks_level(by_words, evidence):
            return replace(by_words, confidence=chance)
        if chance >= MET and (shown := self._held(grounds.readings, evidence)):
            return self._met(shown, chance, evidence)
        confidence = max(1 - chance, 0.5)
        if by_words.status == "met":
            by_words = _overruled(by_words, grounds.of_quote)
        found = _short_of(grounds.readings, chance)
        found = by_words if by_words.settled and not found.spans else best(found, by_words)
        return replace(found, confidence=min(confidence, found.confidence))

    def _held(self, readings: list[Reading], evidence: Evidence) -> list[Reading]:
        """Those that may show it. Using a product is not holding its certificate."""
        credential = self.words.credential
        return [
            reading
            for reading in readings
            if reading.chances.shows > DOUBT
            and (
                not credential
                or any(credential.is_held(m, evidence) for m in reading.excerpt.mentions.values())
            )
        ]

    def _lacks_level(self, found: Finding, evidence: Evidence) -> bool:
        """A bare "Excel" does not meet "advanced Excel"."""
        number = evidence.number_at(found.spans[0])
        return self._is_bare(self.excerpts(evidence).at(number), evidence)

    def _is_bare(self, excerpt: Excerpt, evidence: Evidence) -> bool:
        is_list = evidence.sentence(excerpt.passage).is_list
        return is_list and self.words.level.is_unsaid_in(_beside(excerpt, evidence))

    def _checked(self, reading: Reading, evidence: Evidence) -> Reading:
        """What is exact outranks the judge."""
        excerpt, chances = reading.excerpt, reading.chances
        if self.words.credential and (dated := by_its_dates(excerpt, evidence)):
            return Reading(excerpt, chances.as_only(dated.says), dated.remark)
        if chances.shows + chances.partly <= LIKELY:
            return reading
        if self.words.level.is_missed_by(_beside(excerpt, evidence)):
            remark = "The CV shows a lower level than was asked."
            return Reading(excerpt, chances.as_only("partly"), remark)
        if self._is_bare(excerpt, evidence):
            remark = "It is listed, but with no sign of the level that was asked."
            return Reading(excerpt, chances.as_only("partly"), remark)
        return reading

    def _met(self, readings: list[Reading], chance: float, evidence: Evidence) -> Finding:
        """Of the lines that surely show it, one under a recent job is the best quote."""

        def strength(reading: Reading) -> float:
            job = evidence.passages[reading.excerpt.passage].job
            return 1 if self.words.credential else evidence.strength_in(job)

        surest = readings[0].chances.shows
        chosen = max((r for r in readings if r.chances.shows >= 0.85 * surest), key=strength)
        number, spans = chosen.excerpt.passage, [chosen.excerpt.span]
        in_job = evidence.passages[number].job is not None
        reason = evidence.where(number)
        return Finding("met", reason, spans, strength(chosen), in_job=in_job, confidence=chance)


def _beside(excerpt: Excerpt, evidence: Evidence) -> str:
    """The words that describe the thing itself, and not its neighbours in a list."""
    return " ".join(map(evidence.beside, excerpt.mentions.values())) or excerpt.line.text


def _overruled(by_words: Finding, said: Chances | None) -> Finding:
    """The words are there, but the line is not taken to show the thing."""
    if said and said.denies + said.hopes > VETO:
        return _disowned(said, by_words.spans)
    is_theirs = said and said.others > LIKELY
    reason = f"It is named, but perhaps {'as the work of others' if is_theirs else 'not as asked'}."
    return Finding("partial", reason, by_words.spans, 0.5)


def _disowned(said: Chances, spans: list[Span]) -> Finding:
    if said.denies > max(said.hopes, said.others):
        reason = "The CV says that the candidate lacks it."
        return Finding("not_met", reason, spans, settled=True, confidence=said.disowns)
    what = "a hope or plan" if said.hopes > said.others else "other people's work"
    return Finding("not_stated", f"Mentioned only as {what}.", spans, settled=True)


def _short_of(readings: list[Reading], chance: float) -> Finding:
    nearest = max(readings, key=lambda r: r.chances.shows + r.chances.partly, default=None)
    if nearest and nearest.chances.shows + nearest.chances.partly > LIKELY:
        reason = nearest.remark or "The CV shows only part of this, or something near it."
        return Finding("partial", reason, [nearest.excerpt.span], min(1, chance / MET))
    for reading in readings:
        if reading.chances.disowns > VETO and reading.excerpt.coverage > LIKELY:
            return _disowned(reading.chances, [reading.excerpt.span])
    return NOT_STATED
