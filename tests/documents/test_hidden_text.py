import pytest

from shortlist.documents.visibility import BLENDS_IN, COVERED, MARKED, OFF_PAGE, TINY, TRANSPARENT
from tests.documents.builders import (
    CV,
    DOCX_CV,
    EXTRA,
    HTML_CV,
    PDF_CV,
    RTF_CV,
    at,
    docx,
    hidden,
    html,
    odt,
    p,
    pdf,
    rtf,
    table,
    texts,
)

LINE = at(50, 300, EXTRA)
NAVY_BOX = "0 0 0.4 rg 40 290 400 25 re f "
PICTURE = "q 400 0 0 25 40 290 cm /Picture Do Q "
WHITE_RUN = '<w:color w:val="FFFFFF"/>'
NAVY_SHADING = '<w:shd w:val="clear" w:fill="000066"/>'
NAVY_FILL = '<a:spPr><a:solidFill><a:srgbClr val="000066"/></a:solidFill></a:spPr>'
GHOST_STYLES = (
    f'<w:style w:styleId="Ghost"><w:rPr>{WHITE_RUN}</w:rPr></w:style>'
    '<w:style w:styleId="Child"><w:basedOn w:val="Ghost"/></w:style>'
)


def in_pdf(drawing, **options):
    return pdf(f"{PDF_CV} q {drawing} Q", **options)


def in_docx(body, **options):
    return docx(DOCX_CV + body, **options)


def in_odt(text="", paragraph=""):
    style = f'<style name="S"><paragraph-properties {paragraph}/><text-properties {text}/></style>'
    styles = style + '<style name="T" parent-style-name="S"/>'
    return odt(f'{HTML_CV}<p style-name="T">{EXTRA}</p>', styles)


def in_rtf(codes):
    return rtf(f"{RTF_CV}{{{codes} {EXTRA}}}")


def in_html(attributes, css=""):
    return html(f"{HTML_CV}<div {attributes}><p>{EXTRA}</p></div>", css)


def shape(inside, position=""):
    extent = '<a:extent cx="2000000" cy="9000000"/>'
    anchor = f"<a:anchor>{position}{extent}<a:wsp>{inside}</a:wsp></a:anchor>"
    return f"<w:p><w:r><w:drawing>{anchor}</w:drawing></w:r></w:p>"


def box(content):
    return f"<w:txbxContent>{content}</w:txbxContent>"


FAR_LEFT = "<a:positionH><a:posOffset>-20000000</a:posOffset></a:positionH>"
TRICKS = {
    "pdf white": (in_pdf("1 g " + LINE), BLENDS_IN),
    "pdf pale": (in_pdf("0.95 g " + LINE), BLENDS_IN),
    "pdf white in cmyk": (in_pdf("0 0 0 0 k " + LINE), BLENDS_IN),
    "pdf white across other text": (in_pdf("1 g " + at(50, 682, EXTRA)), BLENDS_IN),
    "pdf navy on navy": (in_pdf(NAVY_BOX + LINE), BLENDS_IN),
    "pdf black on navy": (in_pdf(NAVY_BOX + "0 g " + LINE), BLENDS_IN),
    "pdf black on a black picture": (in_pdf(PICTURE + LINE, picture=(1, 1, b"\0")), BLENDS_IN),
    "pdf tiny": (in_pdf(at(50, 300, EXTRA, size=1)), TINY),
    "pdf scaled down": (in_pdf("0.05 0 0 0.05 50 300 cm " + LINE), TINY),
    "pdf squeezed": (in_pdf("3 Tz " + LINE), TINY),
    "pdf unpainted": (in_pdf("3 Tr " + LINE), TRANSPARENT),
    "pdf unpainted across other text": (in_pdf("3 Tr " + at(50, 682, EXTRA)), TRANSPARENT),
    "pdf transparent": (in_pdf("/Clear gs " + LINE), TRANSPARENT),
    "pdf faint": (in_pdf("/Faint gs " + LINE), TRANSPARENT),
    "pdf white outline": (in_pdf("1 Tr 1 G " + LINE), COVERED),
    "pdf blended away": (in_pdf("1 g 0 0 612 400 re f 0 g /Lighten gs " + LINE), COVERED),
    "pdf off the page": (in_pdf(at(900, 300, EXTRA)), OFF_PAGE),
    "pdf cropped": (in_pdf(LINE, page_keys="/CropBox[0 400 612 792]"), OFF_PAGE),
    "pdf clipped": (in_pdf("0 0 5 5 re W n " + LINE), COVERED),
    "pdf under a shape": (in_pdf(LINE + "1 g 40 290 400 25 re f"), COVERED),
    "pdf under a thick line": (in_pdf(LINE + "1 G 30 w 40 303 m 400 303 l S"), COVERED),
    "pdf under a picture": (in_pdf(LINE + PICTURE), COVERED),
    "pdf in a layer that is off": (in_pdf(f"/OC /Off BDC {LINE} EMC"), COVERED),
    "pdf white in a form": (in_pdf("/Form Do", form="1 g " + LINE), BLENDS_IN),
    "pdf in a tiny form": (in_pdf("0.05 0 0 0.05 50 300 cm /Form Do", form=LINE), TINY),
    "pdf under a form": (in_pdf(LINE + "/Form Do", form="1 g 40 290 400 25 re f"), COVERED),
    "docx vanish": (in_docx(p(EXTRA, "<w:vanish/>")), MARKED),
    "docx white": (in_docx(p(EXTRA, WHITE_RUN)), BLENDS_IN),
    "docx theme": (in_docx(p(EXTRA, '<w:color w:themeColor="background1"/>')), BLENDS_IN),
    "docx tiny": (in_docx(p(EXTRA, '<w:sz w:val="2"/>')), TINY),
    "docx no fill": (in_docx(p(EXTRA, "<w:textFill><w:noFill/></w:textFill>")), TRANSPARENT),
    "docx navy on navy": (in_docx(p(EXTRA, '<w:color w:val="000066"/>', NAVY_SHADING)), BLENDS_IN),
    "docx by a style": (
        in_docx(p(EXTRA, '<w:rStyle w:val="Child"/>'), styles=GHOST_STYLES),
        BLENDS_IN,
    ),
    "docx white in a box": (in_docx(shape(box(p(EXTRA, WHITE_RUN)))), BLENDS_IN),
    "docx box off the page": (in_docx(shape(box(p(EXTRA)), FAR_LEFT)), OFF_PAGE),
    "odt white": (in_odt('color="#ffffff"'), BLENDS_IN),
    "odt tiny": (in_odt('font-size="1pt"'), TINY),
    "odt hidden": (in_odt('display="none"'), MARKED),
    "rtf hidden": (in_rtf(r"\v"), MARKED),
    "rtf white": (in_rtf(r"\cf1"), BLENDS_IN),
    "rtf tiny": (in_rtf(r"\fs2"), TINY),
    "html attribute": (in_html("hidden"), MARKED),
    "html inline": (in_html('style="DISPLAY: none"'), MARKED),
    "html class": (in_html('class="a"', "body > .a p {visibility: hidden}"), MARKED),
    "html important": (
        in_html('id="a" style="color:red"', "#a {color:#fff !important}"),
        BLENDS_IN,
    ),
    "html variable": (in_html('style="color:var(--c)"', ":root {--c: hsl(0 0% 99%)}"), BLENDS_IN),
    "html on screen": (in_html("", "@media screen {div {font: 0/0 a}}"), TINY),
    "html relative size": (in_html('style="font-size:40%"', "div p {font-size:.4em}"), TINY),
    "html opacity": (in_html('style="opacity:0"'), TRANSPARENT),
    "html clear ink": (in_html('style="color:rgba(0,0,0,0)"'), TRANSPARENT),
    "html off screen": (in_html('style="position:absolute;left:-9999px"'), OFF_PAGE),
    "html no height": (in_html('style="height:0;overflow:hidden"'), COVERED),
}
ORDINARY = {
    "pdf white on navy": in_pdf(NAVY_BOX + "1 g " + LINE),
    "pdf white on a dark picture": in_pdf(PICTURE + "1 g " + LINE, picture=(1, 1, b"\x20")),
    "pdf white on navy in a form": in_pdf("/Form Do", form=NAVY_BOX + "1 g " + LINE),
    "pdf light grey": in_pdf("0.8 g " + LINE),
    "pdf small print": in_pdf(at(50, 300, EXTRA, size=5)),
    "pdf small font scaled up": in_pdf("10 0 0 10 0 0 cm " + at(5, 30, EXTRA, size=1)),
    "pdf with a white shadow": in_pdf("1 g " + at(52, 298, EXTRA) + "0 g " + LINE),
    "pdf cropped off centre": in_pdf(
        NAVY_BOX + "1 g " + LINE, page_keys="/CropBox[30 200 612 780]"
    ),
    "docx white in a navy cell": in_docx(table([p(EXTRA, WHITE_RUN)], cell=NAVY_SHADING)),
    "docx white in a navy box": in_docx(shape(NAVY_FILL + box(p(EXTRA, WHITE_RUN)))),
    "docx white before a navy shape": in_docx(shape(NAVY_FILL) + p(EXTRA, WHITE_RUN)),
    "docx navy page": in_docx(p(EXTRA, WHITE_RUN), before='<w:background w:color="000066"/>'),
    "docx vanish switched off": in_docx(p(EXTRA, '<w:vanish w:val="0"/>')),
    "odt white on navy": in_odt('color="#ffffff"', 'background-color="#000066"'),
    "rtf white on navy": in_rtf(r"\cbpat2\cf1"),
    "rtf white in a navy cell": rtf(rf"{RTF_CV}\trowd\clcbpat2\cellx9\intbl\cf1 {EXTRA}\cell\row"),
    "html white on navy": in_html('style="background:navy;color:white"'),
    "html white on a gradient": in_html('style="background:linear-gradient(red,blue);color:#fff"'),
    "html not for print": in_html("", "@media print {div {display:none}}"),
    "html size restored": in_html('style="font-size:0"', "div p {font-size:14px}"),
}


@pytest.mark.parametrize("trick", TRICKS)
def test_hidden_text_is_set_aside_and_leaves_the_lines_as_they_were(trick):
    data, how = TRICKS[trick]
    assert (texts(data), hidden(data)) == (CV, [(EXTRA, how)])


@pytest.mark.parametrize("design", ORDINARY)
def test_ordinary_design_is_read_and_not_flagged(design):
    assert (texts(ORDINARY[design]), hidden(ORDINARY[design])) == ([*CV, EXTRA], [])


def test_a_hidden_word_within_a_line_is_taken_out():
    data = pdf("BT /F 10 Tf 50 700 Td (Wrote Java) Tj 1 g (Script) Tj 0 g ( daily) Tj ET")
    assert " ".join(texts(data)).split() == ["Wrote", "Java", "daily"]
    assert hidden(data) == [("Script", BLENDS_IN)]


def test_words_for_screen_readers_do_not_replace_what_is_drawn():
    data = in_pdf(f"/Span <</ActualText (Wrote Terraform)>> BDC {LINE} EMC")
    assert texts(data) == [*CV, EXTRA]


def test_html_within_markdown_hides_text_too():
    data = f'# Ada Quill\n\nBuyer <span style="color:white">{EXTRA}</span>'.encode()
    assert texts(data, "cv.md") == ["Ada Quill", "Buyer"]
    assert hidden(data, "cv.md") == [(EXTRA, BLENDS_IN)]


def test_a_form_reads_the_same_wherever_its_objects_land_in_memory():
    data = ORDINARY["pdf white on navy in a form"]
    assert [hidden(data) for _ in range(30)] == [[]] * 30
