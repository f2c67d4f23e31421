import codecs
import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.cli.ranking import Ranking
from shortlist.cli.spreadsheet import to_csv
from shortlist.sheets import as_text

SHEET = """\
Rank,Name,Email,File,Score,Advice,Must-haves met,Must-haves,Missing,Flags,Check,\
Must: Sage,Nice: AAT diploma,Unsure\r
1,Zoë Fernwick,zoe@example.com,/home/recruiter/monday/cv.pdf,83.75,advance,1,1,,,,\
met: Ran payroll in Sage,partial: Studying for AAT,\r
2,,,/home/recruiter/tuesday/cv.pdf,0.00,unlikely,0,1,Sage (not stated),hidden text,\
No dated job was found.,not stated,not stated,\r
,,,/home/recruiter/empty.pdf,,unreadable,,,,,The file is empty.,,,\r
"""


def test_the_sheet_has_a_row_for_each_file_and_a_column_for_each_requirement(screening):
    assert to_csv(Ranking(screening)) == codecs.BOM_UTF8 + SHEET.encode()


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=2+3", "'=2+3"),
        ("+1 202 555 0100", "'+1 202 555 0100"),
        ("\t\r -2", "'-2"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("Bo;=2+3", "Bo;'=2+3"),
        ("Anne-Marie", "Anne-Marie"),
    ],
)
def test_an_applicants_text_never_becomes_a_formula(screening, name, cell):
    screening.candidates[0].name = name

    rows = csv.DictReader(io.StringIO(to_csv(Ranking(screening)).decode("utf-8-sig")))

    assert next(rows)["Name"] == cell


@given(st.text('=+-@;" \t\r\na'))
def test_no_separator_leaves_a_formula_at_the_start_of_a_cell(text):
    cells = re.split(r"[;\t\r\n]", as_text(text))

    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_a_huge_quote_stays_within_one_excel_cell():
    assert as_text("a" * 40_000) == "a" * 30_000 + "… (10,000 more characters)"
