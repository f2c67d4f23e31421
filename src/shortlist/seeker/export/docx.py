"""A CV or a cover letter as a Word document, with real styles so that it is easy to edit."""

from io import BytesIO

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph as WordParagraph

from shortlist.seeker.export.layout import ACCENT, INK, MUTED, Layout, Paper, Paragraph, lay_out
from shortlist.seeker.sources.markup import Run

_PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}  # In millimetres.
_LINE = 76  # The characters that surely fit on an entry's line, in whatever font stands in.
# For each role: Word's style, then the size, colour, weight and the points above and below.
_STYLES = {
    "text": ("Normal", 10.5, INK, False, 0, 3),
    "name": ("Title", 24, ACCENT, False, 0, 2),
    "headline": ("Subtitle", 12, INK, False, 0, 2),
    "contact": ("Contact", 9.5, MUTED, False, 0, 4),
    "section": ("Heading 1", 12.5, ACCENT, True, 12, 4),
    "entry": ("Heading 2", 10.5, INK, True, 7, 2),
    "item": ("List Bullet", 10.5, INK, False, 0, 2),
}


def to_docx(markdown: str, paper: Paper = "a4") -> bytes:
    """Raises UserError if there is no text."""
    layout = lay_out(markdown)
    document = docx.Document()
    about = document.core_properties
    about.title = about.author = layout.name[:255]
    about.comments = ""
    _set_up(document, layout, paper)
    for paragraph in layout.paragraphs:
        _write(document, paragraph)
    document.save(file := BytesIO())
    return file.getvalue()


def _set_up(document: Document, layout: Layout, paper: Paper) -> None:
    page, (width, height) = document.sections[0], _PAPERS[paper]
    margin = 25 if layout.is_letter else 19
    page.page_width, page.page_height = Mm(width), Mm(height)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(margin)
    styles = document.styles
    styles.add_style("Contact", WD_STYLE_TYPE.PARAGRAPH)
    for name, size, colour, bold, above, below in _STYLES.values():
        style = styles[name]
        # The template's theme fonts, rules and letter spacing would win over ours.
        for tag in ("w:rPr", "w:pPr/w:pBdr", "w:pPr/w:contextualSpacing"):
            for element in style.element.xpath(tag):
                element.getparent().remove(element)
        font, spacing = style.font, style.paragraph_format
        font.name, font.size, font.bold = "Cambria", Pt(size), bold
        font.color.rgb = RGBColor.from_string(colour)
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(above), Pt(below), 1.05
    styles["Title"].font.size = Pt(max(15, min(24, 850 // max(len(layout.name), 1))))
    tabs = styles["Heading 2"].paragraph_format.tab_stops
    tabs.add_tab_stop(Mm(width - 2 * margin), WD_TAB_ALIGNMENT.RIGHT)
    rule = {"val": "single", "sz": "4", "space": "6" if layout.is_letter else "1", "color": ACCENT}
    border = OxmlElement("w:pBdr")
    border.append(OxmlElement("w:bottom", {qn(f"w:{key}"): value for key, value in rule.items()}))
    ruled = styles["Contact" if layout.is_letter else "Heading 1"]
    ruled.element.pPr.find(qn("w:spacing")).addprevious(border)
    if layout.is_letter:
        styles["Contact"].paragraph_format.space_after = Pt(24)
        styles["Normal"].paragraph_format.space_after = Pt(10)


def _write(document: Document, paragraph: Paragraph) -> None:
    numbered = paragraph.marker.endswith(".")
    written = document.add_paragraph(style="List" if numbered else _STYLES[paragraph.role][0])
    if numbered:
        written.add_run(f"{paragraph.marker}\t")  # Word's own numbers run on from list to list.
    if paragraph.depth:
        written.paragraph_format.left_indent = Pt(18 + 14 * paragraph.depth)
    for index, line in enumerate(paragraph.lines):
        if index:
            written.add_run(" | " if paragraph.role == "contact" else "\n")
        for run in line:
            _add(written, run)
    fits = len(written.text + paragraph.place + paragraph.dates) <= _LINE
    for before, text in ((" | ", paragraph.place), ("\t" if fits else "\n", paragraph.dates)):
        if text:
            aside = written.add_run(before + text)
            aside.bold, aside.font.color.rgb = False, RGBColor.from_string(MUTED)


def _add(paragraph: WordParagraph, run: Run) -> None:
    written = paragraph.add_run(run.text)
    written.bold, written.italic = run.bold or None, run.italic or None
    if run.link:
        written.font.color.rgb = RGBColor.from_string(ACCENT)
        target = paragraph.part.relate_to(run.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        link = OxmlElement("w:hyperlink", {qn("r:id"): target})
        written.element.addprevious(link)
        link.append(written.element)
