"""What `parse` and `audit` print for a person, and the list of unreadable files."""

from rich.text import Text

from shortlist.cli.terminal import Page, plain
from shortlist.profiles.profile import Education, Job, Licence
from shortlist.screening.model import Audit, FileProfile, Parsing, Unreadable
from shortlist.wording import count, excerpt, short_names


def print_unreadable(page: Page, unreadable: list[Unreadable], names: dict[str, str]) -> None:
    if unreadable:
        page.heading(f"{count(len(unreadable), 'file')} could not be read")
    for item in unreadable:
        page.line(
            Text.assemble(plain(names[item.file], "red"), ": ", plain(item.error)), lead="  - "
        )


def print_parsing(parsing: Parsing) -> None:
    page = Page()
    for profile in parsing.profiles:
        print_profile(page, profile)
        page.line()
    page.line(f"{count(len(parsing.profiles), 'CV')} read.")
    print_unreadable(
        page, parsing.unreadable, {item.file: item.file for item in parsing.unreadable}
    )


def print_profile(page: Page, profile: FileProfile) -> None:
    years = None if profile.total_years is None else f"{profile.total_years:g} in dated jobs"
    # A dash under the usual headings shows that nothing was found; the others just drop out.
    fields: dict[str, list[str | None]] = {
        "File": [profile.file],
        "Headline": [profile.headline],
        "Email": [profile.email or "-"],
        "Phone": [profile.phone],
        "Location": [profile.location],
        "Links": [*profile.links],
        "Years": [years],
        "Jobs": [describe_job(job) for job in profile.jobs] or ["-"],
        "Education": [describe_education(entry) for entry in profile.education] or ["-"],
        "Licences": [describe_licence(licence) for licence in profile.licences],
        "Skills": [", ".join(profile.skills)],
    }
    page.line(plain(profile.name or "No name found", "bold"))
    for label, values in fields.items():
        for place, value in enumerate(filter(None, values)):
            page.field("" if place else label, value)
    for warning in profile.warnings:
        page.field("Check", warning, style="yellow")
    for hidden in profile.hidden_text:
        where = f"page {hidden.page}, {hidden.how}"
        page.field("Hidden", f'"{excerpt(hidden.text, 300)}" ({where})', style="red")


def describe_job(job: Job) -> str:
    dates = " to ".join(filter(None, [job.start, job.end])) or "no dates"
    return f"{joined(job.title, job.employer) or 'Untitled job'} ({dates})"


def describe_education(entry: Education) -> str:
    field = None if (entry.field or "").lower() in (entry.name or "").lower() else entry.field
    text = joined(entry.name or entry.level, field, entry.institution, entry.end)
    return text if entry.completed else f"{text} (not completed)"


def describe_licence(licence: Licence) -> str:
    state = joined(
        None if licence.valid else "not valid", licence.expires and f"expiry {licence.expires}"
    )
    return f"{licence.name} ({state})" if state else licence.name


def joined(*parts: str | None) -> str:
    return ", ".join(filter(None, parts))


def print_audit(audit: Audit, *, passed: bool) -> None:
    page = Page()
    for check in audit.checks:
        title = Text.assemble(
            plain(check.name.replace("_", " "), "bold"),
            (f" ({count(check.compared, 'score')} compared)", "dim"),
        )
        outcome, style = ("passed", "green") if check.passed else ("FAILED", "bold red")
        page.field(outcome, title, indent=0, style=style)
        page.field("", check.description, indent=0)
        if check.tolerance:
            share = f"{check.share_changed:.1%} of {count(check.verdicts, 'verdict')} changed."
            page.field("", f"{share} Up to {check.tolerance:.0%} may, or just one.", indent=0)
        for sentence in check.tolerated:
            page.field("", plain(sentence, "yellow"), indent=0)
        for sentence in check.moved:
            page.field("", plain(sentence, "red"), indent=0)
        page.line()
    if passed:
        page.line("Every check passed.")
    elif failed := sum(not check.passed for check in audit.checks):
        page.line(f"{failed} of {count(len(audit.checks), 'check')} failed.")
    else:
        page.line("No CV could be read, so nothing was checked.")
    print_unreadable(page, audit.unreadable, short_names(item.file for item in audit.unreadable))
