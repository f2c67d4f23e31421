"""Which materials the facts or the posting have left behind."""

from pathlib import Path

from pydantic import BaseModel

from shortlist.errors import UserError
from shortlist.seeker.posting import Posting
from shortlist.seeker.workspace.folder import Workspace, digest
from shortlist.seeker.workspace.materials import outdated
from shortlist.seeker.workspace.positions import Position, folder_of

SAME_ADVERT = 0.6  # The share of its words that an advert keeps through an edit.


class Stale(BaseModel):
    file: str
    why: str


def stale(workspace: Workspace, position: Position, facts: str | None) -> list[Stale]:
    """`facts` is their digest now, if they can be read."""
    folder = folder_of(workspace, position)
    file = newer_posting(folder, position) or folder / position.posting
    posting = digest(file.read_bytes()) if file.is_file() else ""
    found = dict(outdated(position, facts, posting))
    for stem in ("resume", "letter"):
        source = folder / f"{stem}.md"
        if source.is_file() and digest(source.read_bytes()) != position.exported.get(stem):
            for suffix in ("pdf", "docx"):
                found.setdefault(f"{stem}.{suffix}", f"It is not made from {source.name} as it is.")
    return [Stale(file=name, why=why) for name, why in found.items()]


def newer_posting(folder: Path, position: Position) -> Path | None:
    """The file that the posting came from, if it has changed and is still this advert.

    People save every advert as posting.txt, so another one in its place is no change.
    """
    file = position.source
    if not (file and file.is_file()) or digest(file.read_bytes()) == position.source_digest:
        return None
    try:
        old, new = Posting.read(folder / position.posting), Posting.read(file)
    except UserError:
        return None
    ours, theirs = (set(one.rubric.posting.casefold().split()) for one in (old, new))
    is_alike = len(ours & theirs) >= SAME_ADVERT * len(ours | theirs)
    return file if is_alike and (old.title, old.company) == (new.title, new.company) else None
