"""How the facts bear on a posting, by the engine that screens applicants."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property

import numpy as np

from shortlist.documents.read import read_document
from shortlist.llm.grounding import bare
from shortlist.matching import weights
from shortlist.matching.indexed import IndexedCV, index_cv
from shortlist.matching.judge import Judge
from shortlist.matching.model import Assessment, Verdict
from shortlist.matching.terms import FRAMING, TermMaker
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.kinds import is_soft_trait
from shortlist.postings.model import Requirement
from shortlist.seeker.facts import Fact, Facts, Job, Section
from shortlist.seeker.guards.guard import Guard
from shortlist.seeker.markdown import as_markdown
from shortlist.seeker.model import Covered
from shortlist.seeker.posting import Posting
from shortlist.text import vectors
from shortlist.text.model_files import ensure_model
from shortlist.text.words import keys, words

RELATED = 0.25  # The closeness from which a fact bears on a line of the posting.
OPTIONAL = 0.75  # What a duty or a nice-to-have counts for, beside a must-have.
Owned = tuple[Job | Section, Fact]


class Fit:
    def __init__(self, facts: Facts, posting: Posting, as_of: date) -> None:
        ensure_model()
        self.facts, self.posting, self.as_of = facts, posting, as_of
        self.rubric = posting.rubric
        self.guard = Guard(facts, as_of)
        self.master = as_markdown(facts)
        self._owned = list(facts.all())
        self._judge = Judge(self.rubric, load_vocabulary(), as_of)
        self.cv, self.assessment = self.read(self.master.encode(), "master.md")

    def read(self, data: bytes, name: str) -> tuple[IndexedCV, Assessment]:
        """As an employer who screens with Shortlist would."""
        cv = index_cv(read_document(data, name=name))
        return cv, self._judge.assess(cv)

    def covered(self, cv: IndexedCV, assessment: Assessment) -> Covered:
        text = f" {bare(cv.document.text)} "
        met = sum(verdict.status == "met" for verdict in assessment.verdicts)
        return Covered(met=met, words=sum(f" {bare(term)} " in text for term in self.terms))

    def verdicts(self) -> Iterator[tuple[Requirement, Verdict]]:
        """Must-haves first. No fact settles a soft trait, and none is owed for what is assumed."""
        pairs = zip(self.rubric.requirements, self.assessment.verdicts, strict=True)
        for requirement, verdict in sorted(pairs, key=lambda pair: not pair[0].must):
            matters = verdict.status == "met" or requirement.counts(verdict.status)
            if matters and not is_soft_trait(requirement.text):
                yield requirement, verdict

    @cached_property
    def terms(self) -> list[str]:
        """The skills and tools that the requirements name, as they spell them."""
        maker = TermMaker(load_vocabulary(), self.rubric.language)
        found = (one for asked in self.rubric.requirements for one in maker.find(asked.text))
        named = (one.term.text for one in found if one.term.is_known or one.term.proper)
        return list({term.casefold(): term for term in named}.values())

    def proof(self, verdict: Verdict) -> list[Owned]:
        """The facts that the verdict quotes, those of a job first."""
        if verdict.status not in ("met", "partial"):
            return []
        quotes = [f" {bare(quote)} " for quote in verdict.quotes]
        found = [
            (owner, fact)
            for owner, fact in self._owned
            if (said := f" {bare(fact.text)} ").strip()
            and any(quote in said or (len(said) > 20 and said in quote) for quote in quotes)
        ]
        return sorted(found, key=lambda one: not isinstance(one[0], Job))

    def nearest(self, text: str) -> list[Owned]:
        """The work that is related to it, nearest first."""
        near = self._closeness([text])[0]
        ranked = (self._owned[n] for n in np.argsort(-near, kind="stable") if near[n] >= RELATED)
        return [one for one in ranked if isinstance(one[0], Job)]

    @cached_property
    def relevance(self) -> dict[str, float]:
        """By id. A fact that proves a requirement has over 1, and no other has."""
        asked = self.rubric.requirements
        lines = [one.text for one in asked] + self.rubric.duties
        worth = [1 if one.must else OPTIONAL for one in asked]
        worth += [OPTIONAL] * len(self.rubric.duties)
        near = (self._closeness(lines) * np.array(worth)[:, None]).max(0, initial=0)
        found = {fact.id: float(near[n]) for n, (_, fact) in enumerate(self._owned)}
        for requirement, verdict in zip(asked, self.assessment.verdicts, strict=True):
            for _, fact in self.proof(verdict):
                found[fact.id] += 1.5 if requirement.must else 1.001
        return found

    @cached_property
    def _meanings(self) -> vectors.Vectors:
        return vectors.static([fact.text for _, fact in self._owned])

    def _closeness(self, lines: list[str]) -> vectors.Vectors:
        """A row for each line and a column for each fact: half meaning, half shared words."""
        said = [[w for w in words(line) if w.key not in FRAMING] or words(line) for line in lines]
        shared = np.zeros((len(lines), len(self._owned)), np.float32)
        held = [keys(fact.text) for _, fact in self._owned]
        for row, line in enumerate(said):
            worth = {word.key: weights.weight(word.text, self.rubric.language) for word in line}
            total = sum(worth.values()) or 1
            shared[row] = [sum(worth[key] for key in worth.keys() & own) / total for own in held]
        meant = vectors.static([" ".join(word.text for word in line) for line in said])
        return np.asarray((meant @ self._meanings.T + shared) / 2, np.float32)
