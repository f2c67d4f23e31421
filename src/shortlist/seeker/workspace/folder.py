"""The workspace's layout, and the reading and writing of its files."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from shortlist.documents.formats import decode
from shortlist.documents.saving import replace
from shortlist.errors import UnreadableError, UserError
from shortlist.settings import Settings

FORMAT = 1
LONGEST_NAME = 60  # Bytes.
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")  # No folder has these names on Windows.


class Stored(BaseModel):
    format: int = FORMAT


Model = TypeVar("Model", bound=Stored)


@dataclass(frozen=True)
class Workspace:
    root: Path

    @classmethod
    def at(cls, folder: Path | None) -> "Workspace":
        root = (folder or _default()).expanduser().resolve()
        if root.is_file():
            raise UserError(f"{root} is a file. Give a folder as the workspace.")
        if (root / "shortlist.db").exists():
            raise UserError(f"{root} holds hiring data. Give another folder as the workspace.")
        return cls(root)

    @property
    def facts(self) -> Path:
        return self.root / "facts.yaml"

    @property
    def master(self) -> Path:
        return self.root / "master.md"

    @property
    def positions(self) -> Path:
        return self.root / "positions"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Held by every command that writes, so that two at once lose nothing."""
        self.root.mkdir(parents=True, exist_ok=True, mode=0o700)
        with FileLock(self.root / ".lock"):
            yield


def _default() -> Path:
    """The workspace that the seeker is standing in, unless the settings name another."""
    settings, here = Settings(), Path.cwd()
    if "workspace" in settings.model_fields_set or settings.workspace.exists():
        return settings.workspace
    around = (
        folder
        for folder in (here, *here.parents)
        if (folder / ".lock").exists()
        and ((folder / "facts.yaml").exists() or (folder / "dashboard.json").exists())
    )
    return next(around, settings.workspace)


def digest(content: str | bytes) -> str:
    data = content.encode() if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:16]


def name_words(name: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in folded).split()


def safe_name(name: str) -> str:
    """Letters of any script and digits, with hyphens between words."""
    whole = "-".join(name_words(name))
    short = whole.encode()[:LONGEST_NAME].decode(errors="ignore").rstrip("-")
    if short == whole and whole and not _DEVICE.fullmatch(whole):
        return whole
    return f"{short or 'name'}-{digest(name.encode(errors='replace'))[:6]}"


def write(file: Path, content: str | bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    replace(file, content.encode() if isinstance(content, str) else content)


def save(file: Path, stored: Stored) -> None:
    write(file, stored.model_dump_json(indent=2) + "\n")


def read_text(file: Path) -> str:
    try:
        return decode(file.read_bytes()).replace("\r\n", "\n")
    except UnreadableError as error:
        raise UserError(f"{file} cannot be read. {error}") from error


def load(file: Path, model: type[Model]) -> Model:
    try:
        found = json.loads(read_text(file))
        check_format(file, found)
        return model.model_validate(found)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise UserError(f"{file} is damaged at {place}: {problem['msg']}. Mend it.") from error
    except json.JSONDecodeError as error:
        raise UserError(f"{file} is damaged at line {error.lineno}. Mend it.") from error


def check_format(file: Path, found: object) -> None:
    version = found.get("format") if isinstance(found, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise UserError(f"A newer Shortlist wrote {file}. Upgrade Shortlist to use it.")
