"""The third layer: what the seeker has heard or read about a company, always with its source."""

from pathlib import Path

from shortlist.errors import UserError
from shortlist.seeker.model import Finding
from shortlist.seeker.workspace.folder import Stored, Workspace, load, safe_name, save


class Research(Stored):
    company: str
    findings: list[Finding]


def about(workspace: Workspace, company: str | None) -> list[Finding]:
    if not company or not _file(workspace, company).exists():
        return []
    return load(_file(workspace, company), Research).findings


def add(workspace: Workspace, company: str, finding: Finding) -> Research:
    if not (company.strip() and finding.text.strip() and finding.source.strip()):
        raise UserError("Give the company, what you learned, and where you learned it.")
    with workspace.locked():
        research = Research(company=company, findings=[*about(workspace, company), finding])
        save(_file(workspace, company), research)
    return research


def _file(workspace: Workspace, company: str) -> Path:
    return workspace.root / "research" / f"{safe_name(company)}.json"
