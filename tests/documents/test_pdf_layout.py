import textwrap

import pytest

from shortlist.documents.read import read_document
from tests.documents.builders import CV, PDF_CV, at, column, docx, p, paragraphs, pdf, texts

SIDEBAR = ["Skills", "SQL", "Excel"]
MAIN = ["Analyst, Fenwick Mills", "2019-2023", "Built the weekly reports"]
STORY = [
    "Buyer, Larch Foods",
    "March 2018 - Present",
    "- Ran tenders for a chain of four hundred branches, and moved all of its purchasing onto "
    "Microsoft Dynamics within a year, with no help from outside",
    "- Cut waste by a fifth",
    "Summary",
    "A careful buyer who has worked with growers and hauliers all over Europe and North America "
    "and has never had to use SAP or Oracle.",
    "Education",
]


def row_by_row(left, right):
    rows = enumerate(zip(left, right, strict=True))
    return pdf("".join(at(50, 700 - 13 * n, a) + at(250, 700 - 13 * n, b) for n, (a, b) in rows))


def test_a_line_has_its_page_place_size_and_weight():
    first, second = read_document(
        pdf(at(50, 700, "Ada Quill", 20, "B"), at(50, 700, "Buyer"))
    ).lines
    assert (first.page, first.size, first.bold, first.box[0]) == (1, 20, True, 50)
    assert first.box[1] < 792 - 700 < first.box[3]
    assert (second.page, second.size, second.bold) == (2, 10, False)


def test_columns_are_read_one_after_the_other_however_they_are_drawn():
    assert texts(pdf(column(SIDEBAR) + column(MAIN, x=250))) == SIDEBAR + MAIN
    assert texts(row_by_row(SIDEBAR, MAIN)) == SIDEBAR + MAIN


@pytest.mark.parametrize(
    ("left", "right"),
    [
        (["2019 - 2023", "2015 - 2019"], ["Analyst, Fenwick Mills", "Buyer, Larch Foods"]),
        (["Analyst, Fenwick Mills", "Buyer, Larch Foods"], ["2019 - 2023", "2015 - 2019"]),
        (["Languages", "Tools", "Databases", "Cloud"], ["Python", "Git", "Oracle", "AWS"]),
    ],
)
def test_a_table_row_stays_one_line(left, right):
    assert texts(row_by_row(left, right)) == [f"{a}\t{b}" for a, b in zip(left, right, strict=True)]


def test_dates_and_items_that_are_drawn_last_go_back_to_their_job():
    first = column(["Analyst, Fenwick Mills", "", "Buyer, Larch Foods", "Ran tenders"])
    late = column(["2019 - 2023", "", "2015 - 2019"], x=480) + at(60, 737, "Built reports")
    assert texts(pdf(first + late)) == [
        "Analyst, Fenwick Mills\t2019 - 2023",
        "Built reports",
        "Buyer, Larch Foods\t2015 - 2019",
        "Ran tenders",
    ]


@pytest.mark.parametrize("width", [76, 80, 84])
def test_pdf_docx_and_wrapped_text_give_the_same_paragraphs(width):
    lines = [
        line
        for text in STORY
        for line in textwrap.wrap(text, width, subsequent_indent="  " * text.startswith("-"))
    ]
    drawn = "".join(
        at(50 + 12 * line.startswith(" "), 700 - 13 * n, line.strip(), font="M")
        for n, line in enumerate(lines)
    )
    assert paragraphs(pdf(drawn)) == STORY
    assert paragraphs("\n".join(lines).encode()) == STORY
    assert paragraphs(docx("".join(map(p, STORY)))) == STORY


@pytest.mark.parametrize(
    ("start", "rest", "word"),
    [("man-", "agement", "management"), ("cross-", "functional", "cross-functional")],
)
def test_a_word_broken_over_two_lines_is_made_whole(start, rest, word):
    data = pdf(column([f"Led the weekly meetings of the whole {start}", f"{rest} team"]))
    assert texts(data) == [f"Led the weekly meetings of the whole {word}", "team"]


def test_spaces_survive_when_every_glyph_is_an_object():
    glyphs = "".join(f"({c}) Tj {1 if c == ' ' else 6} 0 Td " for c in "Ran a team")
    assert texts(pdf(f"BT /M 10 Tf 50 700 Td {glyphs} ET")) == ["Ran a team"]


def test_letter_spaced_words_are_closed_up():
    letters = "".join(at(50 + 10 * n, 700, c, font="M") for n, c in enumerate("KEY SKILLS"))
    assert texts(pdf(letters)) == ["KEY SKILLS"]
    assert texts(pdf("4 Tc " + at(50, 700, "ADA QUILL"))) == ["ADA QUILL"]


def test_text_drawn_twice_for_boldness_is_read_once():
    assert texts(pdf(at(50, 700, "Ada Quill") + at(50.4, 700, "Ada Quill"))) == ["Ada Quill"]


def test_a_drawn_dot_is_a_list_marker():
    assert texts(pdf("50 701 3 3 re f " + at(60, 700, "Ran tenders"))) == ["• Ran tenders"]


def test_running_headers_footers_and_page_numbers_stay_out_of_a_job():
    def page(number, lines):
        margins = at(50, 770, "Ada Quill") + at(50, 45, "ada@example.com")
        return margins + at(300, 25, f"Page {number} of 2") + column(lines, y=700)

    data = pdf(page(1, ["Buyer, Larch Foods", "Ran tenders"]), page(2, ["Cut waste"]))
    assert texts(data) == [
        "Ada Quill",
        "Buyer, Larch Foods",
        "Ran tenders",
        "Cut waste",
        "ada@example.com",
    ]


def test_a_rotated_page_reads_the_same():
    assert texts(pdf("0 1 -1 0 792 0 cm " + PDF_CV, page_keys="/Rotate 90")) == CV


def test_link_targets_are_kept():
    link = "/Annots[<</Subtype/Link/Rect[0 0 9 9]/A<</S/URI/URI(mailto:ada@example.com)>>>>]"
    assert read_document(pdf(PDF_CV, page_keys=link)).links == ["mailto:ada@example.com"]


def test_text_typed_onto_a_page_is_read():
    note = "/Annots[<</Subtype/FreeText/Rect[0 0 612 792]/AP<</N 3 0 R>>>>]"
    data = pdf(PDF_CV, page_keys=note, form=at(50, 300, "Forklift licence"))
    assert texts(data) == [*CV, "Forklift licence"]


def test_labels_aligned_against_their_values_stay_with_them():
    rows = [
        ("Experience", "2019 - 2023"),
        ("Position held", "Analyst"),
        ("Name of employer", "Fenwick Mills"),
        ("Sector", "Food"),
    ]
    drawn = "".join(
        at(200 - 6 * len(label), 700 - 13 * n, label, font="M") + at(220, 700 - 13 * n, value)
        for n, (label, value) in enumerate(rows)
    )
    assert texts(pdf(drawn)) == ["\t".join(row) for row in rows]
