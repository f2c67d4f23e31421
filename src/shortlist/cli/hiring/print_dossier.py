"""What `show` prints for a person."""

import typer

from shortlist.cli.hiring.print_lists import remarks
from shortlist.cli.print_ranking import INDENT, print_cautions, print_evidence
from shortlist.cli.terminal import Page
from shortlist.hiring.pipeline.dossier import AssessmentView, Dossier
from shortlist.hiring.timeline import deed
from shortlist.wording import STATUSES, printable


def print_dossier(dossier: Dossier, *, explain: bool) -> None:
    typer.echo("\n".join(map(printable, dossier.checklist.split("\n"))))
    page = Page()
    page.field("Stage", ", ".join(filter(None, [dossier.stage, remarks(dossier)])), indent=0)
    page.field("Job", str(dossier.job), indent=0)
    if contact := ", ".join(filter(None, [dossier.email, dossier.phone])):
        page.field("Contact", contact, indent=0)
    for file in dossier.files:
        label = "CV" if file.kind == "cv" else "Letter"
        received = f"{file.received_at.astimezone():%Y-%m-%d}"
        page.field(label, f"{file.file} (file {file.id}, {received})", indent=0)
    for other in dossier.other_applications:
        page.field("Also", f"Application {other.id} to job {other.job}, {other.stage}", indent=0)
    if dossier.rank:
        shortlisted = ", on the proposed shortlist" * dossier.shortlisted
        page.field("Rank", f"{dossier.rank}{shortlisted}", indent=0)
    for assessment in reversed(dossier.assessments):
        _print_assessment(page, assessment, explain, assessment is dossier.assessments[-1])
    if dossier.notes:
        page.heading("Notes")
    for note in dossier.notes:
        page.line(f"{note.actor}: {note.text}", lead=f"{note.at.astimezone():%Y-%m-%d %H:%M}  ")
    page.heading("History")
    for event in dossier.events:
        if did := deed(event.type, event.data):
            sentence = ": ".join(filter(None, [f"{event.actor} {did}", event.reason]))
            page.line(sentence, lead=f"{event.at.astimezone():%Y-%m-%d %H:%M}  ")


def _uncounted(assessment: AssessmentView) -> str:
    pairs = zip(assessment.requirements, assessment.verdicts, strict=True)
    counts = [asked.counts(verdict.status) for asked, verdict in pairs if asked.must]
    kinds = []
    if sum(counts) > assessment.must_haves:
        kinds.append("soft traits")
    if not all(counts):
        kinds.append("things that a CV seldom says")
    return " and ".join(kinds)


def _print_assessment(page: Page, assessment: AssessmentView, explain: bool, latest: bool) -> None:
    met = f"{assessment.must_haves_met} of {assessment.must_haves} must-haves met"
    if uncounted := _uncounted(assessment):
        met += f" ({uncounted} are not counted)"
    label = "Score" if latest else "Earlier score"
    page.heading(f"{label} {assessment.score:.1f}: {assessment.advice}, {met}")
    page.line(
        f"On {assessment.as_of}, from file {assessment.cv}, by rubric {assessment.rubric_version}, "
        f"engine {assessment.engine_version} and vocabulary {assessment.vocabulary_version}."
    )
    requirements = {requirement.id: requirement for requirement in assessment.requirements}
    if latest or explain:
        print_cautions(page, assessment)
    if explain:
        print_evidence(page, assessment, requirements)
    elif latest:
        for verdict in assessment.verdicts:
            if verdict.requirement in assessment.missing or verdict.unsure:
                label = requirements[verdict.requirement].label
                if verdict.unsure:
                    label += " (unsure)"
                if verdict.model:
                    label += " (says a model)"
                page.field(STATUSES[verdict.status], label, indent=INDENT)
        page.line("Add --explain to see the quote behind each verdict.")
