import csv
import io
import json
import zipfile

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from shortlist.errors import UserError
from shortlist.hiring.imports import actions, cells, grids, reading
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.export import export
from shortlist.hiring.pipeline.listing import Filters
from shortlist.sheets import write_xlsx
from tests.hiring.desk import ROBIN, cv

ROWS = [
    ["First Name", "Last Name", "E-mail Address", "Current Title", "Job Title", "Skills", "Gender"],
    [
        "Zoë",
        "Müller",
        "zoe@example.com",
        "Payroll Clerk",
        "Officer",
        "Payroll, Sage; Excel",
        "Female",
    ],
    ["René", "Fernwick", "rene@example.com", "Chef", "Officer", "Baking", "Male"],
]
CONNECTIONS = (
    'Notes:\n"When exporting, some email addresses are missing, you may notice."\n\n'
    "First Name,Last Name,URL,Email Address,Company,Position,Connected On\n"
    "Ada,Oakhollow,https://www.linkedin.com/in/ada,ada@example.com,Larch,"
    "Payroll Officer,05 Jan 2023\n"
    "Hiro,Quillon,https://www.linkedin.com/in/hiro,,Birch,Chef,05 Jan 2023\n,,,,,,05 Jan 2023\n"
)


def as_csv(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


def texts(content):
    return [one.text for one in reading.read(content).people]


def bring(desk, content, job=1, **options):
    content = content.encode() if isinstance(content, str) else content
    found = reading.read(content)
    return actions.store(desk.database, job, "people.csv", content, found, by=ROBIN, **options)


@pytest.mark.parametrize(
    "content",
    [
        as_csv([["Candidates, March"], [], ROWS[0], [], ROWS[1], [""] * 7, ROWS[2]], ";").encode(
            "cp1252"
        ),
        as_csv(ROWS, "\t").encode("utf-16"),
        as_csv([[title.upper() for title in ROWS[0]], *ROWS[1:]]).encode("utf-8-sig"),
        as_csv([row[::-1] for row in ROWS]).replace("\r\n", "\r").encode(),
        write_xlsx([[], [None, "Export"], *([None, *row] for row in ROWS)]),
    ],
    ids=range(5),
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(content):
    clean = texts(as_csv(ROWS).encode())

    assert texts(content) == clean
    assert "Zoë Müller" in clean[0] and "Female" not in clean[0] and "Officer" not in clean[0]


@pytest.mark.parametrize(
    "content",
    [
        "Vorname;Name;Telefonnummer;Berufserfahrung;Kenntnisse\nAda;Oak;0171;4,5;Sage",
        "Title,Name,Surname,Contact No.,Years,Skills\nMrs,Ada,Oak,'0171,4.5 yrs,Sage",
        'First Name,Full Name,Phone,Years,Skills\nAda,Ada Oak,"=""0171""",54 months,Sage\0',
        "[Draft]\nname,phone,job title,job location,years,skills\nAda Oak,0171,Chef,York,4.5,Sage",
    ],
    ids=range(4),
)
def test_other_systems_columns_read_like_ours(content):
    assert texts(content.encode()) == texts(b"Name,Phone,Years,Skills\nAda Oak,0171,4.5,Sage")


def test_a_family_name_may_come_first():
    turned = ["Oak, Phoebe", "OAK, ADA", "van Oak, Mary-Jane"]
    kept = ["Ada Oak", "Ada Oak, Esq", "Ada Oak, CIPP", "Oak, Jr."]

    assert list(map(cells.in_order, turned)) == ["Phoebe Oak", "ADA OAK", "Mary-Jane van Oak"]
    assert list(map(cells.in_order, kept)) == kept


def test_a_cell_in_doubt_is_never_guessed():
    content = (
        "Name,Email,Phone,Years\nAda Oak,,4.48E+11,03-May\nBo Elm,bo elm@example.com,,\n"
        "goes on from above\nElm, Cy,,,\nŁucja Ash,,,\n"
    )

    found = reading.read(content.encode("cp1250"))

    assert found.people[0].text == "Ada Oak\n"
    assert [bad.row for bad in found.refused] == [3, 4, 5]
    assert [warning.split()[2] for warning in found.warnings] == ["years", "phone", "name"]
    assert "no rows" in reading.read(b"Name,Email\n").warnings[0]


def test_a_hidden_sheet_gives_way_and_a_repeated_text_counts_each_time(monkeypatch):
    with xlsxwriter.Workbook(content := io.BytesIO()) as book:
        old, new = book.add_worksheet("Old"), book.add_worksheet()
        old.write_row(0, 0, ["Name", "Email"])
        new.write_column(0, 0, ["Name", "Ada Oak", *["Long " * 2000] * 20])
        new.activate(), old.hide()

    assert texts(content.getvalue()) == ["Ada Oak\n"]
    monkeypatch.setattr(grids, "MAX_BYTES", 20_000)
    with pytest.raises(UserError, match="unpacks"):
        reading.read(content.getvalue())


def test_json_resume_keeps_dates_that_are_not_iso_and_voluntary_work():
    work = {"organization": "Larch", "startDate": "March 2020", "endDate": "2021-04-15T00:00:00Z"}

    [text] = texts(json.dumps({"basics": {"name": "Ada"}, "volunteer": [work]}).encode())

    assert "Larch\nMarch 2020 - 2021-04\n" in text


def test_good_rows_go_in_once_and_are_screened_from_their_fields(desk):
    desk.job()
    bad = [
        ["Ann", "Other", "not an address"],
        ["", "", "", "Chef", "", "Baking"],
        [*ROWS[1], "more"],
    ]
    content = as_csv([*ROWS, *bad, ["Zoë", "Müller", "ZOE@example.com"]])

    first, second = bring(desk, content), bring(desk, content)
    desk.work()

    assert [
        [one.row for one in part] for part in (first.added, first.refused, first.duplicates)
    ] == [[2, 3], [4, 5, 6], [7]]
    assert (second.added, len(second.duplicates)) == ([], 3)
    assert [(row.name, row.advice) for row in desk.list()] == [
        ("Zoë Müller", "advance"),
        ("René Fernwick", "unlikely"),
    ]
    assert desk.mails() == []


def test_a_named_cv_is_read_only_from_the_sheets_folder(lite, tmp_path):
    lite.job()
    (folder := tmp_path / "export").mkdir()
    (folder / "a.txt").write_text(cv()), (tmp_path / "b.txt").write_text(cv())
    rows = [
        ["Name", "Resume"],
        ["A A", "a.txt"],
        ["B B", "../b.txt"],
        ["C C", "https://example.com/c"],
    ]

    done = bring(lite, as_csv(rows), folder=folder)

    assert [one.file for one in done.added] == ["a.txt", "people row 3.txt", "people row 4.txt"]
    assert "2, such as row 3" in done.warnings[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Ada,ada@example.com\n", "No row names the columns"),
        (b'Name,Email\n"Ada,a@example.com\nBo,b@example.com\n', "Row 2 opens a quotation mark"),
        (b'Name,Bio\nAda,"5 foot\nBo,fine\nCy,"good"\n', "Row 2 opens a quotation mark"),
        (write_xlsx([["Name"], ["Ada"]])[:-30], "damaged"),
        (b"Name\n" + b"A\n" * 200_001, "200,000 rows"),
        (b"PK\x03\x04 cut", "damaged"),
        (b'{"basics": ', "not valid JSON"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_says_why(content, cause):
    with pytest.raises(UserError, match=cause):
        reading.read(content)


@given(st.sampled_from([b"Name,Email\n", b'[{"basics":', b"PK", b""]), st.binary(max_size=80))
def test_no_file_gives_a_traceback(start, rest):
    try:
        assert reading.read(start + rest).kind
    except UserError as error:
        assert str(error)


def test_linkedins_zip_is_screened_without_its_private_details(lite):
    files = {
        "Profile.csv": "First Name,Last Name,Birth Date\nAda,Oakhollow,1 May 1960",
        "Positions.csv": "Company Name,Title,Description,Started On,Finished On\n"
        'Larch Foods,Payroll Clerk,"Ran payroll in Sage.\nUsed Excel.",Mar 2021,',
        "Email Addresses.csv": "Email Address,Primary\nold@example.com,No\nada@example.com,Yes",
        "Ad_Targeting.csv": "Age\n55+",
    }
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(f"Export/{name}", text)
    lite.job()

    bring(lite, content.getvalue())
    lite.work()

    assert [(row.email, row.advice) for row in lite.list()] == [("ada@example.com", "advance")]
    assert "1960" not in texts(content.getvalue())[0]


def test_connections_become_prospects_and_no_applicants(desk):
    desk.job()

    first, second = bring(desk, CONNECTIONS), bring(desk, CONNECTIONS)

    assert (len(first.added), [bad.row for bad in first.refused]) == (2, [7])
    assert (second.added, len(second.duplicates), desk.list()) == ([], 2, [])


def test_exports_hold_no_formula_and_json_resume_reads_back(lite):
    lite.job(), lite.job()
    work = {"company": "Larch Foods", "position": "Payroll Clerk", "startDate": "2020-03-01"}
    resume = {
        "basics": {"name": "=2+3", "phone": None},
        "work": [work | {"highlights": ["Ran Sage."]}],
    }
    assert bring(lite, json.dumps([resume, 7])).refused[0].row == 2
    lite.work()
    job = lite.ask(lambda db: get_job(db, 1))

    book, sheet, resumes = (
        export(lite.database, job, Filters(), f, by=ROBIN) for f in ("xlsx", "csv", "json")
    )

    assert (
        CalamineWorkbook.from_filelike(io.BytesIO(book)).get_sheet_by_index(0).to_python()[1][2]
        == "=2+3"
    )
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(book)).read("xl/worksheets/sheet1.xml")
    assert b",'=2+3," in sheet
    assert json.loads(resumes)[0]["work"] == [
        {"name": "Larch Foods", "position": "Payroll Clerk", "startDate": "2020-03"}
    ]
    assert len(bring(lite, resumes, job=2).added) == 1


def test_a_row_of_totals_is_no_person():
    found = reading.read(b"Name,Email,Years\nAda Oak,ada@example.com,3\nTotal,,3\n")

    assert [one.name for one in found.people] == ["Ada Oak"]
    assert [one.row for one in found.refused] == [3]
