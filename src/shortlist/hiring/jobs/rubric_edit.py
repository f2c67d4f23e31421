"""A person's edit of a rubric: its requirements, conditions and weights."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from shortlist.errors import UserError
from shortlist.hiring.jobs.condition_questions import as_question
from shortlist.matching.corrections import requirement_key
from shortlist.postings.accepted import (
    LONGEST_ACCEPTED,
    MOST_ACCEPTED,
    distinct_wordings,
    names_protected_trait,
)
from shortlist.postings.advert import as_rows
from shortlist.postings.kinds import condition_kind, dimension_of, is_assumed
from shortlist.postings.model import (
    LONGEST_SOURCE,
    LONGEST_TEXT,
    MAX_REQUIREMENTS,
    Dimension,
    EligibilityItem,
    Requirement,
    Rubric,
    Weights,
    highest_number,
)
from shortlist.postings.protected import protected_words
from shortlist.text.words import keys

Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT)
]
# Long enough to quote the longest condition.
Question = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2100)]
Wording = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_ACCEPTED)
]


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str | None = Field(default=None, description="None for a new requirement.")
    text: Text
    must: bool = True
    dimension: Dimension | None = Field(default=None, description="By default, from the text.")
    assumed: bool | None = Field(
        default=None,
        description="Seldom written in a CV, so it earns no points. By default, as it was, or "
        "from the text if that is new.",
    )
    source: str | None = Field(
        default=None,
        max_length=LONGEST_SOURCE,
        description="The advert's sentences that it came from, one a line. By default, as it was.",
    )
    accepted: list[Wording] | None = Field(
        default=None,
        max_length=MOST_ACCEPTED,
        description="Other wordings that meet it. By default, as it was, or none for a new text.",
    )

    @model_validator(mode="before")
    @classmethod
    def _without_what_we_work_out(cls, given: object) -> object:
        """So that a requirement can be sent back as it was fetched."""
        if not isinstance(given, dict):
            return given
        ours = {"doubtful", *Requirement.model_computed_fields}
        return {key: value for key, value in given.items() if key not in ours}


class Condition(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Text
    question: Question | None = Field(description="What the public form asks, or null for nothing.")


class RubricEdit(BaseModel):
    model_config = ConfigDict(extra="forbid")

    requirements: list[Asked] = Field(max_length=MAX_REQUIREMENTS)
    conditions: list[Text | Condition] | None = Field(
        default=None,
        max_length=MAX_REQUIREMENTS,
        description="The conditions of the job. The form asks about each that is plain text.",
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
        return rubric.model_copy(
            update={
                "requirements": self._requirements(rubric),
                "eligibility": self._conditions(rubric),
                "weights": self.weights or rubric.weights,
            }
        )

    def _check(self) -> None:
        if not self.requirements:
            raise UserError("A rubric needs at least one requirement. Add one.")
        if self.weights and not any(weight for _, weight in self.weights):
            raise UserError("All the weights are zero. Make at least one greater than zero.")
        texts = [asked.text for asked in self.requirements]
        for one in self.conditions or []:
            texts += [one] if isinstance(one, str) else [one.text, one.question or ""]
        wordings = [wording for asked in self.requirements for wording in asked.accepted or []]
        if refused := [*filter(protected_words, texts), *filter(names_protected_trait, wordings)]:
            raise UserError(
                f'"{refused[0]}" asks for a protected trait, which may be unlawful. Say what the '
                "work needs instead."
            )
        for wording in wordings:
            if not keys(wording):
                raise UserError(f'No CV could show "{wording}". Name a skill, a product or a task.')
        seen = set()
        for asked in self.requirements:
            if (key := requirement_key(asked.text)) in seen:
                raise UserError(f'"{asked.text}" is there twice. Remove one.')
            seen.add(key)

    def _requirements(self, rubric: Rubric) -> list[Requirement]:
        by_id = {one.id: one for one in rubric.requirements}
        by_words = {requirement_key(one.text): one for one in rubric.requirements}
        free = set(by_id)
        last = highest_number(free)
        requirements = []
        for asked in self.requirements:
            last += asked.id not in free
            id = asked.id if asked.id in free else f"r{last}"
            free.discard(id)
            same = by_words.get(requirement_key(asked.text))
            requirements.append(
                Requirement(
                    id=id,
                    text=asked.text,
                    must=asked.must,
                    dimension=asked.dimension or dimension_of(asked.text),
                    assumed=_assumed(asked, same, rubric.language),
                    source=_source(asked, same or by_id.get(id), rubric.posting),
                    doubtful=same is not None and same.doubtful and same.must == asked.must,
                    accepted=_accepted(asked, same),
                )
            )
        return requirements

    def _conditions(self, rubric: Rubric) -> list[EligibilityItem]:
        if self.conditions is None:
            return rubric.eligibility
        known = {item.text: item for item in rubric.eligibility}
        items = {}
        for one in self.conditions:
            text = one if isinstance(one, str) else one.text
            item = known.get(text) or EligibilityItem(kind=condition_kind(text), text=text)
            if isinstance(one, str):
                question: str | None = item.question or as_question(text)
            else:
                question = one.question
            items[text] = item.model_copy(update={"question": question})
        return list(items.values())


def without_doubts(rubric: Rubric) -> Rubric:
    """As it is once a person has looked through all of it."""
    checked = [one.model_copy(update={"doubtful": False}) for one in rubric.requirements]
    return rubric.model_copy(update={"requirements": checked})


def _assumed(asked: Asked, same: Requirement | None, language: str) -> bool:
    if asked.assumed is not None:
        return asked.assumed
    return same.assumed if same else is_assumed(asked.text, language)


def _accepted(asked: Asked, same: Requirement | None) -> list[str]:
    if asked.accepted is not None:
        return distinct_wordings(asked.accepted)
    return same.accepted if same else []


def _source(asked: Asked, before: Requirement | None, posting: str) -> str:
    """Words that are not the advert's are no source."""
    if before and asked.source in (None, before.source):
        return before.source
    lines = (line.strip() for line in (asked.source or "").split("\n"))
    return "\n".join(line for line in lines if line and _stands_in(line, posting))


def _stands_in(line: str, posting: str) -> bool:
    return line in posting or any(line in row.text for row in as_rows(posting))
