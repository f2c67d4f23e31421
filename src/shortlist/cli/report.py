"""The ranking as one HTML file that needs nothing else."""

import jinja2

from shortlist import wording
from shortlist.cli.ranking import Ranking, flagged, subtotals


def to_html(ranking: Ranking) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("shortlist.cli"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: wording.printable(value) if type(value) is str else value,
    )
    templates.filters |= {"count": wording.count, "excerpt": wording.excerpt}
    templates.filters["points"] = "{:.2f}".format
    templates.globals |= {
        "STATUSES": wording.STATUSES,
        "FLAGS": wording.FLAGS,
        "flagged": flagged,
        "subtotals": subtotals,
    }
    page = templates.get_template("report.html")
    return page.render(ranking=ranking, screening=ranking.screening).encode()
