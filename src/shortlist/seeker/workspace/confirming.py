"""The first layer. The seeker edits facts.yaml; confirmed.json holds what they vouched for."""

import difflib
import re
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import yaml

from shortlist.documents.files import find_files
from shortlist.errors import UnreadableError, UserError
from shortlist.seeker.facts import Facts
from shortlist.seeker.markdown import as_markdown
from shortlist.seeker.reading import read_with_warnings
from shortlist.seeker.workspace.folder import (
    FORMAT,
    Stored,
    Workspace,
    check_format,
    digest,
    load,
    read_text,
    save,
    write,
)

_PREFACE = """\
# What is true of you. Every line of a CV, letter or answer is checked against this file.
# Correct it, then run `shortlist seek confirm`. Each fact keeps its id.
"""


class Confirmed(Stored):
    on: date
    facts: Facts
    master: str  # The digest of master.md as it was last written.
    last_id: int  # Of any fact so far, so that none is reused.


@dataclass(frozen=True)
class Profile:
    facts: Facts
    file: Path | None = None  # None for the workspace's confirmed facts.
    warnings: list[str] = field(default_factory=list)

    @property
    def digest(self) -> str:
        return digest(self.facts.model_dump_json(exclude_defaults=True))


def read_profile(file: Path) -> Profile:
    files = [] if file.is_dir() else find_files([file])
    if len(files) != 1:
        raise UserError(f"{file} is not one CV or profile. Give its own file.")
    try:
        facts, warnings = read_with_warnings(files[0].read(), files[0].name)
    except UnreadableError as error:
        cause = str(error).removesuffix(" Ask for a new copy.")
        raise UserError(f"{file} cannot be read. {cause}") from error
    return Profile(facts, file.resolve(), warnings)


def profile(workspace: Workspace, file: Path | None) -> Profile:
    """A file that the seeker names counts as confirmed."""
    if file and file.resolve() != workspace.facts:
        return read_profile(file)
    written = _written(workspace).facts
    if not (vouched := confirmed(workspace)):
        raise UserError(f"Check {workspace.facts}, and then run `shortlist seek confirm`.")
    if written != vouched.facts:
        raise UserError(
            f"{workspace.facts} has changed since you confirmed it. Run `shortlist seek confirm`."
        )
    return Profile(vouched.facts)


def confirmed(workspace: Workspace) -> Confirmed | None:
    file = workspace.root / "confirmed.json"
    return load(file, Confirmed) if file.exists() else None


def start(workspace: Workspace, cv: Path) -> Profile:
    found = read_profile(cv)
    with workspace.locked():
        if workspace.facts.exists():
            raise UserError(f"{workspace.facts} is there already. Edit it, or move it away first.")
        write(workspace.facts, _as_yaml(found.facts))
    return found


def to_confirm(workspace: Workspace) -> tuple[Profile, list[str]]:
    """The facts as written, and their lines that differ from the confirmed ones, after + or -."""
    written, before = _written(workspace), confirmed(workspace)
    old = as_markdown(before.facts).splitlines() if before else []
    changes = difflib.unified_diff(old, as_markdown(written.facts).splitlines(), n=0, lineterm="")
    return written, [line for line in list(changes)[2:] if line[0] != "@" and line[1:]]


def confirm(workspace: Workspace, facts: Facts, on: date) -> list[str]:
    """The caller holds the lock. Returns notices."""
    before, master = confirmed(workspace), as_markdown(facts)
    standing = read_text(workspace.master) if workspace.master.exists() else master
    edited = standing != master and (not before or digest(standing) != before.master)
    write(workspace.root / "master.new.md" if edited else workspace.master, master)
    numbers = (int(fact.id[1:]) for _, fact in facts.all() if fact.id[1:].isdecimal())
    last = max([before.last_id if before else 0, *numbers])
    vouched = Confirmed(on=on, facts=facts, master=digest(master), last_id=last)
    save(workspace.root / "confirmed.json", vouched)
    return ["You edited master.md, so it stays. The new one is master.new.md."] * edited


def rewrite(workspace: Workspace, facts: Facts) -> None:
    write(workspace.facts, _as_yaml(facts))


def _written(workspace: Workspace) -> Profile:
    if not workspace.facts.exists():
        raise UserError(
            f"There are no facts in {workspace.root}. Run `shortlist seek init CV`, or give "
            "--profile FILE."
        )
    if version := re.search(r"(?m)^format: *([0-9]{1,9})", read_text(workspace.facts)):
        check_format(workspace.facts, {"format": int(version[1])})
    return read_profile(workspace.facts)


def _as_yaml(facts: Facts) -> str:
    content = {"format": FORMAT, **facts.model_dump(mode="json", exclude_defaults=True)}
    return _PREFACE + yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=1000)
