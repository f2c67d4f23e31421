"""A model proposes a rubric. Each requirement must quote the posting, and a person chooses."""

from pydantic import BaseModel, Field

from shortlist.errors import UserError
from shortlist.llm.grounding import bare, is_grounded
from shortlist.llm.remembering import Asker, Replies
from shortlist.matching.corrections import requirement_key
from shortlist.postings.kinds import is_assumed
from shortlist.postings.model import Dimension, Requirement, Rubric
from shortlist.postings.protected import protected_words
from shortlist.screening.opinions import Sentence
from shortlist.text.words import keys

LONGEST_POSTING = 30_000
_TASK = """List what this job posting requires of an applicant, one thing in each requirement, in \
the posting's own words. must is false for what is only preferred. Copy the words of the posting \
that ask for it, exactly, as the quote. Leave out duties, benefits, location, shifts, pay and the \
right to work, and anything about age, gender, family, origin, religion or health."""


class _Asked(BaseModel):
    quote: Sentence
    text: Sentence
    must: bool
    dimension: Dimension


class ProposedRubric(BaseModel):
    requirements: list[_Asked] = Field(max_length=40)


class Proposed(Requirement):
    quote: str


class Proposal(BaseModel):
    model: str
    requirements: list[Proposed]
    dropped: int


def propose_rubric(asker: Asker, rubric: Rubric, kept: Replies) -> Proposal:
    posting = rubric.posting
    if not posting.strip():
        raise UserError("This rubric does not hold its posting, so a model has nothing to read.")
    if len(posting) > LONGEST_POSTING:
        raise UserError(
            f"A model reads a posting of up to {LONGEST_POSTING:,} characters. Shorten it."
        )
    said = asker.ask("rubric", _TASK, {"posting": posting}, ProposedRubric, kept).requirements
    found: dict[str, Proposed] = {}
    for asked in said:
        if (
            f" {bare(asked.quote)} " in f" {bare(posting)} "
            and keys(asked.text) & keys(asked.quote)
            and is_grounded(asked.text, [posting])
            and not (protected_words(asked.quote) or protected_words(asked.text))
        ):
            terms = dict(asked) | {"id": f"r{len(found) + 1}", "text": " ".join(asked.text.split())}
            terms |= {"source": asked.quote, "assumed": is_assumed(asked.text, rubric.language)}
            found.setdefault(requirement_key(asked.text), Proposed(**terms))
    return Proposal(
        model=asker.model, requirements=list(found.values()), dropped=len(said) - len(found)
    )
