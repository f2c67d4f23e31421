from shortlist.documents.read import read_document
from tests.documents.builders import docx, html, odt, p, rtf, table, texts, word_xml


def test_text_boxes_headers_and_footers_are_each_read_once():
    box = f"<w:txbxContent>{p('Buyer, Larch Foods')}</w:txbxContent>"
    both = f"<mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
    both += f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback>"
    section = '<w:sectPr><w:headerReference r:id="h"/><w:footerReference r:id="f"/></w:sectPr>'
    body = f"<w:p><w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r></w:p>"
    parts = {
        "word/_rels/document.xml.rels": '<r><l Id="h" Target="h.xml"/>'
        '<l Id="f" Target="f.xml"/></r>',
        "word/h.xml": word_xml("hdr", p("Ada Quill")),
        "word/f.xml": word_xml("ftr", p("ada@example.com") + p("Page 1 of 2")),
    }
    data = docx(p("Experience") + body + section * 2, parts=parts)
    assert texts(data) == ["Ada Quill", "Experience", "Buyer, Larch Foods", "ada@example.com"]


def test_tracked_deletions_are_not_text_and_insertions_are():
    change = "<w:del><w:r><w:delText>Chief</w:delText></w:r></w:del>"
    change += "<w:ins><w:r><w:t>Buyer</w:t></w:r></w:ins>"
    assert texts(docx(f"<w:p>{change}</w:p>")) == ["Buyer"]
    assert texts(odt("<tracked-changes><p>Chief</p></tracked-changes><p>Buyer</p>")) == ["Buyer"]
    assert texts(rtf(r"{\deleted Chief }Buyer")) == ["Buyer"]


def test_word_styles_give_headings_and_list_items():
    styles = (
        '<w:style w:styleId="L"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    )
    body = p("Skills", paragraph='<w:pStyle w:val="Heading1"/>')
    body += p("SQL", paragraph='<w:pStyle w:val="L"/>')
    lines = read_document(docx(body, styles)).lines
    assert [(line.text, line.bold) for line in lines] == [("Skills", True), ("• SQL", False)]


def test_html_put_into_a_docx_unconverted_is_read():
    parts = {
        "word/_rels/document.xml.rels": '<r><l Id="c" Target="/word/cv.htm"/></r>',
        "word/cv.htm": html("<p>Ada Quill</p>"),
    }
    assert texts(docx('<w:altChunk r:id="c"/>', parts=parts)) == ["Ada Quill"]


def test_a_simple_table_row_is_one_line():
    row = ["Buyer, Larch Foods\t2015 - 2019"]
    assert texts(docx(table([p("Buyer, Larch Foods"), p("2015 - 2019")]))) == row
    assert texts(html("<table><tr><td>Buyer, Larch Foods<td>2015 - 2019</table>")) == row
    assert texts(rtf(r"\trowd\intbl Buyer, Larch Foods\cell 2015 - 2019\cell\row\pard")) == row
    cells = "".join(f"<table-cell><p>{text}</p></table-cell>" for text in row[0].split("\t"))
    assert texts(odt(f"<table><table-row>{cells}</table-row></table>")) == row


def test_a_sidebar_laid_out_as_a_table_is_read_as_a_column():
    side, main = (
        ["Skills", "SQL", "Excel"],
        ["Analyst, Fenwick Mills", "2019-2023", "Built reports"],
    )
    one_row = table(["".join(map(p, side)), "".join(map(p, main))])
    many_rows = table(*([p(a), p(b)] for a, b in zip(side, main, strict=True)))
    assert texts(docx(one_row)) == texts(docx(many_rows)) == side + main


def test_rtf_escapes_lists_and_pictures():
    body = r"{\listtext\'b7\tab}Caf\'e9 in \u321?\'f3d\u378?{\pict 00ff}{\*\unknown x}\par A\tab B"
    assert texts(rtf(body)) == ["• Café in Łódź", "A\tB"]


def test_html_keeps_words_whole_and_tags_apart():
    body = (
        "<p>Java<b>Script</b> &amp; Go<br>Rust<script>x()</script></p><p><i>SQL</i><i>Excel</i></p>"
    )
    data = html(body, "i {display: inline-block}")
    assert texts(data) == ["JavaScript & Go", "Rust", "SQL\tExcel"]


def test_markdown_loses_its_markup():
    source = "# Ada Quill\n[Mail](mailto:ada@example.com)\nLeeds\n\n## Skills\n* **C#** and `SQL`\n"
    document = read_document(source.encode())
    assert [(line.text, line.bold, line.spaced) for line in document.lines] == [
        ("Ada Quill", True, False),
        ("Mail", False, False),
        ("Leeds", False, False),
        ("Skills", True, True),
        ("• C# and SQL", False, False),
    ]
    assert document.links == ["mailto:ada@example.com"]


def test_hard_wrapped_markdown_gives_whole_sentences():
    first = "- Ran tenders for a chain of four hundred branches, and moved its"
    second = "purchasing within a single year, and with little help, onto"
    source = f"## Buyer\n{first}\n  {second}\n  Microsoft Dynamics.\n- Cut waste\n"
    lines = read_document(source.encode(), name="cv.md").lines
    assert [line.wrapped for line in lines] == [False, False, True, True, False]
