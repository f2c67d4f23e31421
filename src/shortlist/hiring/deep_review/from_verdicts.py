"""Rounds 2 and 3 with no model: what the verdicts and the knowledge base say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from shortlist.hiring.deep_review.model import Claim, Findings, Recommendation
from shortlist.hiring.knowledge.library import CLOSE, Library
from shortlist.hiring.knowledge.model import Citation
from shortlist.hiring.pipeline.dossier import AssessmentView
from shortlist.matching.model import Source, Verdict
from shortlist.postings.kinds import is_soft_trait
from shortlist.postings.model import Requirement
from shortlist.postings.protected import protected_words
from shortlist.postings.years import years_asked
from shortlist.text.negation import spelt_out
from shortlist.wording import FLAGS, STATUSES

MOST_STRENGTHS, MOST_IMPROVEMENTS, MOST_QUESTIONS = 5, 5, 4  # The last, of each of three sources.
_WOULD_HELP = {
    "not_stated": "The CV is silent on this, so ask. A concrete example",
    "partial": "The CV shows part of this. An example of the rest",
    "not_met": "The CV shows otherwise. Work that it leaves out, or newer,",
}
_ON_WORK = (
    "Take us through one case of this. What did you decide yourself, and what went wrong?",
    "What was the hardest problem that you met in this, and how did you solve it?",
    "Which methods or tools did you use for this, and why those?",
    "How did you check that this was done correctly?",
)
_ON_FIGURE = "How was this figure measured, and what was your own part in it?"
_ON_LIST = "Your CV only names this. When did you last use it, and what for?"
_ON_GAP = {
    "not_stated": "Your CV does not mention this. Have you done it? If so, give a recent example.",
    "partial": "This shows part of what the job needs. How much of the rest have you done?",
    "not_met": "The job needs more than this shows. How would you close the gap?",
}
_FIGURE = re.compile(r"\d ?%|[$£€]\d|\bfrom (?!(?:19|20)\d\d)\d.{0,25} to \d")
_WARNS = re.compile(r"(?i)\b(?:never|not(?: to)? ask|avoid|unlawful|illegal|forbidden|banned)")
_ASKS = re.compile(r"\?|^(?:ask|describe|explain|tell (?:me|us)|walk|talk|give an example)\b", re.I)


@dataclass(frozen=True)
class Judged:
    asked: Requirement
    verdict: Verdict
    guidance: list[Citation]

    def claim(self, text: str, citation: Citation | None = None) -> Claim:
        """With `not_stated`, the verdict's quote is only related work."""
        shown = [] if self.verdict.status == "not_stated" else self._fullest
        return Claim(
            text=text,
            requirement=self.asked.text,
            quotes=[quote for quote, _ in shown],
            sources=[source for _, source in shown],
            citation=citation,
        )

    @property
    def _fullest(self) -> list[tuple[str, Source]]:
        pairs = list(zip(self.verdict.quotes, self.verdict.sources, strict=True))
        if self.verdict.status != "met" or years_asked(self.asked.text):
            return pairs[:3]
        return sorted(pairs, key=lambda pair: (_is_list(pair[0]), -len(pair[0])))[:1]

    @property
    def quote(self) -> str:
        return self._fullest[0][0]

    @property
    def advice(self) -> Citation | None:
        return next((one for one in self.guidance if not _ASKS.search(one.text)), None)

    @property
    def question(self) -> Citation | None:
        asked = (one for one in self.guidance if one.kind == "guide" and _ASKS.search(one.text))
        return next((one for one in asked if not _is_forbidden(one)), None)


def _is_forbidden(question: Citation) -> bool:
    """Guides list the questions that must not be asked, too."""
    around = f"{question.title} {question.heading} {question.text.partition(':')[0][:30]}"
    return bool(_WARNS.search(spelt_out(around)) or protected_words(question.text))


def judged_items(assessment: AssessmentView, library: Library) -> list[Judged]:
    """Must-haves first, and then by weight. No line of a CV settles a soft trait."""
    pairs = zip(assessment.requirements, assessment.verdicts, strict=True)
    items = [
        Judged(asked, verdict, library.find(asked.text, least=CLOSE, limit=50))
        for asked, verdict in pairs
        if asked.counts(verdict.status)
        and (verdict.status == "met" or not is_soft_trait(asked.text))
    ]
    return sorted(items, key=lambda item: (not item.asked.must, -item.verdict.possible))


def round_two(items: list[Judged], findings: Findings) -> None:
    met = [item for item in items if item.verdict.status == "met"]
    unmet = [item for item in items if item.verdict.status != "met"]
    findings.strengths = [item.claim(item.verdict.reason) for item in met[:MOST_STRENGTHS]]
    findings.gaps = [
        item.claim(f"{_kind(item)}, {STATUSES[item.verdict.status]}. {item.verdict.reason}")
        for item in unmet
    ]
    scored = [item for item in unmet + _thin(met) if not item.asked.assumed]
    findings.improvements = list(map(_improvement, scored[:MOST_IMPROVEMENTS]))


def round_three(assessment: AssessmentView, items: list[Judged], findings: Findings) -> None:
    findings.recommendation = _recommendation(assessment, items)
    findings.questions = questions(items)


def _kind(item: Judged) -> str:
    return "Must-have" if item.asked.must else "Nice-to-have"


def _thin(met: list[Judged]) -> list[Judged]:
    return [item for item in met if _is_technical(item) and _is_list(item.quote)]


def _improvement(item: Judged) -> Claim:
    help = _WOULD_HELP.get(item.verdict.status, "The CV only names this. An example from a job")
    room = item.verdict.possible - item.verdict.points
    text = f"{help} could add up to {room:.1f} points."
    return Claim(text=text, requirement=item.asked.text, citation=item.advice)


def _recommendation(assessment: AssessmentView, items: list[Judged]) -> Recommendation:
    """It follows the advice. Silence is a reason to ask, and the reasons say so."""
    missing = [item for item in items if item.asked.id in assessment.missing]
    met, needed = assessment.must_haves_met, assessment.must_haves
    lead = f"Meets {met} of {needed} must-haves" if needed else "The rubric has no must-have"
    reasons = [Claim(text=f"{lead}, with a score of {assessment.score:.1f}.")]
    for item in missing:
        shown = item.verdict.status == "not_met"
        text = item.verdict.reason if shown else "Not shown in full. Ask before you decide."
        reasons.append(item.claim(text))
    if assessment.advice == "unlikely":
        if all(item.verdict.status != "not_met" for item in missing):
            reasons[0].text += " That rests on what the CV leaves unsaid, and not on what it says."
    else:
        best = [item for item in items if item.verdict.status == "met"][:2]
        reasons += [item.claim("Met.") for item in best]
    if flags := " and ".join(FLAGS[flag] for flag in assessment.flags):
        reasons.append(Claim(text=f"Look at the flagged text first: {flags}."))
    if assessment.warnings:
        reasons.append(Claim(text="The CV may have been misread. Check it against the file."))
    side = "against" if assessment.advice == "unlikely" else "for"
    return Recommendation.model_validate({"side": side, "reasons": reasons})


def questions(items: list[Judged]) -> list[Claim]:
    """On their own work, on what is unproven, and from the guides."""
    unmet = [item for item in items if item.verdict.status != "met" and _is_technical(item)]
    guided = {
        one.url: Claim(text=one.text, requirement=item.asked.text, citation=one)
        for item in items
        if (one := item.question)
    }
    return [
        *list(_on_own_work(items))[:MOST_QUESTIONS],
        *(item.claim(_ON_GAP[item.verdict.status]) for item in unmet[:MOST_QUESTIONS]),
        *list(guided.values())[:MOST_QUESTIONS],
    ]


def _on_own_work(items: list[Judged]) -> Iterator[Claim]:
    wordings, seen = cycle(_ON_WORK), set[str]()
    for item in sorted(items, key=lambda item: item.asked.dimension == "ways_of_working"):
        if item.verdict.status != "met" or not _is_technical(item):
            continue
        quote = item.quote
        if _is_list(quote):
            yield item.claim(_ON_LIST)
        elif quote not in seen:
            first_figure = _FIGURE.search(quote) and not any(map(_FIGURE.search, seen))
            yield item.claim(_ON_FIGURE if first_figure else next(wordings))
            seen.add(quote)


def _is_technical(item: Judged) -> bool:
    """A degree, a licence or a number of years is checked, and not discussed."""
    asked, verdict = item.asked, item.verdict
    if asked.dimension == "education" or is_soft_trait(asked.text):
        return False
    is_their_own = any(source.kind != "correction" for source in verdict.sources)
    return not years_asked(asked.text) and (verdict.status != "met" or is_their_own)


def _is_list(quote: str) -> bool:
    parts = re.split(r"[,;|•·]", quote)
    return len(quote.split()) <= 2 or (len(parts) > 2 and len(quote.split()) < 3 * len(parts))
