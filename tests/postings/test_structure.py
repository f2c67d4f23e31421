import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.postings.kinds import is_assumed
from shortlist.postings.model import Requirement
from shortlist.postings.structure import Structure, structure_of, whole_options


def test_the_manuals_example_has_every_part():
    assert structure_of("3+ years of advanced Excel or Sheets, e.g. macros") == Structure(
        label="Excel or Sheets (advanced, 3+ years)",
        subject="Excel or Sheets",
        alternatives=("Excel", "Sheets"),
        needed=1,
        examples=("macros",),
        level="advanced",
        years=3,
    )


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Fluent in Hebrew (written and verbal)", "Hebrew (fluent)"),
        ("Proficient in social media as a digital communication tool", "Social media"),
        ("At least 2 years of bookkeeping experience", "Bookkeeping (2+ years)"),
        ("Six months of experience in retail", "Retail (6+ months)"),
        ("A valid forklift licence", "Forklift licence"),
        ("Experience with iOS", "iOS"),
        ("Strong analytical skills", "Analytical skills"),
        ("Advanced degree in physics", "Advanced degree in physics"),
    ],
)
def test_the_label_is_the_subject_with_its_level_and_years(text, label):
    assert structure_of(text).label == label


def test_how_a_language_is_used_is_no_example_of_it():
    assert structure_of("Fluent in Hebrew (written and verbal)").examples == ()
    assert structure_of("Design tools (Figma, Sketch)").examples == ("Figma", "Sketch")


@pytest.mark.parametrize(
    ("text", "needed"),
    [
        ("Two of the following: Java, Go, Rust", 2),
        ("Two of the following: Java; Go; or Rust", 2),
        ("Experience with at least 2 of Java, Go and Rust", 2),
        ("Fluency in one or more of the following languages: Java, Go or Rust", 1),
    ],
)
def test_a_choice_says_how_many_it_needs(text, needed):
    found = structure_of(text)
    assert (found.alternatives, found.needed) == (("Java", "Go", "Rust"), needed)


@pytest.mark.parametrize(
    "text",
    [
        "Five years in audit, two of which in banking, insurance and pensions",
        "Level 2 of the hygiene, safety and allergen course",
    ],
)
def test_a_number_before_of_is_not_always_a_choice(text):
    assert structure_of(text).needed == 1


def test_the_parts_follow_a_rewording():
    asked = Requirement(id="r1", text="Two years of payroll", must=True, dimension="experience")
    reworded = Requirement.model_validate(asked.model_dump() | {"text": "Four years of payroll"})
    assert (asked.years, reworded.years, reworded.label) == (2, 4, "Payroll (4+ years)")


@given(st.text() | st.text("or and two of 3 years,;:()/ ", max_size=60))
def test_any_text_has_a_structure_in_its_own_words(text):
    found = structure_of(text)
    assert all(part in " ".join(text.split()) for part in found.examples)
    assert found.needed == 1 or found.needed < len(found.alternatives)
    assert bool(found.label) == bool(text.strip())


@pytest.mark.parametrize(
    ("text", "language", "assumed"),
    [
        ("Fluent in English", "en", True),
        ("Able to read, write and understand English", "en", True),
        ("Basic maths skills", "en", True),
        ("Ability to follow instructions", "en", True),
        ("High school diploma or GED", "en", True),
        ("Fluent in Spanish", "en", False),
        ("Fluent in English and Welsh", "en", False),
        ("A degree in English literature", "en", False),
        ("Basic SQL", "en", False),
        ("Computer literacy in Outlook", "en", False),
        ("Sehr gute Deutschkenntnisse", "de", True),
        ("Sehr gute Deutsch- und Englischkenntnisse", "de", False),
        ("Kenntnisse im deutschen Steuerrecht", "de", False),
        ("Maîtrise du français", "fr", True),
        ("Maîtrise du droit français", "fr", False),
        ("Dominio del español y del catalán", "es", False),
    ],
)
def test_only_what_a_cv_seldom_says_is_assumed(text, language, assumed):
    assert is_assumed(text, language) == assumed


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Five years in one of: C; Go; or R", [f"Five years in {x}" for x in ("C", "Go", "R")]),
        ("Two of these licences: A, B, C", ["A licence", "B licence", "C licence"]),
        ("Two of C, Go and R; or a degree", ["Two of C, Go and R", "a degree"]),
        ("A degree; or two of C, Go and R", ["A degree", "two of C, Go and R"]),
    ],
)
def test_each_option_has_the_words_that_all_share_and_a_route_has_none(text, options):
    assert whole_options(text) == options


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Visual Basic", None),
        ("Experience with B2 bombers", None),
        ("German (B2)", "B2"),
        ("B2 német nyelvtudás", "B2"),
    ],
)
def test_a_name_is_no_level(text, level):
    assert structure_of(text).level == level


def test_the_operating_room_parts_no_alternatives():
    assert structure_of("Running the OR suite").alternatives == ()
