import pytest

from tests.matching.support import assess, cv, verdict

COMPUTING = "Bachelor's degree in computer science or a related field"


@pytest.mark.parametrize(
    ("requirement", "entry", "status"),
    [
        ("Bachelor's degree", "BA History, Example University, 2015", "met"),
        ("Bachelor's degree", "PhD in History, Example University, 2015", "met"),
        ("Master's degree", "BA History, Example University, 2015", "not_met"),
        ("High school diploma or GED", "BSc Physics, Example University, 2015", "met"),
        (COMPUTING, "BSc Software Engineering, Example University, 2015", "met"),
        (COMPUTING, "BA History, Example University, 2015", "partial"),
        (COMPUTING, "BSc Computer Science, Example University, expected June 2028", "partial"),
        (COMPUTING, "BSc Computer Science, Example University, 2015, did not graduate", "not_met"),
        ("Degree in accounting or finance", "BSc Finance, Example University, 2015", "met"),
        ("Degree in accounting or finance", "BSc Economics, Example University, 2015", "partial"),
        ("Bachelor of Science in Nursing", "MSN, Example University, 2015", "met"),
        ("NVQ Level 3 in Care", "NVQ Level 2 in Care, 2016", "not_met"),
        ("NVQ Level 3 in Care", "NVQ Level 4 in Care, 2016", "met"),
        ("Degree in physical therapy", "DPT, Front Range University, 2015", "met"),
        ("Bachelor's degree", "Larch High School, Diploma\nExample University, 2012", "not_stated"),
        ("Master's, or a bachelor's with 5 years of experience", "High School Diploma", "not_met"),
        ("Master's, or a bachelor's with 5 years of experience", "BA History, 2015", "met"),
        ("BSN", "BSc Marketing, Example University, 2015", "partial"),
        ("Degree in a STEM field", "BSc Physics, Example University, 2015", "met"),
        ("BS in mechanical engineering", "BS Civil Engineering, Example University", "partial"),
    ],
)
def test_a_degree_is_judged_by_level_field_and_completion(requirement, entry, status):
    text = cv(more=f"Education\n{entry}")

    assert verdict(requirement, text, dimension="education").status == status


def test_a_cv_that_names_no_degree_is_silent_not_failing():
    assert verdict("Bachelor's degree", cv()).status == "not_stated"


def test_equivalent_experience_meets_it_with_a_neutral_note():
    posting = "Buyer\n\nRequirements\n- Bachelor's degree or equivalent experience\n"

    result = assess(posting, cv(title="Buyer", dates="2018 - Present"))

    assert result.advice == "advance"
    assert result.notes == ["Qualifies by another route than the degree."]
