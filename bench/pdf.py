"""Writes a plain PDF in a millisecond, where a typesetter would take minutes over 10,000."""

import textwrap
import zlib

TOP, BOTTOM, LEFT = 780, 60, 60
BODY = 10  # Font size. Anything larger is set in bold.


def to_pdf(paragraphs: list[tuple[int, str]]) -> bytes:
    """Lay out (font size, text) pairs on A4 pages."""
    pages: list[list[str]] = [[]]
    y = TOP
    for size, text in paragraphs:
        y -= 0 if size == BODY else size
        for place, line in enumerate(textwrap.wrap(text, 95)):
            if y < BOTTOM:
                pages.append([])
                y = TOP
            font, x = "Plain" if size == BODY else "Bold", LEFT + (7 if place else 0)
            escaped = line.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)")
            pages[-1].append(f"BT /{font} {size} Tf {x} {y} Td ({escaped}) Tj ET")
            y -= size + 5
    return assemble(["\n".join(page).encode("cp1252") for page in pages])


def assemble(pages: list[bytes]) -> bytes:
    font = b"<</Type/Font/Subtype/Type1/BaseFont/%s/Encoding/WinAnsiEncoding>>"
    kids = b" ".join(b"%d 0 R" % (5 + 2 * place) for place in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), kids),
        font % b"Helvetica",
        font % b"Helvetica-Bold",
    ]
    for page in map(zlib.compress, pages):
        objects += [
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents %d 0 R"
            b"/Resources<</Font<</Plain 3 0 R/Bold 4 0 R>>>>>>" % (len(objects) + 2),
            b"<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(page), page),
        ]
    body, offsets = b"%PDF-1.4\n", b""
    for number, content in enumerate(objects, 1):
        offsets += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    size = len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%s" % (size, offsets)
    trailer = b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (size, len(body))
    return body + table + trailer
