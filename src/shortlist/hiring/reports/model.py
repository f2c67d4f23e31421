from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

NO_DATA = "No data"
Day = Annotated[date, Field(ge=date(1970, 1, 2), le=date(9000, 1, 1))]


class Scope(BaseModel):
    """Those who applied on these days, which both count."""

    job: int | None = Field(default=None, ge=1, lt=2**31)
    first: Day | None = None
    last: Day | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in values.items() if value != ""}

    @field_validator("last")
    @classmethod
    def _in_order(cls, last: date | None, info: ValidationInfo) -> date | None:
        if last and last < (info.data.get("first") or last):
            raise ValueError("day must not be before the first")
        return last


class Rates(BaseModel):
    currency: Annotated[
        str, StringConstraints(strip_whitespace=True, pattern="^[A-Za-z]{3}$", to_upper=True)
    ] = "USD"
    per_hour: float = Field(default=0, ge=0, le=10**7)  # Of an interviewer's time.
    per_dollar: float = Field(default=1, gt=0, le=10**7)  # Models are priced in US dollars.


@dataclass
class Figure:
    key: str
    value: float | None  # None if there is no data.
    unit: str = ""  # %, days, a currency, or nothing for a count
    people: Any = ()  # The applications behind it.

    def __str__(self) -> str:
        if self.value is None:
            return NO_DATA
        if self.unit == "%":
            return f"{self.value:.0f}%"
        digits = 1 if self.unit in ("days", "hours", "of 4") else 2 if self.unit else 0
        return f"{self.value:,.{digits}f} {self.unit}".strip()


@dataclass
class Table:
    title: str
    columns: Sequence[str]
    rows: list[tuple[str, list[Figure | None]]]


@dataclass
class Bottleneck:
    figure: Figure
    text: str
    next_step: str


@dataclass
class Report:
    title: str
    period: str
    funnel: dict[str, int]
    tables: list[Table] = field(default_factory=list)
    bottlenecks: list[Bottleneck] = field(default_factory=list)
    trend: dict[str, dict[str, int]] = field(default_factory=dict)  # By step, then by first day.
    load: dict[str, dict[str, float]] = field(
        default_factory=dict
    )  # Hours, by interviewer and week.

    @property
    def figures(self) -> dict[str, Figure]:
        cells = (cell for table in self.tables for _, row in table.rows for cell in row if cell)
        return {one.key: one for one in (*cells, *(one.figure for one in self.bottlenecks))}

    def as_json(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "period": self.period,
            "funnel": self.funnel,
            "figures": {key: figure.value for key, figure in self.figures.items()},
            "bottlenecks": [f"{one.text} {one.next_step}" for one in self.bottlenecks],
            "trend": self.trend,
            "load": self.load,
        }
