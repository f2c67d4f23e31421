"""The second layer: a folder for each position, and the dashboard that sums them up."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from pydantic import BaseModel

from shortlist.errors import UserError
from shortlist.seeker.model import Coverage, Debrief, Paper, Status, Track, Triage
from shortlist.seeker.workspace.folder import Stored, Workspace, load, name_words, save


class Label(BaseModel):
    on: date
    track: Track
    by_seeker: bool = False
    why: str


class Entry(BaseModel):
    on: date
    text: str


class Material(BaseModel):
    """Digests: of the file as it was written, and of what it was derived from."""

    written: str
    facts: str
    posting: str


class Summary(BaseModel):
    id: str  # Its folder under positions/.
    company: str | None
    title: str | None
    identity: str  # The digest of the posting's words.
    track: Track
    status: Status = "draft"
    follow_up: date | None = None
    updated: date
    coverage: Coverage | None = None


class Position(Summary, Stored):
    posting: str = ""  # The name of the posting's copy in the folder.
    source: Path | None = None  # Where that came from.
    source_digest: str = ""
    profile: Path | None = None  # None for the workspace's facts.
    dated: date | None = None  # The date on the letter.
    paper: Paper = "a4"
    pay: float | None = None  # What the seeker wants.
    triage: Triage
    labels: list[Label] = []  # Only ever appended to.
    history: list[Entry] = []
    notes: list[Entry] = []
    debriefs: list[Debrief] = []
    materials: dict[str, Material] = {}
    exported: dict[str, str] = {}  # The digest of the Markdown behind each pair of exports.

    def label(self, label: Label) -> None:
        last = self.labels[-1] if self.labels else None
        if not last or (last.track, last.by_seeker) != (label.track, label.by_seeker):
            self.labels.append(label)
        self.track = label.track


class Dashboard(Stored):
    positions: list[Summary]


def folder_of(workspace: Workspace, position: Summary) -> Path:
    return workspace.positions / position.id


def ids(workspace: Workspace) -> list[str]:
    files = sorted(workspace.positions.glob("*/*/position.json"))
    return [file.parent.relative_to(workspace.positions).as_posix() for file in files]


def open_position(workspace: Workspace, id: str) -> Position:
    position = load(workspace.positions / id / "position.json", Position)
    position.id = id  # The seeker may have renamed or copied the folder.
    position.posting = Path(position.posting).name
    return position


def find(workspace: Workspace, name: str) -> Position:
    """By its folder, or by words from its folder, company or title that fit only one."""
    known, path, words = ids(workspace), Path(name).resolve(), name_words(name)
    rows = dashboard(workspace).positions if known else []
    named = {row.id: "-".join(name_words(f"{row.company or ''} {row.title or ''}")) for row in rows}
    fitting = [
        id for id in known if name in (id, f"positions/{id}") or workspace.positions / id == path
    ] or [
        id for id in known if words and all(word in f"{id} {named.get(id, '')}" for word in words)
    ]
    if not fitting:
        raise UserError(f'No position fits "{name}". `shortlist seek status` lists them.')
    if len(fitting) > 1:
        raise UserError(f'"{name}" fits several positions. Name one of {", ".join(fitting)}.')
    return open_position(workspace, fitting[0])


def store(workspace: Workspace, position: Position, on: date) -> None:
    """The caller holds the lock."""
    others = [one for one in dashboard(workspace).positions if one.id != position.id]
    position.updated = on
    _unfinished(workspace).touch()
    save(folder_of(workspace, position) / "position.json", position)
    _save_dashboard(workspace, [*others, position])


def dashboard(workspace: Workspace) -> Dashboard:
    """Rebuilt if it is missing or damaged, or if a crash came between the two writes."""
    file = workspace.root / "dashboard.json"
    if file.exists() and not _unfinished(workspace).exists():
        try:
            return load(file, Dashboard)
        except UserError:
            pass
    return _save_dashboard(workspace, everything(workspace)[0])


def everything(workspace: Workspace) -> tuple[list[Position], list[str]]:
    """Every position that can be read, and why each other one cannot."""
    positions, faults = [], []
    for id in ids(workspace):
        try:
            positions.append(open_position(workspace, id))
        except UserError as error:
            faults.append(str(error))
    return positions, faults


def rebuild(workspace: Workspace) -> tuple[list[Position], list[str]]:
    positions, faults = everything(workspace)
    _save_dashboard(workspace, positions)
    return positions, faults


def _save_dashboard(workspace: Workspace, positions: Sequence[Summary]) -> Dashboard:
    rows = [Summary.model_validate(dict(one)) for one in sorted(positions, key=lambda p: p.id)]
    save(workspace.root / "dashboard.json", board := Dashboard(positions=rows))
    _unfinished(workspace).unlink(missing_ok=True)
    return board


def _unfinished(workspace: Workspace) -> Path:
    return workspace.root / ".unfinished"
