"""A report's charts as SVG, for the page and the PDF alike. Their greys suit light and dark."""

import io
import re
import warnings
from collections.abc import Callable
from datetime import date
from itertools import accumulate
from threading import Lock
from typing import Any
from unicodedata import east_asian_width

from shortlist.hiring.reports.model import Report
from shortlist.wording import printable

COLOURS = ("#5b6ee1", "#d98324", "#2f9e6e")
GREY = "#7a7f8a"
MOST_INTERVIEWERS = 12
LABEL_WIDTH = 18  # In letters, of which a Chinese character takes two.
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(("text.color", "xtick.color", "ytick.color", "axes.edgecolor"), GREY),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "text.parse_math"), False),
    "svg.fonttype": "none",  # So that the browser or typst finds a font for any name.
    "font.size": 9,
    "axes.linewidth": 0.5,
}
_LOCK = Lock()  # The style is the whole process's.


def charts(report: Report) -> dict[str, str]:
    """By title."""
    drawn: dict[str, Callable[[Any, Report], None]] = {}
    if report.tables:
        drawn = {
            "How many reached each stage": _funnel,
            "Applications, interviews and hires": _trend,
        }
    if report.load:
        some = f": the {MOST_INTERVIEWERS} busiest of {len(report.load)}"
        drawn["Interview hours, by week" + some * (len(report.load) > MOST_INTERVIEWERS)] = _load
    return {title: _svg(draw, report) for title, draw in drawn.items()}


def for_paper(svg: str) -> str:
    """In the PDF's own font, which is small for its size, and darker."""
    font = "font-size: 11px; font-family: 'Libertinus Serif'"
    return re.sub(r'(?<=<text style=")font-size: 9px; font-family: [^;"]+', font, svg).replace(
        GREY, "#4a4f59"
    )


def _svg(draw: Callable[[Any, Report], None], report: Report) -> str:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with _LOCK, rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        rows = min(len(report.load), MOST_INTERVIEWERS)
        figure = Figure((9, 0.7 + 0.3 * rows) if draw is _load else (4.5, 2.4))
        bottom = 0.35 / figure.get_figheight()
        draw(figure.add_axes((0.17, bottom, 0.79, 0.97 - bottom)), report)
        figure.savefig(
            svg := io.StringIO(), format="svg", transparent=True, metadata={"Date": None}
        )
    return svg.getvalue()


def _funnel(axes: Any, report: Report) -> None:
    stages = ["hired", "offer", "interview", "screened", "applied"]
    numbers = [report.funnel[stage] for stage in stages]
    bars = axes.barh([stage.capitalize() for stage in stages], numbers, 0.65, color=COLOURS[0])
    axes.bar_label(bars, [f"{number:,}" for number in numbers], padding=3)
    axes.set(xticks=[], xlim=(0, 1.15 * numbers[-1]))
    axes.spines["bottom"].set_visible(False)


def _trend(axes: Any, report: Report) -> None:
    for (name, counts), colour in zip(report.trend.items(), COLOURS, strict=True):
        axes.plot(list(counts.values()), label=name, color=colour, marker="o", markersize=2.5)
    days = list(map(date.fromisoformat, report.trend["Applied"]))
    form = "%b %Y" if len(days) > 1 and (days[1] - days[0]).days > 7 else "%d %b"
    places = range(0, len(days), -(-len(days) // 5))
    axes.set_xticks(places, [days[place].strftime(form) for place in places])
    axes.set_ylim(0, 1.3 * max(max(counts.values()) for counts in report.trend.values()))
    axes.yaxis.get_major_locator().set_params(integer=True, nbins=4)
    axes.legend(frameon=False, ncols=3, loc="upper center", borderaxespad=0, columnspacing=1)


def _label(name: str) -> str:
    name = printable(name)
    widths = accumulate(2 if east_asian_width(one) in "WF" else 1 for one in name)
    fitting = sum(width <= LABEL_WIDTH for width in widths)
    return name if fitting == len(name) else f"{name[: fitting - 1].rstrip()}…"


def _load(axes: Any, report: Report) -> None:
    shown = dict(list(report.load.items())[:MOST_INTERVIEWERS])
    grid = [list(weeks.values()) for weeks in shown.values()]
    most = max(map(max, grid))
    for y, row in enumerate(grid):
        for x, hours in enumerate(row):
            shade = 0.06 + 0.84 * hours / most
            axes.fill(
                [x, x + 0.95, x + 0.95, x], [y, y, y + 0.9, y + 0.9], COLOURS[0], alpha=shade, lw=0
            )
            if hours:
                colour = "white" if shade > 0.5 else GREY
                axes.text(
                    x + 0.475,
                    y + 0.47,
                    f"{round(hours, 1):g}",
                    ha="center",
                    va="center",
                    color=colour,
                )
    weeks = [f"{date.fromisoformat(week):%d %b}" for week in next(iter(shown.values()))]
    axes.set_xticks([x + 0.475 for x in range(len(weeks))], weeks)
    axes.set_yticks([y + 0.45 for y in range(len(shown))], list(map(_label, shown)))
    axes.set(xlim=(0, len(weeks)), ylim=(len(shown), 0), frame_on=False)
    axes.tick_params(length=0)
