"""A person's edit of a rubric: its requirements, conditions and weights."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from shortlist.errors import UserError
from shortlist.matching.corrections import requirement_key
from shortlist.postings.dimensions import dimension_of
from shortlist.postings.eligibility import find_eligibility
from shortlist.postings.model import (
    MAX_REQUIREMENTS,
    Dimension,
    EligibilityItem,
    Requirement,
    Rubric,
    Weights,
    highest_number,
)
from shortlist.postings.protected import protected_words

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str | None = Field(default=None, description="None for a new requirement.")
    text: Text
    must: bool = True
    dimension: Dimension | None = Field(default=None, description="By default, from the text.")


class RubricEdit(BaseModel):
    model_config = ConfigDict(extra="forbid")

    requirements: list[Asked] = Field(max_length=MAX_REQUIREMENTS)
    conditions: list[Text] | None = Field(
        default=None, max_length=MAX_REQUIREMENTS, description="The eligibility questions."
    )
    weights: Weights | None = None
    version: int | None = Field(default=None, description="Refuses the edit if there is a newer.")

    def applied_to(self, rubric: Rubric, version: int) -> Rubric:
        if self.version not in (None, version):
            raise UserError(
                "Someone has changed the rubric since you opened it. Open it in a new tab, and "
                "make your changes there."
            )
        self._check()
        known = {item.text: item for item in rubric.eligibility}
        conditions = known if self.conditions is None else dict.fromkeys(self.conditions)
        return rubric.model_copy(
            update={
                "requirements": self._requirements(rubric),
                "eligibility": [
                    known.get(text)
                    or find_eligibility(text)
                    or EligibilityItem(kind="other", text=text)
                    for text in conditions
                ],
                "weights": self.weights or rubric.weights,
            }
        )

    def _check(self) -> None:
        if not self.requirements:
            raise UserError("A rubric needs at least one requirement. Add one.")
        if self.weights and not any(weight for _, weight in self.weights):
            raise UserError("All the weights are zero. Make at least one greater than zero.")
        for text in [asked.text for asked in self.requirements] + (self.conditions or []):
            if protected_words(text):
                raise UserError(
                    f'"{text}" asks for a protected trait, which may be unlawful. Say what the '
                    "work needs instead."
                )
        seen = set()
        for asked in self.requirements:
            if (key := requirement_key(asked.text)) in seen:
                raise UserError(f'"{asked.text}" is there twice. Remove one.')
            seen.add(key)

    def _requirements(self, rubric: Rubric) -> list[Requirement]:
        free = {requirement.id for requirement in rubric.requirements}
        last = highest_number(free)
        requirements = []
        for asked in self.requirements:
            last += asked.id not in free
            id = asked.id if asked.id in free else f"r{last}"
            free.discard(id)
            dimension = asked.dimension or dimension_of(asked.text)
            requirements.append(
                Requirement(id=id, text=asked.text, must=asked.must, dimension=dimension)
            )
        return requirements
