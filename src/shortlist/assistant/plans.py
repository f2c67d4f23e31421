"""A turn's plan, and how far it has got. It is stored, so a new field needs a default."""

from typing import Any, Literal

from pydantic import BaseModel

from shortlist.assistant.results import Result


class Step(BaseModel):
    text: str
    tool: str
    arguments: dict[str, Any] = {}
    state: Literal["to_do", "running", "waiting", "done", "failed", "declined"] = "to_do"
    result: Result | None = None
    approval: int | None = None
    # It was planned from the request alone, before any CV or other text had been read.
    foreseen: bool = True

    def repeats(self, other: "Step") -> bool:
        return (self.tool, self.arguments) == (other.tool, other.arguments)


class Plan(BaseModel):
    steps: list[Step] = []
    answer: str = ""  # What to say besides the steps' results.


class Progress(Plan):
    planner: Literal["rules", "model"] | None = None  # None until there is a plan.
    notices: list[str] = []

    @property
    def finished(self) -> list[Step]:
        return [step for step in self.steps if step.state in ("done", "failed", "declined")]

    @property
    def left(self) -> list[Step]:
        return self.steps[len(self.finished) :]

    def end(self, why: str) -> None:
        for step in self.left:
            step.state = "to_do"
        left = "; ".join(step.text.rstrip(".") for step in self.left)
        self.answer = why + f" Not done: {left}." * bool(left)
