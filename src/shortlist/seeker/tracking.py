"""A position over time: its status, notes, track and debriefs, and the board of them all."""

import shutil
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from shortlist.errors import UserError
from shortlist.seeker import checking
from shortlist.seeker.guards.guard import Guard
from shortlist.seeker.model import Debrief, Status, Track
from shortlist.seeker.staleness import Stale, stale
from shortlist.seeker.workspace import positions
from shortlist.seeker.workspace.confirming import profile
from shortlist.seeker.workspace.folder import Workspace
from shortlist.seeker.workspace.positions import Entry, Label, Position, Summary

CLOSED: tuple[Status, ...] = ("accepted", "rejected", "withdrawn")
SENT = [f"{stem}.{suffix}" for stem in ("resume", "letter") for suffix in ("md", "pdf", "docx")]


@dataclass(frozen=True)
class Update:
    status: Status | None = None
    note: str | None = None
    follow_up: date | None = None
    no_follow_up: bool = False
    track: Track | None = None


class Row(Summary):
    due: bool  # The day to follow up has come.
    stale: list[Stale]
    gaps: list[str]
    notes: list[Entry]
    materials: list[str]


class Board(BaseModel):
    as_of: date
    positions: list[Row]
    notices: list[str]


def update(workspace: Workspace, name: str, change: Update, on: date) -> Position:
    if change == Update():
        raise UserError("Give --status, --note, --follow-up or --track.")
    with workspace.locked():
        position = positions.find(workspace, name)
        if change.status:
            _move(workspace, position, change.status, on)
        if change.note:
            position.notes.append(Entry(on=on, text=change.note))
        if change.follow_up or change.no_follow_up:
            position.follow_up = change.follow_up
        if change.track:
            why = change.note or "The seeker chose it."
            position.label(Label(on=on, track=change.track, by_seeker=True, why=why))
        positions.store(workspace, position, on)
    return position


def record(workspace: Workspace, name: str, debrief: Debrief) -> Position:
    if not (debrief.asked or debrief.hard or debrief.note):
        raise UserError("Say what happened, with --asked, --hard or --note.")
    with workspace.locked():
        position = positions.find(workspace, name)
        position.debriefs += [debrief] * (debrief not in position.debriefs)
        if position.status in ("draft", "applied"):
            _move(workspace, position, "interviewing", debrief.on)
        positions.store(workspace, position, debrief.on)
    return position


def _move(workspace: Workspace, position: Position, status: Status, on: date) -> None:
    """What went to the employer is kept in sent/, where no refresh can change it."""
    if status == position.status:
        return
    folder = positions.folder_of(workspace, position)
    if status not in ("draft", "withdrawn") and not (folder / "sent").exists():
        partial = folder / ".sending"  # A crash must not leave half of sent/ for good.
        partial.mkdir(exist_ok=True)
        for file in (folder / name for name in SENT):
            if file.exists():
                shutil.copy2(file, partial)
        partial.rename(folder / "sent")
    position.status = status
    position.history.append(Entry(on=on, text=status))


def board(workspace: Workspace, as_of: date) -> Board:
    """It rebuilds dashboard.json from the positions."""
    if not workspace.root.exists():
        raise UserError(
            f"There is no workspace {workspace.root}. Run `shortlist seek apply` first."
        )
    with workspace.locked():
        found, notices = positions.rebuild(workspace)

    @cache
    def facts(file: Path | None) -> str | None:
        try:
            own = profile(workspace, file)
        except UserError as error:
            notices.append(str(error))
            return None
        notices.extend(checking.drift(workspace, own, Guard(own.facts, as_of)))
        return own.digest

    if workspace.facts.exists():
        facts(None)
    rows = [
        Row(
            **dict(one) | {"materials": list(one.materials)},
            due=one.status not in CLOSED and bool(one.follow_up and one.follow_up <= as_of),
            stale=[] if one.status in CLOSED else stale(workspace, one, facts(one.profile)),
            gaps=[gap.requirement for gap in one.triage.gaps if gap.must],
        )
        for one in found
    ]
    rows.sort(key=lambda row: (row.status in CLOSED, not row.due, row.follow_up or date.max))
    return Board(as_of=as_of, positions=rows, notices=notices)
