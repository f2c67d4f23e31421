"""Interview preparation. What the seeker would say is quoted, and comes from facts alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from shortlist.matching.model import Verdict
from shortlist.postings.kinds import is_soft_trait
from shortlist.postings.model import Requirement
from shortlist.seeker.advice import NOTES
from shortlist.seeker.agents.fit import Fit, Owned
from shortlist.seeker.agents.questions import BY_SECTION, follow_ups
from shortlist.seeker.agents.speech import Voice, reads_as_speech
from shortlist.seeker.agents.tailoring import Tailored
from shortlist.seeker.facts import Job
from shortlist.seeker.markdown import escaped, job_name
from shortlist.seeker.model import Debrief, Finding, Round

ROUNDS: dict[Round, str] = {
    "screen": "The first screen",
    "skills": "The skills interview",
    "final": "The final round",
}
NO_FACT = "No fact answers this. Think of a true example, or say that you have none."


@dataclass
class Preparation:
    fit: Fit
    tailored: Tailored
    debriefs: Sequence[Debrief] = ()
    findings: Sequence[Finding] = ()
    borrowed: Sequence[Debrief] = ()  # From positions that the seeker named.

    def markdown(self) -> str:
        posting, held = self.fit.posting, {debrief.round for debrief in self.debriefs}
        name = " at ".join(filter(None, [posting.title, posting.company]))
        blocks = [NOTES, f"# Interview preparation{f': {escaped(name)}' * bool(name)}"]
        blocks.append("Quoted lines are draft answers, made from your facts alone.")
        blocks += _section("Practise these again", self._from_debriefs())
        blocks += _section("What you have heard", self._hearsay())
        rounds: tuple[Round, ...] = get_args(Round)
        ahead = rounds[max((rounds.index(one) + 1 for one in held), default=0) :] or rounds[-1:]
        questions = {"screen": self._screen, "skills": self._skills, "final": self._final}
        for one in [*ahead, *(other for other in rounds if other not in ahead)]:
            mark = " (next)" if one == ahead[0] else "" if one in ahead else " (behind you)"
            blocks += _section(ROUNDS[one] + mark, questions[one]())
        blocks += _section("Your gaps", self._gaps())
        blocks += _section("Follow-ups on each claim", self._chase())
        return "\n\n".join(blocks) + "\n"

    def _answer(self, question: str, facts: list[Owned], otherwise: str = NO_FACT) -> str:
        said = self._say(facts)
        return f"**{escaped(question)}**\n\n{f'> {escaped(said)}' if said else otherwise}"

    def _say(self, facts: list[Owned]) -> str:
        wording = {fact.id: fact.text for _, fact in self.tailored.facts.all()}
        return Voice(self.fit, wording).say(facts)

    def _from_debriefs(self) -> Iterator[str]:
        for debrief in reversed([*self.borrowed, *self.debriefs]):
            whose = "" if debrief in self.debriefs else " for another position"
            note = f" You noted: {escaped(debrief.note)}" if debrief.note else ""
            yield f"{ROUNDS[debrief.round]}{whose} was on {debrief.on}.{note}"
            for question in debrief.hard:
                yield self._answer(f"It went badly: {question}", self.fit.nearest(question)[:2])
            for question in debrief.asked:
                label = f"Keep your answer the same: {question}"
                yield self._answer(label, self.fit.nearest(question)[:1], "No fact bears on it.")

    def _hearsay(self) -> Iterator[str]:
        for one in self.findings:
            source = escaped(one.source)
            yield f"- Hearsay on {one.topic} (source: {source}, {one.on}): {escaped(one.text)}"

    def _screen(self) -> Iterator[str]:
        jobs = self.tailored.facts.jobs[:3]
        best = [
            max(((job, fact) for fact in job.facts), key=reads_as_speech)
            for job in jobs
            if job.facts
        ]
        yield self._answer("Walk me through your CV.", list(best))
        yield self._answer("Why this job?", [], "Only you can say. Name a duty that you want.")
        for item in self.fit.rubric.eligibility:
            yield self._answer(
                f"We say “{item.text.rstrip('.')}”. Does that suit you?", [], "Only you can say."
            )

    def _skills(self) -> Iterator[str]:
        for asked, verdict in self.fit.verdicts():
            if verdict.status == "met" and asked.dimension != "ways_of_working":
                facts = self._evidence(asked, verdict)
                is_paper = asked.dimension == "education"
                then = "Do you have it?" if is_paper else "What have you done?"
                shown = "; ".join(f"“{escaped(quote)}”" for quote in verdict.quotes[:2])
                yield self._answer(
                    f"We ask for “{asked.text}”. {then}",
                    facts[:2],
                    f"Your CV has {shown}. Say what lies behind that." if shown else NO_FACT,
                )

    def _final(self) -> Iterator[str]:
        for duty in self.fit.rubric.duties[:5]:
            question = (
                f"The job includes “{duty.rstrip('.')}”. What is the nearest that you have done?"
            )
            yield self._answer(question, self.fit.nearest(duty)[:1])
        verdicts = zip(self.fit.rubric.requirements, self.fit.assessment.verdicts, strict=True)
        for asked, verdict in verdicts:
            is_shown = asked.dimension == "ways_of_working" and verdict.status == "met"
            if is_shown or is_soft_trait(asked.text):
                question = f"Tell me of a time that shows “{asked.text}”."
                yield self._answer(question, self.fit.proof(verdict)[:1])
        yield self._answer("Tell me of a mistake, and what you changed after it.", [])

    def _evidence(self, asked: Requirement, verdict: Verdict) -> list[Owned]:
        """Related work is no answer to a question about a degree or a licence."""
        is_paper = asked.dimension == "education"
        return self.fit.proof(verdict) or ([] if is_paper else self.fit.nearest(asked.text))

    def _gaps(self) -> Iterator[str]:
        """A CV's silence is no denial, so the admission is offered and never quoted as a fact."""
        gaps = [pair for pair in self.fit.verdicts() if pair[1].status != "met"]
        if gaps:
            yield "Your facts do not show these in full. If you do have one, add it to the facts."
        for asked, verdict in gaps:
            if verdict.status == "partial":
                advice = "Your facts show part of it. Say which part you have, and which you lack."
            else:
                lack = (
                    "I do not have it"
                    if asked.dimension == "education"
                    else "I have not done that yet"
                )
                advice = f"If you lack it, say “{lack}”, and how you would make up for that."
            if said := self._say(self._evidence(asked, verdict)[:1]):
                advice += f" The nearest in your facts:\n\n> {escaped(said)}"
            yield f"**We ask for “{escaped(asked.text)}”. Do you have it?**\n\n{advice}"

    def _chase(self) -> Iterator[str]:
        for owner, fact in self.tailored.facts.all():
            if isinstance(owner, Job):
                asked, place = follow_ups(fact.text), job_name(owner)
            else:
                asked, place = BY_SECTION.get(owner.kind) or follow_ups(fact.text), owner.title
            tree = [f"{'  ' * depth}- {escaped(one)}" for depth, one in enumerate(asked, 1)]
            yield "\n".join([f"- {escaped(fact.text)} *({escaped(place)}; {fact.id})*", *tree])


def _section(title: str, blocks: Iterator[str]) -> list[str]:
    found = list(blocks)
    return [f"## {title}", *found] if found else []
