import pytest

from shortlist.errors import UserError
from shortlist.matching.vocabulary.entries import load_vocabulary
from tests.matching.support import cv, verdict


def extend(home, text, encoding="utf-8"):
    home.mkdir()
    (home / "vocabulary.txt").write_text(text, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_user_can_add_aliases_and_implications(home, encoding):
    before = load_vocabulary().version
    extend(home, "# Our own tools\n\nZorblat | Also: ZBT | implies: Python\n", encoding)

    assert verdict("Zorblat", cv("Ran the line on ZBT.")).status == "met"
    assert verdict("Python", cv("Ran the line on ZBT.")).status == "met"
    assert verdict("Zorblat", cv("Wrote Python.")).status == "not_stated"
    assert load_vocabulary().version != before


def test_a_user_can_rule_out_a_lookalike(home):
    extend(home, "Python | not: Monty Python")

    assert verdict("Python", cv("Staged a Monty Python revue.")).status == "not_stated"


def test_a_mistake_in_the_file_names_its_line(home):
    extend(home, "Zorblat | also: ZBT\nQuuxly = QX\n")

    with pytest.raises(UserError, match=r"vocabulary.txt, line 2: write a name and then fields"):
        load_vocabulary()
