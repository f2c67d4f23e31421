import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.errors import UserError
from shortlist.postings.load import load_rubric
from shortlist.postings.model import EligibilityItem, Requirement, Rubric, Weights
from shortlist.postings.protected import protected_warning
from shortlist.postings.rubric_file import dump_rubric, parse_rubric
from tests.postings.reading import asked, rubric_of

# Every release must go on opening this.
FORMAT_1 = """\
format: 1
title: Café manager
requirements:
  - id: r1
    text: "Tills: Square or Zettle"
    must: true
    dimension: skills
  - id: r4
    text: C#
    must: false
    dimension: skills
weights:
  skills: 50
  experience: 12.5
  education: 0
  ways_of_working: 15
duties:
  - Open up
eligibility:
  - kind: shifts
    text: Weekends
warnings:
  - Check it.
language: no
posting: |-
  Café manager
  Open up
"""
RUBRIC = Rubric(
    title="Café manager",
    requirements=[
        Requirement(id="r1", text="Tills: Square or Zettle", must=True, dimension="skills"),
        Requirement(id="r4", text="C#", must=False, dimension="skills"),
    ],
    weights=Weights(skills=50, experience=12.5, education=0),
    duties=["Open up"],
    eligibility=[EligibilityItem(kind="shifts", text="Weekends")],
    warnings=["Check it."],
    language="no",
    posting="Café manager\nOpen up",
)


def problems(text, name="rubric.txt"):
    with pytest.raises(UserError) as error:
        load_rubric(text.encode(), name=name)
    first, *lines = str(error.value).splitlines()
    assert first == "The rubric file can't be used until this is mended:"
    return [line.strip() for line in lines]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_format_1_opens_however_it_was_saved(encoding, newline):
    assert load_rubric(FORMAT_1.replace("\n", newline).encode(encoding), name="job.txt") == RUBRIC


texts = (st.text() | st.text("a:#-'\" \n\t|&*")).filter(str.strip)
requirements = st.builds(
    Requirement,
    id=texts,
    text=texts | st.just("Fluent in English"),
    assumed=st.booleans(),
    doubtful=st.booleans(),
    source=st.just("") | texts,
)
weight = st.floats(min_value=0, allow_infinity=False)


@given(
    st.builds(
        Rubric,
        title=st.none() | texts,
        requirements=st.lists(requirements, min_size=1, max_size=4, unique_by=lambda item: item.id),
        duties=st.lists(texts, max_size=3),
        eligibility=st.lists(
            st.builds(EligibilityItem, text=texts, question=st.none() | texts), max_size=2
        ),
        weights=st.builds(Weights, skills=weight, experience=weight),
        warnings=st.lists(texts, max_size=2),
        posting=st.just("") | texts,
    )
)
def test_a_rubric_comes_back_exactly(rubric):
    assert parse_rubric(dump_rubric(rubric)) == rubric


def test_an_added_requirement_needs_only_its_text():
    added = "  - text: Two years as a barista\n  - Food hygiene certificate\nweights:"
    assert parse_rubric(FORMAT_1.replace("weights:", added)).requirements[2:] == [
        Requirement(id="r5", text="Two years as a barista", must=True, dimension="experience"),
        Requirement(id="r6", text="Food hygiene certificate", must=True, dimension="education"),
    ]


def test_values_may_be_typed_as_people_say_them():
    typed = FORMAT_1.replace("must: false", "Must: No  # for now").replace("50", "50%")
    assert parse_rubric(typed.replace("ways_of_working", "ways of working")) == RUBRIC


def test_all_problems_are_reported_together_with_their_lines():
    assert problems("""\
format: 1
requirements:
  - id: r1
    text: Tills: Square
    mst: true
  - id: r1
    text: Ranked #1 seller
    must: perhaps
  - text: Latte art
\t\tdimension: art
    text: Roasting
  - id: r9
weights: {skills: 0, experience: 0, education: 0, ways_of_working: 0}
""") == [
        'Line 4: the text holds a colon, so put the whole text in "double quotes".',
        'Line 5: "mst" is not a key here. Did you mean "must"?',
        'Line 6: the id "r1" is used twice. Delete or change one.',
        'Line 7: the text would be cut off at "#", so put the whole text in "double quotes".',
        'Line 8: "perhaps" must be one of true, yes, false, no.',
        'Line 10: "art" must be one of skills, experience, education, ways_of_working.',
        "Line 10: there is a tab. Use spaces, lined up with the lines around it.",
        'Line 11: "text" appears twice. Delete one, or start a new item.',
        'Line 12: this item has no "text:". Add it, or delete the whole item.',
        "Line 13: all weights are zero. Make at least one greater than zero.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("format: 1\n", "", 'Line 1: "format: 2" is missing. Add it as the first line.'),
        ("12.5", "12,5", 'Line 14: "12,5" must be a number from 0 up, such as 40 or 12.5.'),
        ("12.5", "-3", 'Line 14: "-3" must be a number from 0 up, such as 40 or 12.5.'),
        ("12.5", "inf", 'Line 14: "inf" must be a number from 0 up, such as 40 or 12.5.'),
        pytest.param(
            "C#",
            "x" * 2001,
            "Line 9: the text is longer than 2,000 characters. Shorten it.",
            id="long",
        ),
        ("C#", "", "Line 9: the value is missing. Fill it in, or delete the line."),
        ("C#", '"C#', "Line 9: the quotes do not pair up. Use one at each end of the text."),
        (
            "C#",
            "!Important skill",
            'Line 9: the text starts with "!", so put the whole text in "double quotes".',
        ),
        (
            "C#",
            "C#\n      - Java",
            "Line 10: this line runs into the one above. Line it up as a new item.",
        ),
    ],
)
def test_a_slip_is_named(old, new, problem):
    assert problems(FORMAT_1.replace(old, new)) == [problem]


def test_a_newer_format_is_refused():
    with pytest.raises(UserError, match=r"has format 3, .* Upgrade Shortlist"):
        load_rubric(b"format: 3\ncriteria: []\n")


@given(st.integers(0, 400), st.integers(0, 30), st.text(':-#\t\n "[{&x\0', max_size=3))
def test_a_damaged_rubric_is_never_read_as_an_advert(start, length, typed):
    text = FORMAT_1[:start] + typed + FORMAT_1[start + length :]
    try:
        rubric = load_rubric(text.encode())
    except UserError:
        return
    assert "format" not in rubric.posting
    assert "dimension" not in rubric.posting


def test_a_yaml_file_is_a_rubric_even_without_any_sign_of_one():
    assert problems("requirements:\n  - Sage\n", name="job.yaml") == [
        'Line 1: "format: 2" is missing. Add it as the first line.'
    ]


def test_a_rubric_saved_as_a_document_is_refused():
    rtf = "{\\rtf1 " + FORMAT_1.replace("é", "e").replace("\n", "\\par\n") + "}"
    with pytest.raises(UserError, match="Save it as plain text"):
        load_rubric(rtf.encode())


def test_an_advert_with_a_line_about_its_format_is_an_advert():
    assert asked(rubric_of("Tutor\nFormat: 1 lesson a week\n\nRequirements:\n- Latin")) == ["Latin"]


def test_protected_traits_typed_into_a_rubric_are_not_scored():
    rubric = rubric_of("format: 1\nrequirements: [Sage, Native speaker]\nduties: [Be young]")
    assert (asked(rubric), rubric.duties) == (["Sage"], [])
    assert rubric.warnings == [protected_warning("Native speaker"), protected_warning("Be young")]


def test_a_file_with_no_job_in_it_is_refused():
    with pytest.raises(UserError, match="No requirement was found, and no job either"):
        rubric_of("Dear Sam,\n\nThank you for the flowers. The weather here has been lovely.")


@pytest.mark.parametrize("start", ["", "Clerk\nRequirements\n", "format: 1\nrequirements:\n"])
def test_two_hundred_requirements_are_the_most(start):
    def posting(count):
        return start + "".join(f"- Experience with Tool{number}\n" for number in range(count))

    assert len(rubric_of(posting(200)).requirements) == 200
    with pytest.raises(UserError, match="more than 200 requirements"):
        rubric_of(posting(201))


def test_the_rubric_of_an_advert_loads_as_the_advert_did():
    rubric = rubric_of("Clerk\nSalary: £20,000\n\nRequirements:\n- Sage and Excel\n- Young")
    assert load_rubric(dump_rubric(rubric).encode()) == rubric


def test_pasted_spaces_and_accents_read_like_typed_ones():
    pasted = FORMAT_1.replace("title: Café manager", "title:\xa0Cafe\u0301\xa0manager")
    assert load_rubric(pasted.encode()) == RUBRIC
