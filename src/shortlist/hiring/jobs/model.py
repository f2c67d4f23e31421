"""What a person says about a job, and what is shown of one."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from shortlist.errors import UserError

State = Literal["draft", "open", "closed"]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Currency = Annotated[str, StringConstraints(to_upper=True, pattern="^[A-Za-z]{3}$")]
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

    @classmethod
    def checked(cls, values: Mapping[str, object]) -> Self:
        try:
            details = cls.model_validate(values)
        except ValidationError as error:
            faults = "; ".join(map(_fault, error.errors()))  # type: ignore[arg-type]
            raise UserError(f"The job cannot be saved: {faults}.") from error
        if details.pay_min and details.pay_max and details.pay_min > details.pay_max:
            raise UserError("The lowest pay is above the highest. Correct one of them.")
        return details


def _fault(problem: dict[str, str]) -> str:
    field = problem["loc"][0].replace("_", " ")
    if field == "currency":
        return "the currency must be a code of three letters, such as EUR"
    return f"the {field} {problem['msg'].partition(' ')[2]}"


class JobView(Details):
    id: int
    state: State
    rubric_version: int
    created_at: datetime


class Jobs(BaseModel):
    jobs: list[JobView]
