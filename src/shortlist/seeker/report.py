"""report.md: the triage, and what tailoring did."""

import difflib

from shortlist.seeker.advice import NOTES
from shortlist.seeker.agents.fit import Fit
from shortlist.seeker.agents.tailoring import Tailored
from shortlist.seeker.checking import Checked
from shortlist.seeker.markdown import escaped
from shortlist.seeker.model import Coverage, Gap
from shortlist.seeker.workspace.positions import Position
from shortlist.wording import STATUSES


def coverage_in_words(coverage: Coverage) -> str:
    before, after = coverage.before, coverage.after
    return (
        f"Requirements met: {before.met} of {coverage.requirements} in the master CV, {after.met} "
        f"in the PDF. The posting's own terms: {before.words} of {coverage.words}, then "
        f"{after.words}."
    )


def gap_in_words(gap: Gap) -> str:
    kind = "must-have" if gap.must else "nice to have"
    return f"{gap.requirement} ({kind}, {STATUSES[gap.status]}). {gap.reason}"


def report(position: Position, fit: Fit, tailored: Tailored, checked: Checked, cv: str) -> str:
    triage, lines = position.triage, cv.split("\n")
    chosen = [f"You chose the track {position.track}."] * (position.track != triage.track)
    sections = {
        f"Triage: {triage.track}": [
            triage.verdict,
            f"Hard skills. {triage.hard_skills}",
            f"Could you pass today? {triage.pass_today}",
            f"Level and pay. {triage.level_and_pay}",
            *chosen,
        ],
        "Gaps": list(map(gap_in_words, triage.gaps)),
        "Coverage": [coverage_in_words(position.coverage)] if position.coverage else [],
        "The posting's own words": tailored.swaps,
        "Relevant facts that were left out": [f"{one.id}: {one.text}" for one in tailored.left_out],
        "Stock words in resume.md": [
            f"Line {one.line}: “{one.word}”. Plainer: {one.plain}." for one in checked.stock_words
        ],
        "Guards": tailored.notices
        + [f"{one.rule}, line {one.line}: {one.message}" for one in checked.violations],
        "The facts behind resume.md": [
            f"Line {line} ({', '.join(ids)}): {lines[line - 1].lstrip('#- ')[:60]}"
            for line, ids in fit.guard.trace(cv).items()
        ],
    }
    name = " at ".join(filter(None, [position.title, position.company])) or "This position"
    blocks = [NOTES, f"# {escaped(name)}"]
    for title, items in sections.items():
        blocks += [f"## {title}", "\n".join(f"- {escaped(item)}" for item in items)] * bool(items)
    return "\n\n".join(blocks) + "\n"


def changes(master: str, cv: str) -> str:
    old, new = master.splitlines(keepends=True), cv.splitlines(keepends=True)
    return "".join(difflib.unified_diff(old, new, "master.md", "resume.md")) or "No difference.\n"
