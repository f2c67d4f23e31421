import pytest

from shortlist.errors import UserError
from shortlist.postings.load import load_rubric
from shortlist.postings.rubric_file import dump_rubric, parse_rubric


def load(accepted):
    text = f"format: 2\nrequirements:\n  - text: Sage\n    accepted: {accepted}\n  - Excel\n"
    return load_rubric(text.encode())


def test_accepted_wordings_are_read_once_each_and_written_back():
    rubric = load("[Xero, xero, Quick  Books]")

    assert [one.accepted for one in rubric.requirements] == [["Xero", "Quick Books"], []]
    assert parse_rubric(dump_rubric(rubric)) == rubric


@pytest.mark.parametrize("wording", ["Native English speaker", "Catholic upbringing", "Female"])
def test_a_protected_trait_is_dropped_with_a_warning(wording):
    rubric = load(f"[Xero, {wording}]")

    assert rubric.requirements[0].accepted == ["Xero"]
    assert rubric.warnings[0].startswith(f'"{wording}" asks for a protected trait')


@pytest.mark.parametrize(
    ("accepted", "problem"),
    [
        ("Xero", "expected a list"),
        (f"[{'x' * 201}]", "the text is longer than 200"),
        (str([f"Tool {number}" for number in range(21)]), "more than 20 wordings"),
    ],
)
def test_a_mistake_is_reported_with_its_line(accepted, problem):
    with pytest.raises(UserError, match=f"Line 4: {problem}"):
        load(accepted)
