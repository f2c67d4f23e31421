"""The commands' arguments and options, and the parsing of their values."""

import re
from datetime import date
from pathlib import Path
from typing import Annotated, Any

import typer

from shortlist.errors import UserError

Posting = Annotated[
    Path,
    typer.Argument(metavar="POSTING", help="A job advert, a list of keywords or a rubric file."),
]
CVs = Annotated[
    list[Path],
    # An unreadable CV is listed with its cause, and must not stop the others.
    typer.Argument(metavar="CV", readable=False, help="Files, folders or ZIPs of CVs."),
]
AsOf = Annotated[
    str | None,
    typer.Option("--as-of", metavar="DATE", help="The day to treat as today, as YYYY-MM-DD."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")]
Explain = Annotated[
    bool,
    typer.Option("--explain", help="Show each verdict's quote, and the sum behind each score."),
]
Top = Annotated[
    int | None, typer.Option("--top", metavar="N", min=1, help="Show only the best N candidates.")
]
Weights = Annotated[
    list[str] | None,
    typer.Option(
        "--weights",
        metavar="SHARES",
        help="Shares of the score for skills, experience, education or ways_of_working, "
        "such as skills=50,experience=30.",
    ),
]


def output_option(name: str, what: str) -> Any:
    return typer.Option(name, metavar="FILE", readable=False, help=f"{what} (- prints it).")


CsvFile = Annotated[Path | None, output_option("--csv", "Write a spreadsheet")]
HtmlFile = Annotated[Path | None, output_option("--html", "Write a report to send on")]
RubricFile = Annotated[
    Path | None, output_option("--output", "Write here, not to NAME.rubric.yaml")
]


def parse_day(text: str | None, option: str = "--as-of") -> date | None:
    """Only the year may come first: 03/04/2026 is another day in London than in Boston."""
    if text is None:
        return None
    parts = re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip())
    if not parts:
        raise UserError(f'{option} needs a date as YYYY-MM-DD, such as 2026-03-31, not "{text}".')
    try:
        return date(*map(int, parts.groups()))
    except ValueError as error:
        raise UserError(f'{option} "{text}" is not a day in the calendar: {error}.') from error


def parse_weights(texts: list[str]) -> dict[str, float]:
    """Read `skills=50,experience=30`. The engine judges the names and the numbers."""
    weights: dict[str, float] = {}
    for item in filter(str.strip, re.split(r"[,;]", ",".join(texts))):
        written, _, share = item.replace(":", "=").partition("=")
        name = "_".join(written.lower().replace("-", " ").split())
        if name in weights:
            raise UserError(f"--weights names {name} twice. Give each dimension once.")
        try:
            weights[name] = float(share.strip().removesuffix("%"))
        except ValueError as error:
            raise UserError(
                f'--weights cannot read "{item.strip()}". Write it as skills=50,experience=30.'
            ) from error
    return weights
