import pytest

from shortlist.postings.kinds import dimension_of, is_soft_trait
from shortlist.postings.protected import protected_warning
from tests.postings.reading import as_item, as_prose, asked, rubric_of

SOFT = [
    "Team player",
    "Excellent communication skills",
    "Attention to detail",
    "A self-starter",
    "Able to work under pressure",
    "Strong skills in problem-solving",
    "A passion for wine",
    "Reliable",
    "Experience working in a fast-paced environment",
]
CONCRETE = ["Experience mentoring engineers", "Writing reports for clients"]
NEITHER = [
    "Site reliability engineering",
    "Analytical chemistry",
    "Patient care",
    "Confident in Excel",
    "Adobe Creative Suite",
    "Knowledge of communication protocols",
]


@pytest.mark.parametrize("text", [*SOFT, *CONCRETE, *NEITHER])
def test_only_what_no_cv_line_can_settle_is_a_soft_trait(text):
    assert is_soft_trait(text) == (text in SOFT)
    assert dimension_of(text) == ("skills" if text in NEITHER else "ways_of_working")


@pytest.mark.parametrize(
    ("text", "dimension"),
    [
        ("Two years mentoring engineers", "experience"),
        ("Experience in a similar role", "experience"),
        ("Hospitality background", "experience"),
        ("A four-year degree", "education"),
        ("A degree or four years of experience", "education"),
        ("A full driving licence", "education"),
        ("CISSP", "education"),
        ("Class A CDL", "education"),
        ("A Notary Public commission", "education"),
        ("Forklift ticket", "education"),
        ("Resolving support tickets", "skills"),
        ("Experience with software licences", "skills"),
        ("Experience with a warehouse system", "skills"),
    ],
)
def test_the_text_decides_the_dimension(text, dimension):
    assert dimension_of(text) == dimension


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Authorized to work in Canada", "work_authorisation"),
        ("Willing to travel one week a month", "location"),
        ("Able to work nights and weekends", "shifts"),
        ("Overtime is required", "shifts"),
        ("Willing to accept a salary of £28,000", "pay"),
        ("Available to start in March", "start_date"),
        ("Able to pass a background check and a drug test", "other"),
        ("At least 18 years old", "other"),
        ("Able to lift 25 kg", "other"),
    ],
)
def test_conditions_are_listed_and_not_scored(line, kind):
    rubric = as_item(line)
    assert asked(rubric) == []
    assert [(item.kind, item.text) for item in rubric.eligibility] == [(kind, line)]


@pytest.mark.parametrize(
    ("line", "scored", "condition"),
    [
        ("A driving licence and your own transport", "A driving licence", "Your own transport"),
        ("A Class B CDL and your own tools", "A Class B CDL", "Your own tools"),
        ("Fluent Welsh and the right to work here", "Fluent Welsh", "The right to work here"),
    ],
)
def test_a_condition_does_not_swallow_the_requirement_beside_it(line, scored, condition):
    rubric = as_item(line)
    assert (asked(rubric), [item.text for item in rubric.eligibility]) == ([scored], [condition])


@pytest.mark.parametrize(
    "line",
    [
        "Young and energetic",
        "Native speaker of Dutch",
        "Recent graduate",
        "A digital native",
        "Female candidates only",
        "Aged 25-35",
        "Must be under 40",
        "Must be unmarried",
        "A practising Catholic",
        "British nationals only",
        "Good-looking",
        "Able-bodied",
    ],
)
def test_a_protected_trait_is_quoted_in_a_warning_and_not_scored(line):
    rubric = as_item(line)
    assert (asked(rubric), rubric.eligibility) == ([], [])
    assert rubric.warnings == [protected_warning(line)]


@pytest.mark.parametrize(
    "line",
    [
        "Experience with young children",
        "Experience supporting young people aged 16-25",
        "React Native",
        "Cloud native architecture",
        "Knowledge of women's health",
        "Experience with single sign-on",
        "Experience mentoring new graduates",
        "Experience supporting adults with disabilities",
    ],
)
def test_the_subject_of_the_work_is_no_protected_trait_or_condition(line):
    rubric = as_item(line)
    assert (asked(rubric), rubric.warnings) == ([line], [])


def test_an_equal_opportunity_statement_raises_no_warning():
    rubric = as_prose("We hire young and old regardless of age, sex or religion.")
    assert (asked(rubric), rubric.warnings) == ([], [])


def test_a_protected_trait_is_taken_out_of_the_title_and_duties():
    rubric = rubric_of("""
        Young Female Receptionist

        Duties
        - Greet guests
        - Bring a youthful face to the desk

        Requirements
        - Switchboard experience
    """)
    assert (rubric.title, rubric.duties) == ("Receptionist", ["Greet guests"])
    assert rubric.warnings[-2:] == [
        protected_warning("Young Female Receptionist"),
        protected_warning("Bring a youthful face to the desk"),
    ]
