"""The derived files in a position's folder: never over the seeker's edits, and known when stale."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from shortlist.seeker.workspace.folder import digest, write
from shortlist.seeker.workspace.positions import Material, Position


@dataclass
class Shelf:
    folder: Path
    position: Position
    facts: str  # The digests of what the materials are being derived from.
    posting: str
    notices: list[str] = field(default_factory=list)

    def put(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        file, before = self.folder / name, self.position.materials.get(name)
        beside = _beside(file)
        if not self.is_edited(name) or file.read_bytes() == data:
            write(file, data)
            self._remove(beside.name)
        elif not before or before.written != digest(data):
            self._put_beside(beside, data)
            self.notices.append(f"You edited {name}, so it stays. The new one is {beside.name}.")
        self._record(name, data)

    def withdraw(self, name: str) -> None:
        """An export that no longer matches its source must not be there to send."""
        self._remove(name)
        self._remove(_beside(self.folder / name).name)
        if self.is_edited(name):
            self.notices.append(f"You edited {name}, so it stays. Check it before you send it.")

    def _remove(self, name: str) -> None:
        if not self.is_edited(name):
            (self.folder / name).unlink(missing_ok=True)
            self.position.materials.pop(name, None)

    def is_edited(self, name: str) -> bool:
        file, before = self.folder / name, self.position.materials.get(name)
        return file.exists() and (not before or digest(file.read_bytes()) != before.written)

    def _put_beside(self, file: Path, data: bytes) -> None:
        if self.is_edited(file.name) and file.read_bytes() != data:
            file.replace(file.with_suffix(f".{digest(file.read_bytes())[:6]}{file.suffix}"))
        write(file, data)
        self._record(file.name, data)

    def _record(self, name: str, data: bytes) -> None:
        made = Material(written=digest(data), facts=self.facts, posting=self.posting)
        self.position.materials[name] = made


def _beside(file: Path) -> Path:
    return file.with_suffix(f".new{file.suffix}")


def outdated(position: Position, facts: str | None, posting: str) -> Iterator[tuple[str, str]]:
    """Each stale material, and why. `facts` is None when they cannot be read."""
    for name, made in position.materials.items():
        causes = ["facts"] * (facts not in (None, made.facts))
        causes += ["posting"] * (posting != made.posting)
        if causes and ".new." not in name:
            yield name, f"The {' and the '.join(causes)} changed."
