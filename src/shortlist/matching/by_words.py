"""What a CV claims in the requirement's own words, or in the vocabulary's for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from shortlist.matching.claims import Claim
from shortlist.matching.credentials import Credential
from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.finding import NOT_STATED, Finding, best
from shortlist.matching.levels import Level
from shortlist.matching.model import Status
from shortlist.matching.options import Option
from shortlist.matching.stance import Context, Listener, Stance
from shortlist.matching.terms import Term

# A term's worth by where it stands, beside the sentence that names the requirement's main term.
SAME_SENTENCE, SAME_JOB, ELSEWHERE = 1.0, 0.5, 0.2
REACH = 8  # Words further apart than this only share a sentence by chance.
MET_SHARE, PARTIAL_SHARE = 0.7, 0.55
EXPIRED = "The CV shows it as expired."


@dataclass(eq=False)
class ByWords:
    options: list[Option]
    listener: Listener
    level: Level
    credential: Credential | None = None
    in_employers: bool = False  # "Hospital experience" is shown by working at one.
    is_one_credential: bool = False  # Its options only spell it in other ways.

    @property
    def is_plain(self) -> bool:
        """Whether ordinary words could describe it, as they cannot a product or a licence."""
        terms = [part for option in self.options for term in option for part in (term, *term.parts)]
        return bool(terms) and not self.credential and not any(term.proper for term in terms)

    @property
    def wording(self) -> str:
        return " ".join(dict.fromkeys(term.text for option in self.options for term in option))

    def judge(self, evidence: Evidence) -> Finding:
        found = [_Reading(self, evidence).judge(option) for option in self.options]
        surest = best(NOT_STATED, *found)
        lapsed = next((one for one in found if one.reason == EXPIRED), None)
        # "CPA, expired" outweighs "Certified Public Accountant" in a summary.
        sections = (evidence.passages[evidence.number_at(span)].section for span in surest.spans)
        is_listed = surest.status == "met" and "licences" in sections
        return lapsed if lapsed and self.is_one_credential and not is_listed else surest

    def proofs(self, evidence: Evidence) -> Iterator[Mention]:
        """Each mention that meets it."""
        reading = _Reading(self, evidence)
        for option in self.options:
            yield from (
                mention for mention, found in reading.shown(option) if found.status == "met"
            )

    def jobs_showing(self, evidence: Evidence) -> dict[int, Mention]:
        found: dict[int, Mention] = {}
        for mention in self.proofs(evidence):
            if (job := evidence.passages[mention.passage].job) is not None:
                found.setdefault(job, mention)
        return found

    def unclaimed(self, evidence: Evidence) -> set[int]:
        """The passages that name it only as denied, hoped for, lapsed or someone else's."""
        heard = [one for option in self.options for one in self.stances(_main(option), evidence)]
        own = (Stance.CLAIMED, Stance.DOUBTFUL) if evidence.is_near_the_job else (Stance.CLAIMED,)
        return {m.passage for m, _ in heard} - {m.passage for m, stance in heard if stance in own}

    def is_claimed_whole(self, text: str) -> bool:
        """Where no one word is the mention, a line is heard from its first word and its end."""
        places = (0, len(text.partition(" ")[0])), (len(text), len(text))
        heard = (self.listener.stance(Context(text, *at), is_heading=False) for at in places)
        return all(stance is Stance.CLAIMED for stance in heard)

    def claims(self, term: Term, evidence: Evidence) -> list[Mention]:
        return [m for m, stance in self.stances(term, evidence) if stance is Stance.CLAIMED]

    def stances(self, term: Term, evidence: Evidence) -> list[tuple[Mention, Stance]]:
        if (self, term) not in evidence.heard:
            claims = (Claim(term, m, evidence, self.listener) for m in evidence.mentions(term))
            evidence.heard[self, term] = [
                (claim.mention, claim.stance(of_credential=bool(self.credential)))
                for claim in claims
                if self.in_employers or not claim.mention.in_employer
            ]
        return evidence.heard[self, term]


class _Reading:
    def __init__(self, skill: ByWords, evidence: Evidence) -> None:
        self.skill, self.evidence = skill, evidence

    def judge(self, option: Option) -> Finding:
        main, others = _main(option), [term for term in option if term is not _main(option)]
        shown = list(self.shown(option))
        found = best(NOT_STATED, *(finding for _, finding in shown))
        heard = self.skill.stances(main, self.evidence)
        about_it = [(m, stance) for m, stance in heard if self._means_it(m, others)]
        lapsed = [m for m, stance in about_it if stance is Stance.LAPSED]
        if lapsed and self._voids([m for m, finding in shown if finding.status == "met"]):
            return self._finding("not_met", EXPIRED, lapsed[0])
        if found.status != "met":
            for mention, stance in about_it:
                if stance is not Stance.CLAIMED:
                    found = self._unclaimed(mention, stance, found)
        return found

    def shown(self, option: Option) -> Iterator[tuple[Mention, Finding]]:
        """What each sentence that claims the main term shows, helped by the job around it."""
        main = _main(option)
        if not self.evidence.mentions(main):
            return
        claims = {term: self.skill.claims(term, self.evidence) for term in option}
        for mention in claims[main]:
            yield mention, self._at(mention, claims)

    def _at(self, mention: Mention, claims: dict[Term, list[Mention]]) -> Finding:
        evidence = self.evidence
        worth = {term: self._worth(term, found, mention) for term, found in claims.items()}
        share = sum(t.weight * worth[t] for t in worth) / sum(t.weight for t in worth)
        names = [term for term in worth if term.proper]
        spans = [evidence.around(mention)]
        if names and not self.skill.credential:
            complete = all(map(worth.get, names))
            spans += [evidence.around(claims[n][0]) for n in names if 0 < worth[n] < SAME_SENTENCE]
        else:
            heaviest = max(term.weight for term in worth)
            complete = share >= MET_SHARE and all(
                worth[term] >= _needed(term, heaviest) for term in worth
            )
        job = evidence.passages[mention.passage].job
        strength = share * evidence.strength_in(job)
        if not complete and share < PARTIAL_SHARE:
            return NOT_STATED
        if self.skill.level.is_missed_by(evidence.beside(mention)):
            return Finding("partial", "The CV shows a lower level than was asked.", spans, strength)
        met = Finding(
            "met", evidence.where(mention.passage), spans, strength, in_job=job is not None
        )
        if not complete:
            return Finding("partial", "The CV shows only part of this.", spans, strength)
        if not self.skill.credential:
            return met
        if self.skill.credential.is_held(mention, evidence):
            return Finding("met", "The CV shows it as held.", spans, 1)
        reason = "The CV mentions it, but not as a licence or certificate that is held now."
        return Finding("partial", reason, spans, strength) if mention.literal else NOT_STATED

    def _worth(self, term: Term, claims: list[Mention], beside: Mention) -> float:
        evidence = self.evidence
        sentence, job = evidence.sentence(beside.passage), evidence.passages[beside.passage].job
        for claim in claims:
            if claim.passage == beside.passage:
                near = max(claim.first - beside.last, beside.first - claim.last) <= REACH
                apart = sentence.words[claim.first].item != sentence.words[beside.first].item
                listed = sentence.is_list and job is None and not self.skill.credential
                if near and not (apart and listed):
                    return SAME_SENTENCE
        in_job = [evidence.passages[c.passage] for c in claims if job is not None]
        in_job = [passage for passage in in_job if passage.job == job]
        if term.text.lower() == "management":  # A manager does not manage all that is mentioned.
            in_job = [passage for passage in in_job if not passage.heads_job]
        if any(passage.heads_job for passage in in_job):
            return SAME_SENTENCE  # What a title says is true of each line under it.
        return SAME_JOB if in_job else ELSEWHERE if claims else 0

    def _voids(self, claims: list[Mention]) -> bool:
        """Whether an expired credential outweighs the other mentions, such as an old job title."""
        for claim in claims:
            passage = self.evidence.passages[claim.passage]
            listed = passage.job is None and passage.section not in ("header", "summary")
            if not self.skill.credential or (listed and self.evidence.licence_at(claim.span)):
                return False
        return True

    def _means_it(self, mention: Mention, others: list[Term]) -> bool:
        """Whether a sentence that names the main term is about this requirement at all."""
        needed = [term for term in others if term.proper or term.weight > 1.5]
        return all(
            any(m.passage == mention.passage for m in self.evidence.mentions(t)) for t in needed
        )

    def _unclaimed(self, mention: Mention, stance: Stance, so_far: Finding) -> Finding:
        if stance is Stance.DENIED:
            return self._finding("not_met", "The CV says that the candidate lacks it.", mention)
        if so_far.status != "not_stated" or stance is Stance.OTHER_SENSE:
            return so_far
        if stance is Stance.SLIGHT:
            return self._finding("partial", "The CV claims only the basics.", mention)
        if stance is Stance.DOUBTFUL:
            reason = "Mentioned only in a very different job, perhaps in another sense."
            return Finding("partial", reason, [self.evidence.around(mention)])
        if stance is Stance.HOPED:
            return self._finding("not_stated", "Mentioned only as a hope or plan.", mention)
        return self._finding("not_stated", "Mentioned only as other people's work.", mention)

    def _finding(self, status: Status, reason: str, mention: Mention) -> Finding:
        return Finding(status, reason, [self.evidence.around(mention)], settled=True)


def _main(option: Option) -> Term:
    return max(option, key=lambda term: (term.proper, term.weight))


def _needed(term: Term, heaviest: float) -> float:
    """The more a term tells, the nearer to the main term it must stand."""
    if term.proper or term.weight >= 0.7 * heaviest:
        return SAME_SENTENCE
    return SAME_JOB if term.narrows or term.weight >= 0.5 * heaviest else 0
