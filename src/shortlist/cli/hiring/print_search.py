"""What `search` prints for a person."""

from shortlist.cli.terminal import Page, plain
from shortlist.hiring.search.model import Match, Results


def print_results(results: Results, job_id: int | None) -> None:
    page = Page()
    for match in results.candidates:
        _print_match(page, match)
    shown, total = len(results.candidates), results.total
    people = (
        f"{shown:,} of " * (shown < total) + f"{total:,} {'person' if total == 1 else 'people'}"
    )
    page.line(f"{people if total else 'Nobody matches'}, {results.scope}.")
    for remark in results.remarks():
        page.line(remark)
    if results.not_indexed:
        page.line("To start one: shortlist work --until-idle")
    if job_id is not None and shown:
        page.line(f"To add one: shortlist search --for-job {job_id} --add ID")


def _print_match(page: Page, match: Match) -> None:
    facts = [
        match.email,
        None if match.years is None else f"{match.years:g} year{'s' * (match.years != 1)}",
        match.degree,
        "by meaning alone" if match.matched_by == "meaning" else None,
    ]
    heading = plain(match.who, "bold").append("  ").append(plain(", ".join(filter(None, facts))))
    page.line(heading, lead=f"{match.id:>5}  ")
    if match.passage:
        page.line(f'"{match.passage}"' + " (a correction)" * match.corrected, lead=" " * 7)
    applied = (f"{one.job_title} (id {one.id}, {one.stage})" for one in match.applications)
    page.line(plain("; ".join(applied), "dim"), lead=" " * 7)
    page.line()
