"""What `screen` and `rubric` print for a person."""

from rich.text import Text

from shortlist.cli.print_files import print_unreadable
from shortlist.cli.ranking import Ranking, flagged, reason_for, subtotals
from shortlist.cli.terminal import Page, plain
from shortlist.matching.model import Assessment, Part, Verdict
from shortlist.postings.model import Requirement, Rubric
from shortlist.screening.model import Candidate, Screening
from shortlist.wording import STATUSES, count, doubt, excerpt

COLOURS = {
    "advance": "green",
    "ask": "yellow",
    "unlikely": "dim",
    "met": "green",
    "partial": "yellow",
    "not_met": "red",
    "not_stated": "dim",
}
INDENT = 6  # Under the candidate's name, clear of the rank.
COLUMNS = "  Score  Advice    Must-haves"


def print_job(page: Page, job: Rubric | Screening) -> None:
    page.line(plain(job.title or "Untitled job", "bold"))
    for warning in job.warnings:
        page.line(warning, lead=Text("Warning: ", style="yellow"))
    for heading, must in ("Must have", True), ("Nice to have", False):
        if asked := [marked(item) for item in job.requirements if item.must == must]:
            print_list(page, heading, asked)
    if job.eligibility:
        print_list(
            page, "Eligibility (listed, not scored)", [item.text for item in job.eligibility]
        )


def marked(requirement: Requirement) -> str:
    text = requirement.text
    if requirement.accepted:
        text += f" [also: {'; '.join(requirement.accepted)}]"
    if requirement.doubtful:
        text += " [check this]"
    if requirement.assumed:
        text += " [seldom in a CV: no points]"
    return text


def print_list(page: Page, heading: str, items: list[str]) -> None:
    page.heading(heading)
    for item in items:
        page.line(item, lead="  - ")


def print_ranking(ranking: Ranking, *, explain: bool) -> None:
    page = Page()
    print_job(page, ranking.screening)
    page.line()
    if ranking.shown:
        print_candidates(page, ranking, explain=explain)
        print_summary(page, ranking, explain=explain)
    else:
        page.line("No CV could be ranked.")
    print_unreadable(page, ranking.screening.unreadable, ranking.files)


def print_candidates(page: Page, ranking: Ranking, *, explain: bool) -> None:
    labels = [who(candidate, ranking) for candidate in ranking.shown]
    room = max(page.width - INDENT - len(COLUMNS), 20)
    width = min(max(len("Candidate"), *(label.cell_len for label in labels)), room)
    header = f"{'Rank':<{INDENT}}{'Candidate':<{width}}{COLUMNS}"
    page.line(lead=Text(header, style="bold"))
    for candidate, label in zip(ranking.shown, labels, strict=True):
        if explain:
            page.line()
        first, *rest = label.wrap(page.console, width)
        first.align("left", width)
        row = Text.assemble(f"{candidate.rank:>4}".ljust(INDENT), first, figures(candidate))
        page.line(lead=row)
        for part in rest:
            page.line(part, lead=" " * INDENT)
        if candidate.missing and not explain:
            page.field("Missing", ranking.missing(candidate, limit=3), indent=INDENT)
        if by_model := sum(bool(verdict.model) for verdict in candidate.verdicts):
            page.field("Model", f"Gave {count(by_model, 'verdict')}.", indent=INDENT)
        print_cautions(page, candidate)
        if explain:
            print_evidence(page, candidate, ranking.requirements)


def who(candidate: Candidate, ranking: Ranking) -> Text:
    file = ranking.files[candidate.file]
    if not candidate.name:
        return plain(file, "bold")
    return Text.assemble(plain(candidate.name, "bold"), "  ", plain(file, "dim"))


def figures(candidate: Candidate) -> Text:
    met = f"{candidate.must_haves_met} of {candidate.must_haves}" if candidate.must_haves else "-"
    advice = (f"{candidate.advice:<10}", COLOURS[candidate.advice])
    return Text.assemble(f"{candidate.score:>7.1f}  ", advice, met)


def print_cautions(page: Page, candidate: Assessment) -> None:
    for warning in candidate.warnings:
        page.field("Check", warning, indent=INDENT, style="yellow")
    for ignored in flagged(candidate):
        flag = f'{ignored.label}: "{excerpt(ignored.text, 300)}" ({ignored.reason})'
        page.field("Flag", flag, indent=INDENT, style="red")


def print_evidence(page: Page, candidate: Assessment, requirements: dict[str, Requirement]) -> None:
    terms = subtotals(candidate)
    for subtotal in terms:
        heading = f"{subtotal.label}: {subtotal.points:.2f} of {subtotal.possible:.2f}"
        page.line(plain(heading, "bold"), lead=" " * INDENT)
        for part in subtotal.parts:
            print_part(page, part, requirements)
    for note in candidate.notes:
        page.field("Note", f"{note} (not scored)", indent=INDENT)
    total = " + ".join(f"{term.points:.2f} {term.label.lower()}" for term in terms)
    page.field("Score", f"{total} = {candidate.score:.2f}", indent=INDENT, style="bold")


def print_part(page: Page, part: Part, requirements: dict[str, Requirement]) -> None:
    points = f"{part.points:.2f} of {part.possible:.2f}"
    if isinstance(part, Verdict):
        asked = requirements[part.requirement]
        kind = "must have" if asked.must else "nice to have"
        text = Text.assemble(plain(asked.text), (f" ({kind}, {points})", "dim"))
        page.field(STATUSES[part.status], text, indent=INDENT, style=COLOURS[part.status])
        if part.unsure:
            page.field("", plain(f"Unsure. {doubt(part.confidence)}", "yellow"), indent=INDENT)
    else:
        page.field("", Text.assemble("Relevant roles", (f" ({points})", "dim")), indent=INDENT)
    page.field("", plain(reason_for(part, requirements), "dim"), indent=INDENT)
    for quote in part.quotes:
        page.field("", plain(f'"{quote}"', "cyan"), indent=INDENT)


def print_summary(page: Page, ranking: Ranking, *, explain: bool) -> None:
    screening, advised = ranking.screening, ranking.advised
    page.line()
    page.line(
        f"{count(len(screening.candidates), 'CV')} ranked as of {screening.as_of}: "
        f"{advised['advance']:,} advance, {advised['ask']:,} ask, {advised['unlikely']:,} unlikely."
    )
    if ranking.not_shown:
        page.line(ranking.omission())
    if not explain:
        page.line(plain("Add --explain to see the quote behind each verdict.", "dim"))
