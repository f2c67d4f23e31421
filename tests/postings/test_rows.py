import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.documents.model import Document, Line
from shortlist.documents.read import read_document
from shortlist.postings.rows import LONGEST_SENTENCE, read_rows, sentences_of


def texts(posting):
    return [row.text for row in read_rows(read_document(posting.encode(), name="posting.txt"))]


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        (
            "RequirementsTwo years in payrollStrong PowerPoint skills5+ years with NetSuite",
            [
                "Requirements",
                "Two years in payroll",
                "Strong PowerPoint skills",
                "5+ years with NetSuite",
            ],
        ),
        (
            "You will need:Sage experience.Good Welsh.",
            ["You will need:", "Sage experience.", "Good Welsh."],
        ),
        ("Skills• Sage• Xero · Excel", ["Skills", "Sage", "Xero", "Excel"]),
        ("You bring: - Sage - Xero", ["You bring:", "Sage", "Xero"]),
        ("**Skills**\n* Profit \\& loss, *daily*", ["Skills", "Profit & loss, daily"]),
        ("Read [our guide](https://example.com/guide)", ["Read our guide"]),
        ("Clerk\n<p>Sage &amp; Xero</p>", ["Clerk", "Sage & Xero"]),
        ("A driverâ€™s licence", ["A driver’s licence"]),
    ],
)
def test_what_a_job_board_did_to_the_text_is_undone(typed, rows):
    assert texts(typed) == rows


@pytest.mark.parametrize(
    "line",
    ["ServiceTitan and JavaScript", "ASP.NET, Node.js and HTML5", "Pay - to be agreed - DOE"],
)
def test_names_and_dashes_stay_whole(line):
    assert texts(line) == [line]


def test_an_underlined_heading_is_bold():
    rows = read_rows(read_document(b"Skills\n------\nSage", name="posting.txt"))
    assert [(row.text, row.bold) for row in rows] == [("Skills", True), ("Sage", False)]


@given(st.lists(st.text("abAB1 .:;•*|-()", min_size=1, max_size=900).filter(str.strip), max_size=4))
def test_each_sentence_is_short_and_stands_in_its_row(lines):
    rows = read_rows(Document(lines=[Line(text=line) for line in lines]))
    for sentence in sentences_of(rows):
        assert 0 < len(sentence.text) <= LONGEST_SENTENCE
        assert any(sentence.text in " ".join(row.text.split()) for row in rows)


@pytest.mark.parametrize("bullet", ["", "- "])
@pytest.mark.parametrize("line", ["1.5 Years in a lab", "3.0 GPA or higher", "(3) years of HPLC"])
def test_a_quantity_is_no_list_marker(bullet, line):
    assert texts(bullet + line) == [line]


def test_one_name_in_camel_case_is_no_sign_of_lost_breaks():
    lines = ["Knowledge of the querySelector API", "PowerShell scripting"]
    assert texts("\n".join(lines)) == lines


@pytest.mark.parametrize(
    "address", ["https://example.com/applyNow", "example.com/applyNow", "hiringTeam@example.com"]
)
def test_an_address_is_never_parted(address):
    assert texts(f"Sage skills.Good Welsh.Apply to {address} today") == [
        "Sage skills.",
        "Good Welsh.",
        f"Apply to {address} today",
    ]
