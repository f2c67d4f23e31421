"""Just enough of the DOCX format to write the examples."""

import io
import zipfile
from xml.sax.saxutils import escape

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{RELATIONS}" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)
TYPES = "application/vnd.openxmlformats-officedocument.wordprocessingml"
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/>'
    '<w:lvlText w:val="•"/><w:pPr><w:ind w:left="360" w:hanging="260"/></w:pPr></w:lvl>'
    '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)


def paragraph(text: str, *, size: int = 11, bold: bool = False, properties: str = "") -> str:
    font = f'<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/>{"<w:b/>" if bold else ""}'
    return (
        f'<w:p><w:pPr>{properties}</w:pPr><w:r><w:rPr>{font}<w:sz w:val="{size * 2}"/></w:rPr>'
        f"<w:t>{escape(text)}</w:t></w:r></w:p>"
    )


def heading(text: str) -> str:
    properties = '<w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="0"/>'
    return paragraph(text, size=14, bold=True, properties=properties)


def bullet(text: str) -> str:
    return paragraph(text, properties='<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>')


def table(rows: list[tuple[str, str]]) -> str:
    """A narrow column and a wide one, each cell holding paragraphs."""
    widths = (2300, 6700)
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    body = "".join(f"<w:tr><w:tc>{left}</w:tc><w:tc>{right}</w:tc></w:tr>" for left, right in rows)
    layout = f'<w:tblW w:w="{sum(widths)}" w:type="dxa"/><w:tblLayout w:type="fixed"/>'
    return f"<w:tbl><w:tblPr>{layout}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>"


def text_box(paragraphs: str) -> str:
    return (
        '<w:p><w:r><w:pict><v:rect style="width:450pt;height:120pt" fillcolor="#eef3f8" '
        'stroked="f"><v:textbox style="mso-fit-shape-to-text:t">'
        f"<w:txbxContent>{paragraphs}</w:txbxContent></v:textbox></v:rect></w:pict></w:r></w:p>"
    )


def docx(body: str, header: str = "<w:p/>") -> bytes:
    section = '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>'
    return archive(
        {
            "[Content_Types].xml": (
                f'<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
                'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
                f'<Override PartName="/word/document.xml" ContentType="{TYPES}.document.main+xml"/>'
                f'<Override PartName="/word/header1.xml" ContentType="{TYPES}.header+xml"/>'
                f'<Override PartName="/word/numbering.xml" ContentType="{TYPES}.numbering+xml"/>'
                "</Types>"
            ),
            "_rels/.rels": relationships(officeDocument="word/document.xml"),
            "word/_rels/document.xml.rels": relationships(
                header="header1.xml", numbering="numbering.xml"
            ),
            "word/document.xml": (
                f"<w:document {NAMESPACES}><w:body>{body}{section}</w:body></w:document>"
            ),
            "word/header1.xml": f"<w:hdr {NAMESPACES}>{header}</w:hdr>",
            "word/numbering.xml": f"<w:numbering {NAMESPACES}>{NUMBERING}</w:numbering>",
        }
    )


def relationships(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{links}</Relationships>'


def archive(parts: dict[str, str]) -> bytes:
    """Undated and uncompressed, so that the bytes depend on neither the clock nor zlib."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, text in parts.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            zipped.writestr(entry, text)
    return buffer.getvalue()
