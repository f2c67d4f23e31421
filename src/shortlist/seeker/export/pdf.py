"""A CV or a cover letter as a PDF."""

from dataclasses import asdict
from pathlib import Path

from shortlist.documents.typesetting import typeset
from shortlist.seeker.export.layout import ACCENT, INK, MUTED, Paper, lay_out

_TEMPLATE = Path(__file__).with_name("document.typ")


def to_pdf(markdown: str, paper: Paper = "a4") -> bytes:
    """Raises UserError if there is no text, or a character that no font has."""
    layout = lay_out(markdown)
    return typeset(
        _TEMPLATE,
        {
            "paper": "us-letter" if paper == "letter" else "a4",
            "colours": [ACCENT, INK, MUTED],
            "name": layout.name,
            "letter": layout.is_letter,
            "paragraphs": [asdict(paragraph) for paragraph in layout.paragraphs],
        },
    )
