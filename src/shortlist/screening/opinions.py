"""A model's second opinion on each verdict. It is not told the first."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from shortlist.llm.grounding import is_grounded
from shortlist.llm.remembering import Asker, Replies
from shortlist.matching.model import Status
from shortlist.postings.model import Requirement
from shortlist.screening.masked import MaskedCV, Quoted

AT_ONCE = 15  # Requirements in one prompt.
Id = Annotated[str, Field(max_length=40, description="The requirement's id.")]
Sentence = Annotated[str, Field(max_length=400)]
Quote = Annotated[str, Field(max_length=600, description="Copied exactly from the CV.")]
OWN_WORDS = (
    "Write plain, short sentences. Use no name or number that is not in the data. Say nothing of "
    "age, gender, family, origin, health or personality."
)
_TASK = f"""Judge a CV against each of a job's requirements. Personal details were removed from it.
met: the candidate's own work shows it. partial: it shows some of it. not_met: the CV shows \
otherwise. not_stated: the CV is silent, and then the quote is empty.
Copy the line of the CV that decides it, exactly. {OWN_WORDS}"""
SILENT = "The CV does not show this."  # In place of words that no quote bears out.


class _Judgement(BaseModel):
    requirement: Id
    quote: Quote
    reason: Sentence
    status: Status


class SecondOpinion(BaseModel):
    verdicts: list[_Judgement] = Field(max_length=AT_ONCE)


class Opinion(Quoted):
    requirement: str  # Its id.
    status: Status
    reason: str


class Opinions(BaseModel):
    opinions: list[Opinion] = []
    dropped: int = 0


def second_opinion(
    asker: Asker, cv: MaskedCV, requirements: Sequence[Requirement], kept: Replies
) -> Opinions:
    found = Opinions()
    for start in range(0, len(requirements), AT_ONCE):
        asked = {one.id: one.text for one in requirements[start : start + AT_ONCE]}
        data = {"requirements": asked, "cv": cv.texts}
        given = [*cv.texts, *asked.values()]
        for said in asker.ask("second opinion", _TASK, data, SecondOpinion, kept).verdicts:
            # Silence has no quote. Nor can it be vouched for in a CV that was shortened.
            silent = said.status == "not_stated" and not said.quote.strip() and not cv.left_out
            quoted = Quoted() if silent else cv.find(said.quote)
            reason = SILENT if silent else said.reason
            if quoted and said.requirement in asked and is_grounded(reason, given):
                del asked[said.requirement]
                terms = said.model_dump(exclude={"quote"}) | {"reason": reason}
                found.opinions.append(Opinion(**terms, **dict(quoted)))
            else:
                found.dropped += 1
    return found
