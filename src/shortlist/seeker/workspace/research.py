"""The third layer: what the seeker has heard or read about a company, always with its source."""

from pathlib import Path

from shortlist.errors import UserError
from shortlist.profiles.words import LEGAL_FORMS
from shortlist.seeker.model import Finding
from shortlist.seeker.workspace.folder import Stored, Workspace, load, name_words, safe_name, save
from shortlist.seeker.workspace.positions import dashboard


class Research(Stored):
    company: str
    findings: list[Finding]


def about(workspace: Workspace, company: str | None) -> list[Finding]:
    if not company or not _file(workspace, company).exists():
        return []
    return load(_file(workspace, company), Research).findings


def reach(workspace: Workspace, company: str) -> list[str]:
    """In words, which positions will show what was noted, or why none will."""
    with workspace.locked():
        companies = {row.id: row.company for row in dashboard(workspace).positions if row.company}
    theirs = [id for id, name in companies.items() if _key(name) == _key(company)]
    if theirs or not companies:
        return [f"To have it in interview.md, run `shortlist seek refresh {id}`." for id in theirs]
    known = "; ".join(sorted(set(companies.values())))
    return [f"No position is at {company} yet, so none shows it. Yours are at: {known}."]


def add(workspace: Workspace, company: str, finding: Finding) -> Research:
    if not (company.strip() and finding.text.strip() and finding.source.strip()):
        raise UserError("Give the company, what you learned, and where you learned it.")
    with workspace.locked():
        research = Research(company=company, findings=[*about(workspace, company), finding])
        save(_file(workspace, company), research)
    return research


def _file(workspace: Workspace, company: str) -> Path:
    return workspace.root / "research" / f"{_key(company)}.json"


def _key(company: str) -> str:
    """The same with and without "Ltd" or "Inc."."""
    words = name_words(company)
    while len(words) > 1 and words[-1] in LEGAL_FORMS:
        words.pop()
    return safe_name(" ".join(words) or company)
