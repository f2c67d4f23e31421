"""Small files in each format, written by hand so that a test shows what is in them."""

import io
import zipfile
from html import escape

from shortlist.documents.read import read_document

CV = [
    "Ada Quill",
    "ada@example.com | 202-555-0101",
    "Experience",
    "Buyer, Larch Foods",
    "March 2018 - Present",
    "Ran tenders for a café chain with 400 branches",
    "Education",
    "BA History, Lakeside University, 2017",
]
EXTRA = "Ran Kubernetes clusters"


def texts(data, name=""):
    return [line.text for line in read_document(data, name=name).lines]


def hidden(data, name=""):
    return [(item.text, item.how) for item in read_document(data, name=name).hidden]


def paragraphs(data):
    found = []
    for line in read_document(data).lines:
        found.append(f"{found.pop()} {line.text}" if line.wrapped else line.text)
    return found


def at(x, y, text, size=10, font="F"):
    return f"BT /{font} {size} Tf {x} {y} Td ({text}) Tj ET "


def column(lines, x=50, y=750, font="F"):
    return "".join(at(x, y - 13 * row, line, font=font) for row, line in enumerate(lines) if line)


def pdf(*pages, form="", page_keys="", trailer="", picture=None):
    """Pages as content streams. They may draw /Form, and /Picture: (width, height, grey bytes)."""

    def stream(keys, content):
        content = content.encode("cp1252") if isinstance(content, str) else content
        return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (keys.encode(), len(content), content)

    font = "<</Type/Font/Subtype/Type1/BaseFont/{}/Encoding/WinAnsiEncoding>>".format
    resources = (
        f"/Resources<</Font<</F{font('Helvetica')}/B{font('Helvetica-Bold')}/M{font('Courier')}>>"
        "/ExtGState<</Clear<</ca 0>>/Faint<</ca 0.04>>/Lighten<</BM/Lighten>>>>"
        "/XObject<</Form 3 0 R/Picture 4 0 R>>/Properties<</Off 5 0 R>>>>"
    )
    width, height, pixels = picture or (1, 1, b"\xff")
    kids = " ".join(f"{6 + 2 * n} 0 R" for n in range(len(pages)))
    image = f"/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray/BitsPerComponent 8"
    objects = [
        b"<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[5 0 R]/D<</OFF[5 0 R]>>>>>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>".encode(),
        stream(f"/Subtype/Form/BBox[0 0 612 792]{resources}", form),
        stream(image, pixels),
        b"<</Type/OCG/Name(Off)>>",
    ]
    for number, content in enumerate(pages):
        keys = f"/MediaBox[0 0 612 792]/Contents {7 + 2 * number} 0 R{resources}{page_keys}"
        objects += [f"<</Type/Page/Parent 2 0 R{keys}>>".encode(), stream("", content)]
    body, table = b"%PDF-1.5\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    end = f"trailer<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF"
    return body + table + end.encode()


def packed(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return buffer.getvalue()


def word_xml(tag, content):
    spaces = " ".join(f'xmlns:{prefix}="urn:{prefix}"' for prefix in ("w", "mc", "a", "r"))
    return f"<w:{tag} {spaces}>{content}</w:{tag}>"


def p(text, run="", paragraph=""):
    inside = f"<w:r><w:rPr>{run}</w:rPr><w:t>{escape(text)}</w:t></w:r>"
    return f"<w:p><w:pPr>{paragraph}</w:pPr>{inside}</w:p>"


def table(*rows, cell=""):
    cells = ("".join(f"<w:tc><w:tcPr>{cell}</w:tcPr>{c}</w:tc>" for c in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def docx(body, styles="", before="", parts=None):
    document = word_xml("document", f"{before}<w:body>{body}</w:body>")
    main = {"word/document.xml": document, "word/styles.xml": word_xml("styles", styles)}
    return packed(main | (parts or {}))


def odt(body, styles="", manifest="<manifest/>"):
    content = f"<document-content>{styles}<body><text>{body}</text></body></document-content>"
    kind = "application/vnd.oasis.opendocument.text"
    return packed({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": manifest})


def rtf(body):
    colours = r"{\colortbl;\red255\green255\blue255;\red0\green0\blue102;}"
    return (r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}" + colours + body + "}").encode("cp1252")


def html(body, css=""):
    return f"<html><head><style>{css}</style></head><body>{body}</body></html>".encode()


PDF_CV = column(CV)
DOCX_CV = "".join(map(p, CV))
HTML_CV = "".join(f"<p>{line}</p>" for line in CV)
RTF_CV = "".join(line + r"\par " for line in CV)
