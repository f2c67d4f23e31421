import pytest

from shortlist.profiles.parse import parse_cv
from tests.profiles.cvs import TOP, document, parse, passages


@pytest.mark.parametrize(
    ("heading", "section"),
    [
        ("Where I've worked", "experience"),
        ("== Education ==", "education"),
        ("Tickets", "licences"),
        ("S K I L L S", "skills"),
        ("Skills & Interests", "skills"),
        ("2. Professional Summary", "summary"),
        ("Hobbies\n-------", "interests"),
        ("Volunteer Experience", "volunteering"),
        ("Community Service Experience", "volunteering"),
        ("Experiencia laboral", "experience"),
        ("Compétences", "skills"),
        ("Beruflicher Werdegang", "experience"),
        ("Formação acadêmica", "education"),
        ("Istruzione e formazione", "education"),
        ("Vaardigheden", "skills"),
        ("EXPERIENȚĂ PROFESIONALĂ", "experience"),
        ("Wykształcenie", "education"),
        ("专业技能", "skills"),
    ],
)
def test_a_heading_names_its_section_and_is_no_passage(heading, section):
    assert passages(f"{TOP}{heading}\n• tying knots") == [(section, None, "tying knots")]


def test_a_heading_may_share_its_line():
    cv = (
        f"{TOP}Experience\tBuyer, Larch Foods, 2015-2017\n• Bought flour\n"
        "Skills: Excel, Sage (50, 200)"
    )
    assert passages(cv) == [
        ("experience", 0, "Buyer, Larch Foods, 2015-2017"),
        ("experience", 0, "Bought flour"),
        ("skills", None, "Excel, Sage (50, 200)"),
    ]
    assert parse(cv).skills == ["Excel", "Sage (50, 200)"]


def test_skills_that_could_be_headings_stay_skills():
    cv = f"{TOP}Skills\nLeadership\nTraining\nResearch\nCustomer Service Experience\nExcel"
    assert parse(cv).skills == [
        "Leadership",
        "Training",
        "Research",
        "Customer Service Experience",
        "Excel",
    ]


@pytest.mark.parametrize("heading", ["Interests", "References", "Personal details"])
def test_sections_that_are_never_evidence_swallow_nothing(heading):
    cv = f"""{TOP}{heading}
        My road so far
        Buyer
        Larch Foods, 2015-2017
        • Bought flour
        {heading}
        I have ten years of forklift driving."""
    assert passages(cv)[-4:] == [
        ("experience", 0, "Buyer"),
        ("experience", 0, "Larch Foods, 2015-2017"),
        ("experience", 0, "Bought flour"),
        ("other", None, "I have ten years of forklift driving."),
    ]


def test_passages_are_sentences_joined_over_wrapped_lines():
    cv = f"{TOP}Summary\nWorked at St. Orla on a\n~busy ward. Wrote tools in Go. Used e.g. Excel."
    assert [text for _, _, text in passages(cv)] == [
        "Worked at St. Orla on a busy ward.",
        "Wrote tools in Go.",
        "Used e.g. Excel.",
    ]


def test_fonts_and_blank_lines_change_nothing():
    headings = ("Summary", "Experience", "Training", "Skills")
    cv = f"""{TOP}Summary
        Careful buyer.
        Experience
        Buyer
        Nimbus
        2015-2017
        • Bought flour
        Training
        First aid, 2016
        Skills
        Excel, Sage"""
    styled = document(cv)
    for line in styled.lines:
        line.bold = line.spaced = line.text in (*headings, "Buyer")
        line.size = 14 if line.text in headings else 10
    assert parse_cv(styled) == parse(cv)
