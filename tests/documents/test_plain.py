import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.documents.characters import repair
from tests.documents.builders import paragraphs, texts

WORDS = st.text("abcXYZé019-*#.,&", min_size=2, max_size=9).map("w{}".format)


@given(st.lists(st.lists(WORDS, min_size=1, max_size=20).map(" ".join), min_size=1, max_size=10))
def test_plain_text_stays_word_for_word(lines):
    assert texts("\n".join(lines).encode(), "cv.txt") == lines


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    ["José Hernández\nNurse", "Zoë Müller – Buyer\n• Saved £4,000", "Ada’s café, São Paulo"],
)
def test_a_short_text_is_decoded_right(text, encoding):
    assert texts(text.encode(encoding)) == text.split("\n")


def test_ligatures_and_invisible_characters_go():
    assert texts("Certiﬁed in cash ﬂow and oﬃce fi\u200bnance".encode()) == [
        "Certified in cash flow and office finance"
    ]


def test_a_wide_gap_is_a_tab():
    assert texts(b"Buyer, Larch Foods      2015 - 2019") == ["Buyer, Larch Foods\t2015 - 2019"]


def test_columns_typed_side_by_side_are_parted():
    typed = b"SKILLS     EXPERIENCE\nSQL        Analyst, Fenwick Mills\nExcel      2019-2023"
    left, right = ["SKILLS", "SQL", "Excel"], ["EXPERIENCE", "Analyst, Fenwick Mills", "2019-2023"]
    assert texts(typed) == left + right


def test_short_lines_and_contact_details_are_not_joined():
    lines = [
        "Ada Quill, 12 Long Meadow Lane, Springfield, Illinois",
        "ada@example.com",
        "sql",
        "git",
    ]
    assert paragraphs("\n".join(lines).encode()) == lines


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("sautÃ© chef â€“ Leeds", "sauté chef – Leeds"),
        ("GPA:Â 3.0ÂÂ", "GPA: 3.0"),
        ("Larch Foods ï¼ Leeds", "Larch Foods - Leeds"),
        ("CHÂTEAU Âge SÃO", "CHÂTEAU Âge SÃO"),
        ("\uf0b7 Ran tenders \uf095", "• Ran tenders"),
        ("2015 \xad 2019 in man\xadagement", "2015 - 2019 in management"),
        ("Jos´e M¨uller", "José Müller"),
        ("W O R K  H I S T O R Y", "WORK HISTORY"),
    ],
)
def test_broken_characters_are_mended(broken, mended):
    assert repair(broken) == mended
