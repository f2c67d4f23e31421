"""The promotion gate. Until its last step, nothing here is a fact, and no agent reads it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Literal

from pydantic import BaseModel

from shortlist.errors import UserError
from shortlist.seeker.agents.questions import hard_questions
from shortlist.seeker.facts import Fact, Facts, Job, Kind, Section
from shortlist.seeker.workspace import confirming
from shortlist.seeker.workspace.folder import Stored, Workspace, load, save

Step = Literal["logged", "challenged", "certified", "registered", "merged"]
NEXT: dict[Step, str] = {
    "logged": "challenge",
    "challenged": "certify",
    "certified": "register",
    "registered": "merge",
}
SECTIONS: dict[Kind, str] = {
    "skills": "Skills",
    "projects": "Projects",
    "credentials": "Certifications",
    "education": "Education",
}
SHORTEST_ANSWER = 4  # Words. "Yes" certifies nothing.


class Challenge(BaseModel):
    question: str
    answer: str | None = None
    certified: date | None = None


class Item(BaseModel):
    id: str
    text: str
    under: str  # A job's id, or a kind of section.
    logged: date
    step: Step = "logged"
    challenges: list[Challenge] = []
    registered: date | None = None
    evidence: str | None = None
    fact: str | None = None


class Learning(Stored):
    items: list[Item]


def learning(workspace: Workspace) -> Learning:
    file = workspace.root / "learning.json"
    return load(file, Learning) if file.exists() else Learning(items=[])


def log(workspace: Workspace, text: str, under: str, on: date) -> Item:
    if not (text := " ".join(text.split())):
        raise UserError("Write what you learned as the line that your CV should have.")
    under = under.strip().lower()
    _owner(confirming.profile(workspace, None).facts, under)
    with _editing(workspace) as items:
        items.append(Item(id=f"n{len(items) + 1}", text=text, under=under, logged=on))
    return items[-1]


def challenge(workspace: Workspace, id: str) -> Item:
    with _editing(workspace) as items:
        item = at_step(items, id, "logged", "challenged")
        item.challenges = item.challenges or [
            Challenge(question=q) for q in hard_questions(item.text)
        ]
        item.step = "challenged"
    return item


def certify(workspace: Workspace, id: str, number: int, answer: str, on: date) -> Item:
    """One challenge, counted from 0, with the seeker's own answer to it."""
    if len(answer.split()) < SHORTEST_ANSWER:
        raise UserError("Answer in a sentence, as you would in an interview.")
    with _editing(workspace) as items:
        item = at_step(items, id, "challenged")
        item.challenges[number].answer, item.challenges[number].certified = answer, on
        if all(one.certified for one in item.challenges):
            item.step = "certified"
    return item


def register(workspace: Workspace, id: str, evidence: str, on: date) -> Item:
    if not evidence.strip():
        raise UserError("Name the evidence: a certificate, a link, or someone who saw the work.")
    with _editing(workspace) as items:
        item = at_step(items, id, "certified", "registered")
        item.step, item.registered, item.evidence = "registered", on, " ".join(evidence.split())
    return item


def merge(workspace: Workspace, id: str, on: date) -> tuple[Item, list[str]]:
    """Into the facts and the master CV. After a crash, a second try adds no second fact."""
    with _editing(workspace) as items:
        item = at_step(items, id, "registered")
        facts, vouched = confirming.profile(workspace, None).facts, confirming.confirmed(workspace)
        assert vouched
        owner = _owner(facts, item.under)
        fact = next((one for one in owner.facts if one.text == item.text), None)
        if fact is None:
            owner.facts.append(fact := Fact(id=f"f{vouched.last_id + 1}", text=item.text))
        fact.certified, fact.evidence = item.registered, item.evidence
        confirming.rewrite(workspace, facts)
        notices = confirming.confirm(workspace, confirming.to_confirm(workspace)[0].facts, on)
        item.step, item.fact = "merged", fact.id
    return item, notices


def at_step(items: list[Item], id: str, *steps: Step) -> Item:
    item = next((one for one in items if one.id == id.strip().lower()), None)
    if item is None:
        raise UserError(f"There is no item {id}. `shortlist seek learn list` shows them.")
    if item.step not in steps:
        then = (
            f" Run `shortlist seek learn {NEXT[item.step]} {item.id}`." if item.step in NEXT else ""
        )
        raise UserError(f"{item.id} is {item.step}.{then}")
    return item


@contextmanager
def _editing(workspace: Workspace) -> Iterator[list[Item]]:
    with workspace.locked():
        found = learning(workspace)
        yield found.items
        save(workspace.root / "learning.json", found)


def _owner(facts: Facts, under: str) -> Job | Section:
    """A section that is missing is added."""
    if job := next((job for job in facts.jobs if job.id.lower() == under), None):
        return job
    for kind, title in SECTIONS.items():
        if kind == under:
            if not any(section.kind == kind for section in facts.sections):
                facts.sections.append(Section(kind=kind, title=title, facts=[]))
            return next(section for section in facts.sections if section.kind == kind)
    places = ", ".join([*SECTIONS, *(job.id for job in facts.jobs)])
    raise UserError(f'It cannot go under "{under}". Choose one of {places}.')
