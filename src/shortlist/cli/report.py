"""HTML files that need nothing else."""

import jinja2

from shortlist import wording
from shortlist.cli.ranking import Ranking, flagged, subtotals


def to_html(ranking: Ranking) -> bytes:
    return render("report.html", ranking=ranking, screening=ranking.screening)


def render(name: str, **values: object) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("shortlist.cli"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: wording.printable(value) if type(value) is str else value,
    )
    templates.filters |= {
        "count": wording.count,
        "doubt": wording.doubt,
        "excerpt": wording.excerpt,
    }
    templates.filters["points"] = "{:.2f}".format
    templates.globals |= {
        "STATUSES": wording.STATUSES,
        "FLAGS": wording.FLAGS,
        "flagged": flagged,
        "subtotals": subtotals,
    }
    return templates.get_template(name).render(**values).encode()
