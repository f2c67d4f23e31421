"""The PDF and the DOCX of a position's CV and letter. A blocked file is never exported."""

from shortlist.llm.grounding import bare
from shortlist.matching.indexed import IndexedCV
from shortlist.seeker.agents.fit import Fit
from shortlist.seeker.checking import Checked, check
from shortlist.seeker.export.docx import to_docx
from shortlist.seeker.export.pdf import to_pdf
from shortlist.seeker.markdown import job_name
from shortlist.seeker.model import Coverage
from shortlist.seeker.workspace.folder import digest, read_text
from shortlist.seeker.workspace.materials import Shelf


def export(shelf: Shelf, fit: Fit, stem: str) -> Checked:
    """From the Markdown in the folder, with any edits that the seeker made."""
    position, text = shelf.position, read_text(shelf.folder / f"{stem}.md")
    checked = check(text, fit.guard, position.track)
    if stem == "resume":
        position.coverage = None
    if checked.blocked:
        position.exported.pop(stem, None)
        for suffix in ("pdf", "docx"):
            shelf.withdraw(f"{stem}.{suffix}")
        shelf.notices += [
            f"{stem}.md is not exported. Line {one.line} is blocked ({one.rule}): {one.message}"
            for one in checked.blocked
        ]
        return checked
    pdf = to_pdf(text, position.paper)
    shelf.put(f"{stem}.pdf", pdf)
    shelf.put(f"{stem}.docx", to_docx(text, position.paper))
    position.exported[stem] = digest((shelf.folder / f"{stem}.md").read_bytes())
    if stem == "resume":
        _read_back(shelf, fit, pdf)
    return checked


def _read_back(shelf: Shelf, fit: Fit, pdf: bytes) -> None:
    cv, assessment = fit.read(pdf, "resume.pdf")
    shelf.position.coverage = Coverage(
        requirements=len(fit.rubric.requirements),
        words=len(fit.terms),
        before=fit.covered(fit.cv, fit.assessment),
        after=fit.covered(cv, assessment),
    )
    verdicts = zip(
        fit.rubric.requirements, fit.assessment.verdicts, assessment.verdicts, strict=True
    )
    lost = [asked.text for asked, old, new in verdicts if old.status == "met" != new.status]
    shelf.notices += [f"The master CV meets “{text}”, but the PDF does not." for text in lost]
    if misread := _misread(fit, cv):
        shelf.notices.append(
            f"Read back, the PDF does not give {'; '.join(misread)}. An employer's software may "
            "misread that too, so check how your facts word it."
        )


def _misread(fit: Fit, cv: IndexedCV) -> list[str]:
    read = [
        (bare(f"{job.title or ''} {job.employer or ''}"), job.start, job.end)
        for job in cv.parsed.jobs
    ]
    missing = [
        f"the job {job_name(job)}"
        for job in fit.facts.jobs
        if job.start and job.end and (bare(job_name(job)), job.start, job.end) not in read
    ]
    name = bare(cv.parsed.name or "")
    return ["your name"] * (not name or name not in bare(fit.facts.name)) + missing
