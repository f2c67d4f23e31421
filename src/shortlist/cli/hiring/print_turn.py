"""What `ask` prints."""

from typing import Self

from pydantic import BaseModel

from shortlist.assistant.plans import Step
from shortlist.assistant.results import Result
from shortlist.assistant.turns import TurnView
from shortlist.cli.terminal import Page, notify, plain


class Answer(BaseModel):
    answer: str
    plan: list[str]
    steps: list[Step]
    changed: bool
    run: int

    @classmethod
    def of(cls, view: TurnView) -> Self:
        return cls(
            answer=view.as_text(),
            plan=[step.text for step in view.steps],
            steps=view.steps,
            changed=any(step.approval and step.state == "done" for step in view.steps),
            run=view.run,
        )


class TurnPrinter:
    """Prints each part of a turn once, as it comes."""

    def __init__(self) -> None:
        self._page, self._plan = Page(), list[str]()
        self._results = self._notices = 0
        self._answered = False

    def update(self, view: TurnView) -> None:
        for notice in view.notices[self._notices :]:
            notify(notice, style="yellow")
        if (plan := [step.text for step in view.steps]) != self._plan:
            self._page.heading("New plan" if self._plan else "Plan")
            for number, text in enumerate(plan, 1):
                self._page.line(text, lead=f"  {number}. ")
        for step in view.finished[self._results :]:
            if step.result:
                self._print(step.result)
        self._plan, self._results, self._notices = plan, len(view.finished), len(view.notices)
        if view.state == "done" and view.answer and not self._answered:
            self._answered = True
            for line in ["", *view.answer.splitlines()]:
                self._page.line(line)

    def _print(self, result: Result) -> None:
        self._page.line()
        self._page.line(result.text)
        for item in result.items:
            if item.url and not (item.quotes or item.data or item.application):
                continue  # A bare link into the app.
            self._page.line(item.text, lead="  - ")
            for quote in item.quotes:
                self._page.line(plain(f'"{quote}"', "cyan"), lead="    ")
