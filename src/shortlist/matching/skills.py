"""Judges a skill or a credential: is it claimed, as the candidate's own, and still held?"""

from dataclasses import dataclass

from shortlist.matching import cues
from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.finding import NOT_STATED, Finding, best
from shortlist.matching.model import Status
from shortlist.matching.options import Option
from shortlist.matching.stance import Context, Listener, Stance
from shortlist.matching.terms import Term
from shortlist.profiles.periods import is_past

# A term's worth by where it stands, beside the sentence that names the requirement's main term.
SAME_SENTENCE, SAME_JOB, ELSEWHERE = 1.0, 0.6, 0.3
OTHER_TRADE = 0.2  # In a job with a title less like the posting than this, words may mislead.
MET_SHARE, PARTIAL_SHARE = 0.7, 0.5


@dataclass(eq=False)
class Skill:
    options: list[Option]
    listener: Listener
    # For a licence or certificate, the words that show that a credential is meant.
    credential: Term | None = None
    in_employers: bool = False  # "Hospital experience" is shown by working at one.

    @property
    def is_plain(self) -> bool:
        """Whether ordinary words could describe it, as they cannot a product or a licence."""
        named = (any(term.proper for term in option) for option in self.options)
        return bool(self.options) and not self.credential and not any(named)

    @property
    def wording(self) -> str:
        return " ".join(dict.fromkeys(term.text for option in self.options for term in option))

    def judge(self, evidence: Evidence) -> Finding:
        found = (_Reading(self, evidence).judge(option) for option in self.options)
        return best(NOT_STATED, *found)

    def stances(self, term: Term, evidence: Evidence) -> list[tuple[Mention, Stance]]:
        return [
            (mention, self._stance(term, mention, evidence))
            for mention in evidence.mentions(term)
            if self.in_employers or not mention.in_employer
        ]

    def _stance(self, term: Term, mention: Mention, evidence: Evidence) -> Stance:
        passage = evidence.passages[mention.passage]
        text = evidence.sentence(mention.passage).text
        said = Context(text, *(offset - passage.span[0] for offset in mention.span))
        stance = self.listener.stance(said, is_heading=passage.heads_job)
        if stance not in (Stance.CLAIMED, Stance.SLIGHT):
            return stance
        if licence := evidence.licence_at(mention.span):
            if licence.state == "pending":
                return Stance.HOPED
            expired = licence.expires and is_past(licence.expires, evidence.as_of)
            said_so = not licence.expires and said.has_lapsed
            return Stance.LAPSED if licence.state == "lapsed" or expired or said_so else stance
        if self.credential and said.has_lapsed:
            return Stance.LAPSED
        if passage.section == "objective" and not cues.CLAIMS.search(text.lower()):
            return Stance.HOPED
        if passage.job is None or term.transferable:
            return stance
        title = evidence.parsed.jobs[passage.job].title or ""
        if not passage.heads_job and self.listener.deals_in(said, title) and not said.is_used:
            return Stance.OTHERS
        if evidence.job_likeness.get(passage.job, 1) < OTHER_TRADE:
            one_word = mention.first == mention.last and not text[slice(*said.span)].isupper()
            if not (said.is_used and term.proper) and (one_word or not mention.literal):
                return Stance.DOUBTFUL
        return stance


class _Reading:
    def __init__(self, skill: Skill, evidence: Evidence) -> None:
        self.skill, self.evidence = skill, evidence

    def judge(self, option: Option) -> Finding:
        evidence = self.evidence
        main = max(option, key=lambda term: (term.proper, term.weight))
        total = sum(term.weight for term in option)
        present = sum(term.weight for term in option if evidence.mentions(term))
        if not (evidence.mentions(main) or present >= PARTIAL_SHARE * total):
            return NOT_STATED
        heard = {term: self.skill.stances(term, evidence) for term in option}
        claims = {
            term: {m.passage: m for m, stance in reversed(pairs) if stance is Stance.CLAIMED}
            for term, pairs in heard.items()
        }
        others = [term for term in option if term is not main]
        numbers = sorted({number for found in claims.values() for number in found})
        found = best(NOT_STATED, *(self._at(n, option, main, claims) for n in numbers))
        lapsed = [m for m, stance in heard[main] if stance is Stance.LAPSED]
        if lapsed and self._means_it(lapsed[0], others) and self._voids(main, claims[main]):
            return self._finding("not_met", "The CV shows it as expired.", lapsed[0])
        if found.status == "met":
            return found
        for mention, stance in heard[main]:
            if stance is not Stance.CLAIMED and self._means_it(mention, others):
                found = self._unclaimed(mention, stance, found)
        return found

    def _at(
        self, number: int, option: Option, main: Term, claims: dict[Term, dict[int, Mention]]
    ) -> Finding:
        """What one sentence shows, helped by the job that it describes."""
        evidence = self.evidence
        here = max((t for t in option if number in claims[t]), key=lambda t: (t is main, t.weight))
        mention = claims[here][number]
        worth = {term: self._worth(claims[term], mention) for term in option}
        share = sum(t.weight * worth[t] for t in option) / sum(t.weight for t in option)
        names = [term for term in option if term.proper]
        spans = [evidence.around(mention)]
        if names and not self.skill.credential:
            complete = all(worth[name] for name in names)
            spans += [evidence.around(min(claims[name].values(), key=lambda m: m.span))
                      for name in names if 0 < worth[name] and number not in claims[name]]  # fmt: skip
        else:
            complete = share >= MET_SHARE and all(worth[name] == SAME_SENTENCE for name in names)
        job = evidence.passages[number].job
        strength = share * (0.2 if job is None else 0.6 + 0.4 * evidence.freshness(job))
        if complete and here is main:
            if not self.skill.credential:
                return Finding("met", self._where(number), spans, strength)
            if self._is_held(mention):
                return Finding("met", "The CV shows it as held.", spans, 1)
            reason = "The CV mentions it, but not a licence or certificate in it."
            return Finding("partial", reason, spans, strength)
        if share >= PARTIAL_SHARE and (not names or any(map(worth.get, names))):
            lacking = ", ".join(term.text for term in option if worth[term] < SAME_SENTENCE)
            return Finding("partial", f"Part is shown, but not: {lacking}.", spans, strength)
        return NOT_STATED

    def _worth(self, claims: dict[int, Mention], beside: Mention) -> float:
        evidence, number = self.evidence, beside.passage
        if number in claims:
            sentence = evidence.sentence(number)
            apart = sentence.words[claims[number].first].item != sentence.words[beside.first].item
            listed = evidence.passages[number].job is None and not self.skill.credential
            return ELSEWHERE if sentence.is_list and apart and listed else SAME_SENTENCE
        job = evidence.passages[number].job
        if job is not None and any(evidence.passages[other].job == job for other in claims):
            return SAME_JOB
        return ELSEWHERE if claims else 0

    def _is_held(self, mention: Mention) -> bool:
        """Using AWS is not an AWS certificate."""
        evidence, credential = self.evidence, self.skill.credential
        assert credential
        if evidence.passages[mention.passage].section in ("licences", "education"):
            return True
        said = evidence.sentence(mention.passage)
        return bool(evidence.licence_at(mention.span)) or any(
            other.passage == mention.passage
            and abs(other.first - mention.first) <= 5
            and not (
                said.in_list and 0 < said.words[other.first].item != said.words[mention.first].item
            )
            for other in evidence.mentions(credential)
        )

    def _voids(self, main: Term, claims: dict[int, Mention]) -> bool:
        """Whether an expired credential outweighs the other mentions, such as an old job title."""
        evidence = self.evidence
        if any(evidence.licence_at(m.span) and evidence.passages[n].section != "header"
               and evidence.passages[n].job is None for n, m in claims.items()):  # fmt: skip
            return False
        return bool(self.skill.credential) or not claims

    def _means_it(self, mention: Mention, others: list[Term]) -> bool:
        """Whether a sentence that names the main term is about this requirement at all."""
        needed = [term for term in others if term.proper or term.weight > 1.5]
        return all(
            any(m.passage == mention.passage for m in self.evidence.mentions(t)) for t in needed
        )

    def _unclaimed(self, mention: Mention, stance: Stance, so_far: Finding) -> Finding:
        if stance is Stance.DENIED:
            return self._finding("not_met", "The CV says that the candidate lacks it.", mention)
        if so_far.status != "not_stated":
            return so_far
        if stance is Stance.SLIGHT:
            return self._finding("partial", "The CV claims only the basics.", mention)
        if stance is Stance.DOUBTFUL:
            reason = "Mentioned only in a very different job, perhaps in another sense."
            spans = [self.evidence.around(mention)]
            plain = Finding("met", self._where(mention.passage), spans, 0.6)
            return Finding("partial", reason, spans, unless_doubted=plain)
        if stance is Stance.HOPED:
            return self._finding("not_stated", "Mentioned only as a hope or plan.", mention)
        return self._finding("not_stated", "Mentioned only as other people's work.", mention)

    def _finding(self, status: Status, reason: str, mention: Mention) -> Finding:
        return Finding(status, reason, [self.evidence.around(mention)], settled=True)

    def _where(self, number: int) -> str:
        passage = self.evidence.passages[number]
        if passage.job is not None:
            title = self.evidence.parsed.jobs[passage.job].title
            return f"Shown in the job as {title}." if title else "Shown in a job."
        if passage.section in ("skills", "languages"):
            return "Listed, but not shown in a job."
        return "Stated in the CV, outside any job."
