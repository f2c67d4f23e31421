"""An application's checklist, in Markdown. It is a view of the events, so it cannot drift."""

import re
from collections.abc import Iterator
from datetime import datetime

from pydantic import BaseModel

from shortlist.hiring.events import Event, standing
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.stages import OPEN

Step = tuple[str, Event | None]
_AGENTS_STEPS = {
    "cv_received": "CV received",
    "cv_read": "CV read",
    "duplicates_checked": "Checked for duplicates",
    "screened": "Screened",
    "ranked": "Ranked",
}
_NEWS = {"passed": "Told that they passed screening", "on_hold": "Told of the hold"}
_WAITS = {
    "request": "waits until someone says to process it",
    "reading": "waits for its CV to be read",
    "duplicates": "waits for the duplicate check",
    "screening": "waits for a score",
}


class Item(BaseModel):
    label: str
    at: datetime | None  # None until it is done.
    actor: str | None


def items(row: Row, events: list[Event], merged_into: int | None) -> list[Item]:
    """`events` include those of the applications that were merged into this one."""
    steps = list(_steps(row, standing(events)))
    if merged_into:
        steps = [step for step in steps if step[1]]
    elif row.stage not in OPEN:  # What was skipped will not happen now.
        steps = [step for step in steps[:-1] if step[1]] + steps[-1:] * (row.stage != "withdrawn")
    return [
        Item(label=label, at=event.at if event else None, actor=event.actor if event else None)
        for label, event in steps
    ]


def checklist(row: Row, steps: list[Item], merged_into: int | None) -> str:
    upcoming = next((step for step in steps if step.at is None), None)
    lines = [f"## Application {row.id}: {_escaped(row.name or row.file)}", ""]
    for step in steps:
        if step.at and step.actor:
            done = f"{step.at.astimezone():%Y-%m-%d}, {_escaped(step.actor)}"
            lines.append(f"- [x] {step.label} ({done})")
        else:
            lines.append(f"- [ ] {step.label}{' **(next)**' * (step is upcoming)}")
    for remark in _remarks(row, merged_into):
        lines += ["", remark]
    return "\n".join(lines) + "\n"


def _steps(row: Row, events: list[Event]) -> Iterator[Step]:
    first = {event.type: event for event in reversed(events)}
    mails = _mails(events)
    for type, label in _AGENTS_STEPS.items():
        yield label, first.get(type)
        if type == "cv_received" and "acknowledgement" in mails:
            yield "Acknowledged", mails["acknowledgement"]
    yield from ((label, mails[kind]) for kind, label in _NEWS.items() if kind in mails)
    own = [event for event in events if event.application_id == row.id]
    moves = [e for e in own if e.by_person and "from" in e.data and e.type != "questions_answered"]
    reached = {event.data["to"]: event for event in moves}
    yield "Reviewed", next((event for event in moves if event.data["to"] != "withdrawn"), None)
    asked = next((event for event in reversed(events) if event.type == "questions_asked"), None)
    ends = [e for e in events if asked and e.id > asked.id and e.type.startswith("questions_")]
    if asked and (not ends or mails.get("questions")):
        yield "Questions sent", mails.get("questions")
    if asked and (not ends or ends[0].data["answers"] or ends[0].type == "questions_answered"):
        yield "Questions answered", next(iter(ends), None)
    elif ends and ends[0].type == "questions_expired":
        yield "Questions expired unanswered", ends[0]
    yield "Moved to interview", reached.get("interview")
    yield from _interviews(events, mails)
    yield "Offer made", reached.get("offer")
    if "offer" in mails:
        yield "Offer sent", mails["offer"]
    outcome = None if row.stage in OPEN else reached[row.stage]
    yield f"Decision made: {row.stage}" if outcome else "Decision made", outcome
    sent = [e for e in own if outcome and e.type == "decision_sent" and e.id > outcome.id]
    mailed = mails.get({"rejected": "rejection", "hired": "hired"}.get(row.stage, ""))
    yield "Decision sent", next(iter(sent), mailed)


def _interviews(events: list[Event], mails: dict[str, Event | None]) -> Iterator[Step]:
    rounds: dict[int, dict[str, Event]] = {}
    for event in events:
        if event.type == "interview_planned":  # It stands in for one that was missed or cancelled.
            rounds[event.data["round"]] = {}
        elif event.type.startswith("interview_") and event.data["round"] in rounds:
            rounds[event.data["round"]][event.type.removeprefix("interview_")] = event
    for number, steps in rounds.items():
        if ended := steps.get("cancelled") or steps.get("missed"):
            yield f"Interview {number} {'missed' if 'missed' in steps else 'cancelled'}", ended
            continue
        if "booked" not in steps:
            yield f"Invited to interview {number}", mails.get("interview")
        yield f"Interview {number} booked", steps.get("booked")
        yield f"Interview {number} scored", steps.get("scored")


def _mails(events: list[Event]) -> dict[str, Event | None]:
    """By kind: the sending of a mail that did not bounce, or None while one is still to go."""
    steps = ("mail_drafted", "mail_sent", "mail_bounced", "mail_withdrawn")
    latest = {event.data["mail"]: event for event in events if event.type in steps}.values()
    found: dict[str, Event | None] = {
        event.data["about"]: None for event in latest if event.type != "mail_withdrawn"
    }
    return found | {event.data["about"]: event for event in latest if event.type == "mail_sent"}


def _remarks(row: Row, merged_into: int | None) -> Iterator[str]:
    if merged_into:
        yield f"It goes on as application {merged_into}, from the same person."
    if row.attention:
        yield f"**Needs attention:** {_escaped(row.attention)}"
    elif row.waiting_for:
        yield f"It {_WAITS[row.waiting_for]}."
    if row.on_hold:
        yield "**On hold.**"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~#]", r"\\\g<0>", " ".join(text.split()))
