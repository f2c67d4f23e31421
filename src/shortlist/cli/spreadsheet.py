"""The ranking as a spreadsheet."""

from shortlist.cli.ranking import Ranking
from shortlist.matching.model import Verdict
from shortlist.sheets import write_csv
from shortlist.wording import FLAGS, status_words

# "5/6" would open as a date, so the must-haves take two columns.
COLUMNS = (
    *("Rank", "Name", "Email", "File", "Score", "Advice", "Must-haves met", "Must-haves"),
    *("Missing", "Flags", "Check"),
)


def to_csv(ranking: Ranking) -> bytes:
    requirements = ranking.screening.requirements
    asked = [f"{'Must' if item.must else 'Nice'}: {item.text}" for item in requirements]
    rows: list[list[object]] = [[*COLUMNS, *asked, "Unsure"]]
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
                "; ".join(requirement.text for requirement in ranking.unsure(candidate)),
            ]
        )
    for item in ranking.screening.unreadable:
        cells = {"File": item.file, "Advice": "unreadable", "Check": item.error}
        rows.append([*map(cells.get, COLUMNS), *[None] * len(requirements), None])
    return write_csv(rows)


def describe(verdict: Verdict) -> str:
    status = status_words(verdict.status, by_model=verdict.model)
    if verdict.status == "not_stated" or not verdict.quotes:
        return status
    return f"{status}: {' | '.join(verdict.quotes)}"
