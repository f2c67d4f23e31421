"""What a person says about a job, and what is shown of one."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from shortlist.errors import UserError
from shortlist.hiring.checking import Line, checked

State = Literal["draft", "open", "closed"]


def _currency(code: str) -> str:
    if not (len(code) == 3 and code.isascii() and code.isalpha()):
        raise ValueError("must be a code of three letters, such as EUR")
    return code.upper()


Currency = Annotated[str, AfterValidator(_currency)]
Pay = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=1, le=1_000_000)]


class Details(BaseModel):
    model_config = ConfigDict(from_attributes=True, extra="forbid")

    title: Line
    location: Line | None = None
    remote: Literal["onsite", "hybrid", "remote"] | None = None
    pay_min: Pay | None = None
    pay_max: Pay | None = None
    currency: Currency | None = None
    pay_period: Literal["hour", "day", "week", "month", "year"] = "year"
    openings: Count = 1
    on_request: bool = False
    shortlist_size: Count | None = None
    round_two: int = Field(default=10, ge=1, le=100)
    round_three: int = Field(default=5, ge=0, le=100)
    model_judge: Literal["off", "unsure", "best"] = "off"
    judge_best: int = Field(default=10, ge=1, le=1000)
    blind: bool = False
    published: bool = False
    description: Annotated[str, Field(max_length=100_000)] | None = None

    @classmethod
    def checked(cls, values: Mapping[str, object]) -> Self:
        details = checked(cls, values, "The job")
        if details.pay_min and details.pay_max and details.pay_min > details.pay_max:
            raise UserError("The lowest pay is above the highest. Correct one of them.")
        return details


class JobView(Details):
    id: int
    state: State
    rubric_version: int
    created_at: datetime


class Jobs(BaseModel):
    jobs: list[JobView]
