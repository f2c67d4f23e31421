"""All five guards on one draft."""

import re
from datetime import date
from pathlib import Path

from pydantic import BaseModel

from shortlist.documents.formats import decode
from shortlist.documents.limits import check_size
from shortlist.documents.read import read_document
from shortlist.errors import UnreadableError, UserError
from shortlist.seeker import advice
from shortlist.seeker.guards.guard import Guard
from shortlist.seeker.guards.violations import Violation
from shortlist.seeker.markdown import as_markdown
from shortlist.seeker.model import StockWord, Track
from shortlist.seeker.reading import read_facts
from shortlist.seeker.workspace.confirming import Profile
from shortlist.seeker.workspace.folder import Workspace, load, read_text
from shortlist.seeker.workspace.positions import Position

PLAIN_TEXT = (".md", ".markdown", ".txt", "")
_WRAPPED = re.compile(r"(?m)^([^\n@]{60,})\n(?=\S)")
_LETTER = re.compile(r"(?mi)^(?:dear |to whom |(?:yours \w+|\w+ regards|sincerely),?$)")
_ADDRESS = re.compile(
    r"(?m)^(?:\d\d? [A-Z][a-z]+|[A-Z][a-z]+ \d\d?,) \d{4}\n+((?:[^\n]{1,60}\n+){1,6}?)(?=Dear )"
)
_PROSE = re.compile(r"\b(?:I|[Mm]y|(?!and\b|for\b|the\b)[a-z]{3,})\b")


class Checked(BaseModel):
    violations: list[Violation]
    stock_words: list[StockWord]

    @property
    def blocked(self) -> list[Violation]:
        return [one for one in self.violations if one.blocking]


def check(draft: str, guard: Guard, track: Track | None) -> Checked:
    """A CV or a letter."""
    found = [*guard.check(_without_address(draft)), *advice.hearsay(draft)]
    found += advice.leaks(draft) if track == "safety" else []
    found.sort(key=lambda one: one.line)
    return Checked(violations=found, stock_words=advice.stock_words(draft))


def _without_address(draft: str) -> str:
    """The employer's name and address, between a letter's date and its greeting, claim nothing."""
    if not (found := _ADDRESS.search(draft)) or _PROSE.search(found[1]):
        return draft
    return draft[: found.start(1)] + "\n" * found[1].count("\n") + draft[found.end(1) :]


def check_notes(notes: str, guard: Guard) -> Checked:
    lines = map(str.strip, notes.split("\n"))
    said = "\n".join(line.lstrip("> ") if line[:1] == ">" else "" for line in lines)
    found = [one for one in guard.check(said) if one.blocking] + list(advice.hearsay(notes))
    found.sort(key=lambda one: one.line)
    return Checked(violations=found, stock_words=advice.stock_words(said))


def check_file(
    file: Path, workspace: Workspace, profile: Profile, track: Track | None, as_of: date
) -> Checked:
    guard, draft = Guard(profile.facts, as_of), _read_draft(file)
    if draft.startswith(advice.NOTES):
        return check_notes(draft, guard)
    position = position_beside(file)
    checked = check(draft, guard, track or (position.track if position else None))
    checked.violations += [
        Violation(rule="G2", line=0, blocking=False, text="", message=message)
        for message in drift(workspace, profile, guard)
    ]
    return checked


def position_beside(file: Path) -> Position | None:
    beside = file.parent / "position.json"
    return load(beside, Position) if beside.exists() else None


def drift(workspace: Workspace, profile: Profile, guard: Guard) -> list[str]:
    if profile.file or not workspace.master.exists():
        return []
    master = read_text(workspace.master)
    return (
        [] if master == as_markdown(profile.facts) else advice.drift(master, profile.facts, guard)
    )


def _read_draft(file: Path) -> str:
    if not file.is_file():
        raise UserError(f"There is no file {file}. Give the draft to check.")
    try:
        check_size(file.stat().st_size)
        data = file.read_bytes()
        if file.suffix.lower() in PLAIN_TEXT:
            draft = "\n".join(decode(data).replace("\r\n", "\n").split("\r"))
        else:
            draft = _laid_out(data, file.name)
    except UnreadableError as error:
        raise UserError(f"{file} cannot be read. {error}") from error
    if not draft.strip():
        raise UserError(f"{file} is empty, so there is nothing to check.")
    return draft


def _laid_out(data: bytes, name: str) -> str:
    """A page wraps its lines, so a CV's are joined again, and a letter's by its sentences."""
    text = read_document(data, name=name).text
    if not _LETTER.search(text):
        return as_markdown(read_facts(data, name))
    return _WRAPPED.sub(r"\1 ", text)
