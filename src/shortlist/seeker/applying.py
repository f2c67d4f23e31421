"""Makes a position's materials, and makes them again when the facts or the posting change."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pydantic import BaseModel

from shortlist.errors import UserError
from shortlist.llm.remembering import Asker
from shortlist.seeker import checking, report
from shortlist.seeker.agents.fit import Fit
from shortlist.seeker.agents.interview import Preparation
from shortlist.seeker.agents.tailoring import Tailored, tailor
from shortlist.seeker.agents.triage import triage
from shortlist.seeker.drafting import draft
from shortlist.seeker.exporting import export
from shortlist.seeker.facts import Fact
from shortlist.seeker.model import Coverage, Debrief, Paper, StockWord, Track, Triage
from shortlist.seeker.posting import Posting
from shortlist.seeker.staleness import newer_posting
from shortlist.seeker.workspace import positions, research
from shortlist.seeker.workspace.confirming import Profile, profile
from shortlist.seeker.workspace.folder import (
    Workspace,
    digest,
    name_words,
    read_text,
    safe_name,
    write,
)
from shortlist.seeker.workspace.materials import Shelf
from shortlist.seeker.workspace.positions import Label, Position


class Applied(BaseModel):
    id: str
    folder: Path
    company: str | None
    title: str | None
    track: Track
    triage: Triage
    coverage: Coverage | None
    left_out: list[Fact]
    stock_words: list[StockWord]
    blocked: list[str]  # The files that were not exported.
    notices: list[str]


@dataclass(frozen=True)
class Wishes:
    """What the seeker says about a position. None leaves it as it was, or to be read."""

    company: str | None = None
    title: str | None = None
    pay: float | None = None
    paper: Paper | None = None


@dataclass(frozen=True)
class Applicant:
    workspace: Workspace
    as_of: date
    asker: Asker | None = None

    def apply(self, file: Path, profile_file: Path | None, wishes: Wishes) -> Applied:
        own = profile(self.workspace, profile_file)
        posting = Posting.read(file, wishes.company, wishes.title)
        if any("@" in one and one in posting.rubric.posting for one in own.facts.contact) and (
            own.facts.name.casefold() in posting.rubric.posting[:200].casefold()
        ):
            raise UserError(f"{file} is your own CV. Give the posting that you are applying to.")
        fit = Fit(own.facts, posting, self.as_of)
        with self.workspace.locked():
            position, notices = self._position(file, fit, wishes)
            position.profile, position.pay = own.file, wishes.pay or position.pay
            position.paper = wishes.paper or position.paper
            position.company = posting.company if wishes.company else position.company
            position.title = posting.title if wishes.title else position.title
            if (position.company, position.title) != (posting.company, posting.title):
                fit = Fit(
                    own.facts, Posting(fit.rubric, position.company, position.title), self.as_of
                )
            applied = self._derive(position, own, fit, ())
        applied.notices[:0] = [*own.warnings, *posting.rubric.warnings, *notices]
        return applied

    def refresh(self, name: str, *, like: Sequence[str] = (), file: Path | None = None) -> Applied:
        """`like` names the positions whose debriefs count too, and `file` is a new posting."""
        with self.workspace.locked():
            position = positions.find(self.workspace, name)
            borrowed = [d for other in like for d in positions.find(self.workspace, other).debriefs]
            own = profile(self.workspace, position.profile)
            folder = positions.folder_of(self.workspace, position)
            newer = file or newer_posting(folder, position)
            posting = Posting.read(
                newer or folder / position.posting, position.company, position.title
            )
            if file:
                _refuse_another_company(position, folder, file)
            if newer:
                self._copy_posting(position, newer)
            return self._derive(position, own, Fit(own.facts, posting, self.as_of), borrowed)

    def prepare(self, name: str) -> tuple[Path, list[str]]:
        """Makes interview.md alone. Returns it, and notices."""
        with self.workspace.locked():
            position = positions.find(self.workspace, name)
            own = profile(self.workspace, position.profile)
            shelf = self._shelf(position, own)
            posting = Posting.read(
                shelf.folder / position.posting, position.company, position.title
            )
            fit = Fit(own.facts, posting, self.as_of)
            shelf.put("interview.md", self._notes(position, fit, tailor(fit, position.track), ()))
            positions.store(self.workspace, position, self.as_of)
        return shelf.folder / "interview.md", shelf.notices

    def _shelf(self, position: Position, own: Profile) -> Shelf:
        folder = positions.folder_of(self.workspace, position)
        return Shelf(folder, position, own.digest, digest((folder / position.posting).read_bytes()))

    def _notes(
        self, position: Position, fit: Fit, tailored: Tailored, borrowed: Sequence[Debrief]
    ) -> str:
        findings = research.about(self.workspace, position.company)
        return Preparation(fit, tailored, position.debriefs, findings, borrowed).markdown()

    def _position(self, file: Path, fit: Fit, wishes: Wishes) -> tuple[Position, list[str]]:
        """The one for this very advert. Another with the same title is another position."""
        posting, known = fit.posting, set(positions.ids(self.workspace))
        listed = [one for one in positions.dashboard(self.workspace).positions if one.id in known]
        company = safe_name(posting.company or "unknown company")
        id = f"{company}/{safe_name(posting.title or 'position')}-{posting.identity[:4]}"
        for one in listed:
            # A bare list of keywords can stand for jobs at two companies.
            is_theirs = not (wishes.company and one.company) or one.company == posting.company
            if one.identity == posting.identity and is_theirs:
                return positions.open_position(self.workspace, one.id), []
        if id in known:
            positions.open_position(self.workspace, id)  # If it is damaged, the seeker mends it.
            id += posting.identity[4:]
        position = Position(
            id=id,
            company=posting.company,
            title=posting.title,
            identity=posting.identity,
            track=(first := triage(fit)).track,
            triage=first,
            updated=self.as_of,
        )
        self._copy_posting(position, file)
        notices = [
            f"{one.id} has the same title but another text, so both are kept. To replace its "
            f"posting, run `shortlist seek refresh {one.id} --posting FILE`."
            for one in listed
            if posting.title and (one.company, one.title) == (posting.company, posting.title)
        ]
        unnamed = "The posting does not plainly name its company. Give it with --company."
        return position, notices + [unnamed] * (not posting.company)

    def _derive(
        self, position: Position, own: Profile, fit: Fit, borrowed: Sequence[Debrief]
    ) -> Applied:
        position.identity, position.triage = fit.posting.identity, triage(fit, position.pay)
        if not (position.labels and position.labels[-1].by_seeker):
            why = f"{position.triage.hard_skills} {position.triage.level_and_pay}"
            position.label(Label(on=self.as_of, track=position.triage.track, why=why))
        shelf = self._shelf(position, own)
        if not (position.dated and shelf.is_edited("letter.md")):
            position.dated = self.as_of  # A new date alone is no cause for a letter.new.md.
        drafts = draft(fit, position.track, self.asker, dated=position.dated)
        notes = self._notes(position, fit, drafts.tailored, borrowed)
        try:
            shelf.put("resume.md", drafts.tailored.markdown)
            shelf.put("letter.md", drafts.letter)
            shelf.put("interview.md", notes)
            checked = {stem: export(shelf, fit, stem) for stem in ("resume", "letter")}
            cv = read_text(shelf.folder / "resume.md")
            shelf.put("resume.diff", report.changes(fit.master, cv))
            summary = report.report(position, fit, drafts.tailored, checked["resume"], cv)
            shelf.put("report.md", summary)
        finally:  # What was written must not be taken for the seeker's edit next time.
            positions.store(self.workspace, position, self.as_of)
        drifted = checking.drift(self.workspace, own, fit.guard)
        advice = [
            f"{stem}.md, line {one.line} ({one.rule}): {one.message}"
            for stem, found in checked.items()
            for one in found.violations
            if not one.blocking
        ]
        return Applied(
            **dict(position),
            folder=shelf.folder,
            left_out=drafts.tailored.left_out,
            stock_words=checked["resume"].stock_words,
            blocked=[f"{stem}.md" for stem, found in checked.items() if found.blocked],
            notices=[*drafts.tailored.notices, *shelf.notices, *advice, *drifted],
        )

    def _copy_posting(self, position: Position, file: Path) -> None:
        """The old copy goes last, so that position.json never names a file that is gone."""
        folder = positions.folder_of(self.workspace, position)
        data, old = file.read_bytes(), folder / position.posting
        if old.is_file() and (before := old.read_bytes()) != data:
            write(folder / "earlier" / f"{digest(before)[:6]}-{old.name}", before)
        position.posting = f"posting{file.suffix.lower()[:10]}"
        position.source, position.source_digest = file.resolve(), digest(data)
        write(folder / position.posting, data)
        if old.is_file() and old.name != position.posting:
            positions.store(self.workspace, position, self.as_of)
            old.unlink()


def _refuse_another_company(position: Position, folder: Path, file: Path) -> None:
    """Its letter would go out under this company's name."""
    old = folder / position.posting
    ours = {position.company, Posting.read(old).company if old.is_file() else None}
    names = {name_words(name)[0] for name in ours if name and name_words(name)}
    theirs = Posting.read(file).company
    if theirs and names and names.isdisjoint(name_words(theirs)):
        raise UserError(
            f"{file} is from {theirs}, and this position is at {position.company}. Give it to "
            "`shortlist seek apply`."
        )
