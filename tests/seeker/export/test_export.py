from io import BytesIO

import docx
import pypdfium2
import pytest

from shortlist.documents.read import read_document
from shortlist.errors import UserError
from shortlist.profiles.parse import parse_cv
from shortlist.seeker.export.docx import to_docx
from shortlist.seeker.export.pdf import to_pdf

HEAD = "# Zoë Okoro\nzoe@example.com | +44 7700 900123\n\n"
FIVE = [
    ("Head of Purchasing", "Larch Foods", "2023", "present"),
    ("Senior Buyer", "Fenwick Mills Ltd", "2020", "2023"),
    ("Buyer", "Birch & Alder", "2017", "2020"),
    ("Assistant Buyer", "Wexcombe Stores", "2015", "2017"),
    ("Stock Clerk", "Rowan Freight", "2013", "2015"),
]
both = pytest.mark.parametrize("export", [to_pdf, to_docx])


def cv(jobs, place="", bullets=1):
    entries = (
        f"### {title}, {employer}\n{start} – {end.title()}{place}\n"
        + "- Bought stock for twelve shops.\n" * bullets
        for title, employer, start, end in jobs
    )
    return f"{HEAD}## Experience\n\n" + "\n".join(entries)


def read_back(data):
    parsed = parse_cv(read_document(data))
    return parsed.name, parsed.email, [(j.title, j.employer, j.start, j.end) for j in parsed.jobs]


def lines(data):
    return [line.text for line in read_document(data).lines]


def stored_text(pdf):
    """As any program would extract it, without our reader's repairs."""
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))


@both
@pytest.mark.parametrize(("place", "bullets"), [("", 1), ("", 0), (" | Leeds, UK", 1), ("", 14)])
def test_five_evenly_spaced_jobs_read_back(export, place, bullets):
    assert read_back(export(cv(FIVE, place, bullets))) == ("Zoë Okoro", "zoe@example.com", FIVE)


@both
def test_a_heading_too_long_to_share_its_line_reads_back(export):
    title = "Senior Purchasing Manager & Regional Distribution Team Lead"
    jobs = [(title, "Wexcombe Wholesale Foods Ltd", "2020", "2023"), FIVE[2]]

    assert read_back(export(cv(jobs, " | Leeds, UK")))[2] == jobs


def test_a_long_name_stays_on_one_line():
    name = "María-José Wiśniewska de la Fuente Featherstonehaugh"

    assert lines(to_pdf(f"# {name}\nmaria@example.com"))[0] == name


def test_no_ligature_or_broken_word_hides_a_keyword():
    words = (
        "Certified in cash ﬂow and office finance full-stack internationalisation " * 20
    ).split()

    assert stored_text(to_pdf(HEAD + " ".join(words))).split()[7:] == [
        word.replace("ﬂ", "fl") for word in words
    ]


@both
def test_text_is_never_taken_for_markup(export):
    text = 'Saved $5 on C# @home #panic("x") // ~ ] a--b <b> & 50%'

    assert lines(export(f"{HEAD}## Notes\n- {text}\n"))[-1] == f"• {text}"


@both
def test_accents_greek_and_cyrillic_are_kept(export):
    text = "Nguyễn Wiśniewska Çağrı Ελένη Наталья"

    assert lines(export(HEAD + text))[-1] == text


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(UserError, match=r"No font .* characters: \U00018b00 \U00018b01\."):
        to_pdf(HEAD + "Wrote \U00018b00\U00018b01.")


def test_word_keeps_chinese_for_its_own_fonts():
    assert lines(to_docx("# 王小明\nming@example.com"))[0] == "王小明"


@both
def test_a_seekers_edits_are_set_and_not_printed(export):
    edits = (
        "## Notes\n* **Bold** and *slanted* ~~never~~\n\n• See [my work](https://example.com/w)\n\n"
        "1. First<!-- ask Sam -->\n2. [Second](notes.txt)\n"
    )
    document = read_document(export(HEAD + edits))

    assert [" ".join(line.text.split()) for line in document.lines[3:]] == [
        "• Bold and slanted",
        "• See my work",
        "1. First",
        "2. Second",
    ]
    assert document.links == ["mailto:zoe@example.com", "https://example.com/w"]


@both
def test_a_letter_joins_sentences_and_keeps_its_signature_apart(export):
    letter = "Dear team,\n\nI buy stock.\nI like it.\n\nYours sincerely,\nZoë Okoro\n"

    assert lines(export(HEAD + letter))[2:] == [
        "Dear team,",
        "I buy stock. I like it.",
        "Yours sincerely,",
        "Zoë Okoro",
    ]


@both
def test_single_skills_share_a_line(export):
    assert lines(export(HEAD + "## Skills\n- SQL\n- Excel\n- SAP\n"))[-1] == "SQL, Excel, SAP"


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_the_paper_size_is_chosen(paper, width):
    assert round(pypdfium2.PdfDocument(to_pdf(HEAD, paper))[0].get_width()) == width
    assert round(docx.Document(BytesIO(to_docx(HEAD, paper))).sections[0].page_width.pt) == width


@both
def test_an_empty_document_is_refused(export):
    with pytest.raises(UserError, match="nothing to export"):
        export(" \n<!-- later -->\n")
