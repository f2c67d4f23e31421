"""Whether a CV claims what it mentions, going by the sentence, the section and the job."""

from dataclasses import dataclass

from shortlist.matching import cues
from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.stance import Context, Listener, Stance
from shortlist.matching.terms import Term
from shortlist.profiles.model import LicenceEntry
from shortlist.profiles.periods import is_past

# In a job whose title is less like the posting than this, a word may have another sense. The
# requirement's very words need less likeness than one plain word or a reordered phrase.
OTHER_TRADE, NEAR_TRADE = 0.12, 0.2


@dataclass(frozen=True)
class Claim:
    term: Term
    mention: Mention
    evidence: Evidence
    listener: Listener

    def stance(self, *, of_credential: bool) -> Stance:
        passage = self.evidence.passages[self.mention.passage]
        sentence = self.evidence.sentence(self.mention.passage)
        said = Context(sentence.text, *(offset - passage.span[0] for offset in self.mention.span))
        stance = self.listener.stance(said, is_heading=passage.heads_job)
        if stance not in (Stance.CLAIMED, Stance.SLIGHT):
            return stance
        if self.mention.named and _is_namesake(sentence.text, *said.span):
            return Stance.OTHER_SENSE
        if of_credential and said.governed_by(cues.CHECKS_OTHERS):
            return Stance.OTHERS
        if licence := self.evidence.licence_at(self.mention.span):
            return self._by_licence(licence, said) or stance
        if of_credential and said.has_lapsed:
            return Stance.LAPSED
        is_aim = passage.job is None and sentence.text[:3].lower() == "to "
        if (is_aim or passage.section == "objective") and not cues.CLAIMS.search(
            sentence.text.lower()
        ):
            return Stance.HOPED
        if self.term.is_language and not (sentence.is_list or cues.SPOKEN.search(said.clause)):
            return Stance.OTHER_SENSE
        if passage.job is None or self.term.transferable:
            return stance
        return self._by_job(passage.job, said) or stance

    def _by_licence(self, licence: LicenceEntry, said: Context) -> Stance | None:
        if licence.state == "pending":
            return Stance.HOPED
        over = is_past(licence.expires, self.evidence.as_of) if licence.expires else said.has_lapsed
        return Stance.LAPSED if over or licence.state == "lapsed" else None

    def _by_job(self, job: int, said: Context) -> Stance | None:
        """What the job's title gives reason to doubt."""
        evidence, mention = self.evidence, self.mention
        capital = not evidence.masked(mention.span).islower()
        if said.is_used and (mention.named or capital):
            return None
        in_duties = not evidence.passages[mention.passage].heads_job
        if in_duties and self.listener.deals_in(said, evidence.parsed.jobs[job].title or ""):
            return Stance.OTHERS
        if (mention.named and capital) or evidence.cv.document.language != "en":
            return None
        least = OTHER_TRADE if mention.literal and mention.last > mention.first else NEAR_TRADE
        return None if evidence.job_likeness.get(job, 1) >= least else Stance.DOUBTFUL


def _is_namesake(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 12) : start]
    return bool(cues.NAMESAKE_BEFORE.search(before) or cues.NAMESAKE_AFTER.match(text, end))
