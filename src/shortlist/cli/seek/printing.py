"""The seeker's results in a terminal."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import typer

from shortlist.cli.terminal import Page, notify, plain
from shortlist.wording import count, printable

if TYPE_CHECKING:
    from shortlist.seeker.applying import Applied
    from shortlist.seeker.checking import Checked
    from shortlist.seeker.learning import Item
    from shortlist.seeker.tracking import Board

COLOURS = {"safety": "green", "stretch": "yellow", "boundary": "red"}


def say(text: str) -> None:
    """Unwrapped, so that a path or a command in it can be copied."""
    typer.echo("\n" * text.startswith("\n") + printable(text))


def warn(notices: Iterable[str]) -> None:
    for notice in notices:
        notify(f"Note: {notice}", style="yellow")


def name_of(title: str | None, company: str | None) -> str:
    return " at ".join(filter(None, [title or "A position", company]))


def print_applied(applied: "Applied") -> None:
    from shortlist.seeker.report import coverage_in_words, gap_in_words

    page, triage = Page(), applied.triage
    page.heading(name_of(applied.title, applied.company))
    verdict = triage.verdict if triage.track == applied.track else f"Triage says {triage.track}."
    page.field(applied.track, verdict, style=f"bold {COLOURS[applied.track]}")
    page.field("Skills", triage.hard_skills)
    page.field("Pass today", triage.pass_today)
    page.field("Level, pay", triage.level_and_pay)
    lists = {
        "Gaps": list(map(gap_in_words, triage.gaps)),
        "Coverage": [coverage_in_words(applied.coverage)] if applied.coverage else [],
        "Left out": [f"{fact.id}: {fact.text}" for fact in applied.left_out],
        "Stock": [f"“{one.word}” (plainer: {one.plain})" for one in applied.stock_words],
    }
    for label, items in lists.items():
        for number, item in enumerate(dict.fromkeys(items)):
            page.field("" if number else label, item)
    say(f"\nYour CV, letter and interview notes are in {applied.folder}")
    warn(applied.notices)


def print_checked(checked: "Checked") -> None:
    page = Page()
    for one in checked.violations:
        kind, style = ("blocked", "red") if one.blocking else ("advice", "yellow")
        page.line(plain(f"{f'Line {one.line}: ' * bool(one.line)}{one.rule}, {kind}", style))
        for label, text in (("Why", one.message), ("Draft", one.text), ("Fact", one.source)):
            if text:
                page.field(label, text)
    for word in checked.stock_words:
        page.line(f"Line {word.line}: “{word.word}” is a stock word. Plainer: {word.plain}.")
    lines = len({one.line for one in checked.blocked})
    page.line(f"{count(lines, 'line')} blocked." if lines else "No line is blocked.")


def print_board(board: "Board") -> None:
    page = Page()
    for row in board.positions:
        page.heading(name_of(row.title, row.company))
        page.field(row.track, row.status, style=COLOURS[row.track])
        if row.follow_up:
            page.field("Follow up", plain(f"{row.follow_up}{', due' * row.due}", "bold" * row.due))
        if row.notes:
            page.field("Note", f"{row.notes[-1].text} ({row.notes[-1].on})")
        for why in dict.fromkeys(one.why for one in row.stale):
            files = ", ".join(one.file for one in row.stale if one.why == why)
            page.field("Stale", f"{files}. {why}", style="yellow")
        say(f"  positions/{row.id}")
    if not board.positions:
        page.line("There is no position yet. Add one with `shortlist seek apply POSTING`.")
    if any(row.stale for row in board.positions):
        say("\nTo make the stale files again, run `shortlist seek refresh --all`.")
    warn(board.notices)


def print_item(item: "Item") -> None:
    from shortlist.seeker.learning import NEXT

    page = Page()
    page.line(f"{item.id} is {item.step}: {item.text}")
    for one in item.challenges if item.step == "challenged" else []:
        page.field("certified" if one.certified else "open", one.question)
    then = f"learn {NEXT[item.step]} {item.id}" if item.step in NEXT else "refresh --all"
    page.field("Next", f"shortlist seek {then}{' --evidence TEXT' * (item.step == 'certified')}")
