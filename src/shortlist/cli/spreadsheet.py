"""The ranking as a CSV file that Excel opens as it is."""

import csv
import io
import re

from shortlist.cli.ranking import Ranking
from shortlist.cli.wording import FLAGS, STATUSES, excerpt, printable
from shortlist.matching.model import Verdict

# "5/6" would open as a date, so the must-haves take two columns.
COLUMNS = (
    *("Rank", "Name", "Email", "File", "Score", "Advice", "Must-haves met", "Must-haves"),
    *("Missing", "Flags", "Check"),
)
CELL_LIMIT = 30_000  # Excel spills a cell of over 32,767 characters into the next row.
# Where the list separator is a semicolon, Excel starts a new cell there, even inside quotes.
FORMULA = re.compile(r'(^|;) ?(?="*[=+\-@＝＋－＠])')


def to_csv(ranking: Ranking) -> bytes:
    requirements = ranking.screening.requirements
    asked = [f"{'Must' if item.must else 'Nice'}: {item.text}" for item in requirements]
    rows: list[list[object]] = [[*COLUMNS, *asked]]
    for candidate in ranking.shown:
        verdicts = {verdict.requirement: verdict for verdict in candidate.verdicts}
        rows.append(
            [
                candidate.rank,
                candidate.name,
                candidate.email,
                candidate.file,
                f"{candidate.score:.2f}",
                candidate.advice,
                candidate.must_haves_met,
                candidate.must_haves,
                ranking.missing(candidate),
                "; ".join(FLAGS[flag] for flag in candidate.flags),
                " ".join(candidate.warnings),
                *(describe(verdicts[requirement.id]) for requirement in requirements),
            ]
        )
    for item in ranking.screening.unreadable:
        cells = {"File": item.file, "Advice": "unreadable", "Check": item.error}
        rows.append([*map(cells.get, COLUMNS), *[None] * len(requirements)])

    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(as_text, row) for row in rows)
    # Without the byte order mark, Excel reads accented names in the system's own encoding.
    return sheet.getvalue().encode("utf-8-sig")


def describe(verdict: Verdict) -> str:
    status = STATUSES[verdict.status]
    if verdict.status == "not_stated" or not verdict.quotes:
        return status
    return f"{status}: {' | '.join(verdict.quotes)}"


def as_text(value: object) -> str:
    text = "" if value is None else excerpt(printable(str(value)), CELL_LIMIT)
    return FORMULA.sub(r"\g<0>'", text)
