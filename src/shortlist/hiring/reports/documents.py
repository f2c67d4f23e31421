"""A report as PDF, CSV or text, and one application's decision record."""

from datetime import UTC, date
from pathlib import Path
from typing import Any

from sqlalchemy.orm import Session

from shortlist.documents.typesetting import NoFontError, typeset
from shortlist.hiring import timeline
from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.dossier import dossier
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reports.charts import charts, for_paper
from shortlist.hiring.reports.model import Report, Table
from shortlist.hiring.reviews.tables import Correction, in_force
from shortlist.sheets import write_csv
from shortlist.wording import SELDOM_WRITTEN, STATUSES, printable

NOTHING = "Nobody applied in this period, so there are no figures."
NO_FONT = (
    "No font on this computer has some of the characters, so they are given by their Unicode "
    "numbers, or as “?” in a chart. Install one that does, such as Noto Sans CJK or Noto Emoji."
)
_TEMPLATE = Path(__file__).with_name("document.typ")
Block = dict[str, Any]


def _pdf(title: str, subtitle: str, blocks: list[Block]) -> bytes:
    subtitle = f"{subtitle} · made on {date.today()}"
    data = {"title": printable(title), "subtitle": printable(subtitle), "blocks": blocks}
    try:
        return typeset(_TEMPLATE, data)
    except NoFontError as error:  # Nobody can take an emoji out of a CV or a stored reason.
        return typeset(_TEMPLATE, _spelled(data, error.characters) | {"note": NO_FONT})


def _spelled(data: Any, lacking: frozenset[str], key: str = "") -> Any:
    if isinstance(data, dict):
        return {key: _spelled(value, lacking, key) for key, value in data.items()}
    if isinstance(data, list):
        return [_spelled(one, lacking) for one in data]
    if isinstance(data, str):
        form = "?" if key == "svg" else "[U+{:04X}]"
        return data.translate({ord(one): form.format(ord(one)) for one in lacking})
    return data


def _table(title: str, columns: Any, rows: Any, widths: list[float] | None = None) -> Block:
    """With no `widths`, its columns hold figures."""
    cells = [
        ["\n".join(map(printable, str(cell or "").split("\n"))) for cell in row] for row in rows
    ]
    return {"title": title, "columns": list(columns), "rows": cells, "widths": widths}


def _cells(table: Table) -> list[list[object]]:
    return [[label, *figures] for label, figures in table.rows]


def as_pdf(report: Report) -> bytes:
    blocks: list[Block] = []
    if stalls := [printable(f"{one.text} {one.next_step}") for one in report.bottlenecks]:
        blocks.append({"title": "Where it stalls", "lines": stalls})
    drawn = [{"title": title, "svg": for_paper(svg)} for title, svg in charts(report).items()]
    blocks += [{"charts": some} for some in (drawn[:2], drawn[2:]) if some]
    blocks += [_table(table.title, table.columns, _cells(table)) for table in report.tables]
    blocks += [{"title": "No data", "lines": [NOTHING]}] * (not report.tables)
    return _pdf(f"Hiring report: {report.title}", report.period, blocks)


def as_csv(report: Report) -> bytes:
    rows: list[list[object]] = [["Table", "Row", "Column", "Key", "Value", "Unit"]]
    for table in report.tables:
        for label, figures in table.rows:
            for column, one in zip(table.columns[1:], figures, strict=True):
                if one:
                    rows.append(
                        [
                            table.title,
                            label,
                            column,
                            one.key,
                            one.value and round(one.value, 2),
                            one.unit,
                        ]
                    )
    rows += [
        ["Bottlenecks", b.text, "", b.figure.key, b.figure.value, ""] for b in report.bottlenecks
    ]
    for name, series in (("Trend", report.trend), ("Interview hours", report.load)):
        rows += [
            [name, row, day, "", value, ""] for row in series for day, value in series[row].items()
        ]
    return write_csv(rows)


def as_text(report: Report, tables: int | None = None) -> str:
    parts = [f"{report.title}. {report.period}."]
    if report.bottlenecks:
        parts.append("\n".join(f"- {one.text} {one.next_step}" for one in report.bottlenecks))
    for table in report.tables[:tables]:
        lines = [table.title]
        for label, figures in table.rows:
            pairs = zip(table.columns[1:], figures, strict=True)
            said = [f"{name.lower()} {one}" for name, one in pairs if one and one.value is not None]
            lines.append(f"  {label}: {figures[0] if len(figures) == 1 else ', '.join(said)}")
        parts.append("\n".join(lines))
    return "\n\n".join(parts if report.tables else [*parts, NOTHING])


def decision_record(db: Session, application: Application, *, to: Actor) -> bytes:
    application.require("manage", to)
    found = dossier(db, application)
    history = [
        [
            f"{event.at.astimezone(UTC):%Y-%m-%d %H:%M}",
            event.actor,
            said + f"\n“{event.reason}”" * bool(event.reason),
        ]
        for event in found.events
        if (said := timeline.deed(event.type, event.data))
    ]
    how = "Software advised, and only people decided" if found.assessments else "It has no score"
    lines = [f"The application is at “{found.stage}”. {how}."]
    blocks: list[Block] = [{"title": "Standing", "lines": lines}]
    if judged := found.assessments[-1] if found.assessments else None:
        lines.append(
            f"Score {judged.score:.1f} of 100, with {judged.must_haves_met} of {judged.must_haves} "
            f"must-haves, and the advice “{judged.advice}”. It was scored on {judged.as_of}, by "
            f"version {judged.rubric_version} of the rubric, engine {judged.engine_version} and "
            f"vocabulary {judged.vocabulary_version}."
        )
        for model in sorted({verdict.model for verdict in judged.verdicts if verdict.model}):
            lines.append(f"The language model {printable(model)} gave verdicts, as marked below.")
        lines += map(printable, judged.warnings)
        asked = [
            f"{r.text}\n{'Must-have' if r.must else 'Nice to have'}" for r in judged.requirements
        ]
        statuses = [STATUSES[verdict.status].capitalize() for verdict in judged.verdicts]
        for at, (one, verdict) in enumerate(zip(judged.requirements, judged.verdicts, strict=True)):
            if one.assumed and verdict.status == "not_stated":
                statuses[at] += f". {SELDOM_WRITTEN}"
            elif verdict.unsure:
                statuses[at] += " (unsure)"
        evidence = [
            [
                name,
                status,
                "\n".join([part.reason, *(f"“{q}”" for q in part.quotes)]),
                f"{part.points:.1f} of {part.possible:.1f}",
            ]
            for name, status, part in zip(
                [*asked, "Relevant roles"],
                [*statuses, ""],
                [*judged.verdicts, judged.relevant_roles],
                strict=True,
            )
        ]
        blocks.append(
            _table(
                "Evidence", ("Requirement", "Verdict", "Why", "Points"), evidence, [3, 1.4, 6, 1.5]
            )
        )
    made = in_force(db, [application.id])
    if fixes := [[f"{fix.created_at:%Y-%m-%d}", fix.author, _corrected(fix)] for fix in made]:
        blocks.append(_table("Corrections", ("Day", "Who", "What"), fixes, [2, 2.5, 7]))
    moves = (event for event in found.events if "rubric_version" in event.data)
    lines += [
        f"The move to {e.data['to']} was by {printable(e.actor)}, "
        f"on version {e.data['rubric_version']} of the rubric."
        for e in moves
        if e.data["rubric_version"]
    ]
    blocks.append(_table("Who did what", ("When (UTC)", "Who", "What"), history, [2, 2.5, 7]))
    return _pdf(
        f"Decision record: {found.who}", f"{application.job.title} · application {found.id}", blocks
    )


def _corrected(fix: Correction) -> str:
    """A verdict's reason stands in the evidence, masked if the review is blind."""
    if fix.kind == "verdict":
        return f"{fix.content['requirement']}: set to {STATUSES[fix.content['status']]}."
    return f"What was read of the {fix.kind} was corrected."
