from datetime import date

import pytest

from shortlist.seeker.agents.qualifications import held

TODAY = date(2026, 6, 1)


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        ("MSc in Physics, Elm University, 2019", "an MSc in Physics, Elm University, 2019"),
        (
            "Elm College, Bachelor of Arts in History",
            "a Bachelor of Arts in History from Elm College",
        ),
        ("Registered Nurse license, Ohio", "a Registered Nurse license, Ohio"),
        ("BLS and ACLS certifications", "BLS and ACLS certifications"),
    ],
)
def test_a_plain_qualification_becomes_a_sentence(fact, said):
    assert held(fact, TODAY) == f"I hold {said}."


@pytest.mark.parametrize(
    "fact",
    [
        "BA in History, Elm University, 2024 - 2027",
        "BA in History, expected next spring",
        "BA in History, not completed",
        "Registered Nurse license, lapsed",
        "Working towards a forklift certification",
        "Elm University, 2015",
    ],
)
def test_one_in_doubt_is_not_said_to_be_held(fact):
    assert held(fact, TODAY) is None
