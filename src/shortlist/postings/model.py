"""The rubric: what a posting asks for, as data that a recruiter can edit."""

import re
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, Field, computed_field

from shortlist.postings.kinds import Dimension as Dimension
from shortlist.postings.kinds import EligibilityKind as EligibilityKind
from shortlist.postings.structure import structure_of

LONGEST_TEXT, LONGEST_SOURCE = 2000, 20_000  # Characters.
MAX_REQUIREMENTS = 200
TOO_MANY = (
    f"There are more than {MAX_REQUIREMENTS} requirements. Keep the ones that matter most, or "
    "check that this file is a single posting."
)
ONLY_ASSUMED = (
    "The posting has no must-haves but those that a CV seldom says, so every CV that does not "
    "deny them passes screening. Check that this is right."
)


class Requirement(BaseModel):
    """One thing asked for. Its text says what meets it, so rewording it is enough."""

    id: str
    text: str
    must: bool
    dimension: Dimension
    assumed: bool = False  # Seldom written in a CV, so silence on it counts against nobody.
    source: str = ""  # The advert's sentences that it came from, one a line.
    doubtful: bool = False  # The reader was unsure of it, and no person has checked it yet.
    accepted: list[str] = []  # Other wordings that meet it, each read like a requirement.

    def counts(self, status: str) -> bool:
        """Whether a verdict bears on anyone. One on what is assumed does only if it is a denial."""
        return not self.assumed or status == "not_met"

    @computed_field  # type: ignore[prop-decorator]
    @property
    def label(self) -> str:
        """What lists and comparisons show."""
        return structure_of(self.text).label

    @computed_field  # type: ignore[prop-decorator]
    @property
    def subject(self) -> str:
        return structure_of(self.text).subject

    @computed_field  # type: ignore[prop-decorator]
    @property
    def alternatives(self) -> list[str]:
        return list(structure_of(self.text).alternatives)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def needed(self) -> int:
        """How many of the alternatives."""
        return structure_of(self.text).needed

    @computed_field  # type: ignore[prop-decorator]
    @property
    def examples(self) -> list[str]:
        return list(structure_of(self.text).examples)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def level(self) -> str | None:
        return structure_of(self.text).level

    @computed_field  # type: ignore[prop-decorator]
    @property
    def years(self) -> float | None:
        return structure_of(self.text).years


def has_only_assumed_musts(requirements: list[Requirement]) -> bool:
    musts = [one for one in requirements if one.must]
    return bool(musts) and all(one.assumed for one in musts)


def highest_number(ids: Iterable[str]) -> int:
    """New ids go on from it, so that a removed requirement's id is not reused."""
    return max((int(id[1:]) for id in ids if re.fullmatch(r"r[0-9]{1,9}", id)), default=0)


class EligibilityItem(BaseModel):
    """A condition of the job. It is listed, and never scored."""

    kind: EligibilityKind
    text: str
    question: str | None = None  # What the public form asks, once a person has chosen to.


class Weights(BaseModel):
    """Each dimension's share of the score. Only the proportions matter."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    skills: float = Field(default=40, ge=0)
    experience: float = Field(default=30, ge=0)
    education: float = Field(default=15, ge=0)
    ways_of_working: float = Field(default=15, ge=0)


class Rubric(BaseModel):
    title: str | None = None
    duties: list[str] = []
    requirements: list[Requirement]
    eligibility: list[EligibilityItem] = []
    weights: Weights = Weights()
    warnings: list[str] = []
    language: str = "en"
    posting: str = ""  # The advert's own text, to recognise a copy of it in a CV.
