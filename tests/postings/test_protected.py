import pytest

from shortlist.postings.protected import protected_warning, protected_words
from tests.postings.reading import as_item


@pytest.mark.parametrize(
    "line",
    [
        "Ideally you are no more than 35",
        "No one over 50",
        "We are recruiting recent graduates",
        "We train school leavers",
        "A mature person is preferred",
        "Not suitable for older workers",
        "Class of 2023 or 2024 graduates only",
        "English must be your first language",
        "Native Italian required",
        "US-born citizens only",
        "Must be of Indian background",
        "Applicants should not be planning a family",
        "Must have no caring responsibilities",
        "Women need not apply",
        "Must attend church regularly",
        "No hijabs or turbans",
        "No wheelchair users",
    ],
)
def test_a_request_for_a_trait_is_warned_of_and_not_scored(line):
    rubric = as_item(line)
    assert not rubric.requirements
    assert protected_warning(line) in rubric.warnings


@pytest.mark.parametrize(
    "line",
    [
        "Experience in young people's services",
        "Worked in a mature codebase",
        "Knowledge of Young's modulus",
        "Experience teaching English as a first language",
        "Support new graduates on the ward",
        "Experience supporting wheelchair users",
        "Must be under 30 minutes from the depot",
        "Able to climb ladders 20 feet tall",
        "Manage a team of no more than 35",
    ],
)
def test_the_subject_of_the_work_is_no_trait(line):
    assert protected_words(line) is None
