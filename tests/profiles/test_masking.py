import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.profiles.cvs import document, masked, parse

CV = """{name}, RN
Clinic Manager
applicant@example.com | +1 202 555 0143{address}
{detail}
Summary
{first} is a clinic manager. {pronoun} opened two clinics. {sentence}
Experience
Clinic Manager, Larch Health{town}
March 2018 - Present
- Built rota tools in Ruby and Java
- Grant writing for a baker's charity
{name} - Page 2
Cook, Birch Diner, 2015 - 2018
Education
BSN, {school}{town}, 2017
"""
PLAIN = {
    "name": "Tova Quill",
    "first": "Tova",
    "pronoun": "She",
    "address": "",
    "detail": "",
    "sentence": "",
    "town": "",
    "school": "Lakeside University",
}
NAMES = [
    "Ruby Cook", "Grant Baker", "Java Mason", "José María de la Peña", "MEI-LING ZHOU", "Etta",
    "Mohammed Al-Farsi", "Siobhán O'Dea", "April May", "Will Page", "Dean Porter", "Paris London",
    "Christian White", "Bo Li", "Анна Пример", "J. R. Quill", "Major Singh", "Art Lawson", "Ma Ba",
    "Virginia Washington", "Summer Hall", "Hope Church", "Ed Masters", "Jun He",
]  # fmt: skip
ADDRESSES = [
    "Java, SD 57452", "Baker, CA", "College Station, TX", "Boston, MA", "Wexcombe",
    "Lagos, Nigeria",
    "12 Nurse Lane, Flat 3, Leeds LS1 4AB", "Hauptstraße 5, 10115 Berlin", "Based in Kisumu",
    "Baltimore, MD 21201", "Commerce, Texas",
]  # fmt: skip
DETAILS = [
    "Date of birth: 4 May 1961", "DOB 04/05/1995", "Born 1970 in Lagos", "Age: 58", "58 years old",
    "Marital status: married, 3 children", "Nationality: Mexican | Gender: female",
    "Religion: Sikh",
    "Pronouns: they/them", "she/her", "Female, 34, single", "US Citizen", "Ethnicity\tHispanic",
    "Nationality\nPolish", "Married with two children", "Personal details\nCaste: none\nAge: 40",
    "Address: 4 Mill Road, Cook, MN", "LinkedIn: linkedin.com/in/example", "Nigerian",
    "Disability: I use a wheelchair and need step-free access",
]  # fmt: skip
SENTENCES = [
    "I am a 58-year-old married mother of three.", "I am Muslim.", "I was born in Lagos in 1970.",
    "I'm 24 years old and single.", "She is an Irish citizen.", "I live in Java, South Dakota.",
    "I have two young children.", "Proud father of twin girls.", "I am a Black woman.", "I am 61.",
]  # fmt: skip
SCHOOLS = [
    "Larch Women's College",
    "Université de Mélèze",
    "MIT",
    "Wexcombe",
    "St. Orla's University",
]


def reading(**details):
    parsed = parse(CV.format(**PLAIN | details))

    def words(span):
        return re.findall(r"\w+", masked(parsed, span))

    return (
        [(p.section, p.job, p.heads_job, words(p.span)) for p in parsed.passages],
        words(parsed.headline),
        [(job.title, job.employer, job.start, job.end) for job in parsed.jobs],
        [(entry.level, entry.field, entry.state) for entry in parsed.education],
        [entry.name for entry in parsed.licences],
    )


def test_masks_the_person_and_keeps_the_work():
    assert [" ".join(p[3]) for p in reading(name="Ruby Cook", first="Ruby")[0]] == [
        "RN",
        "Clinic Manager",
        "is a clinic manager",
        "opened two clinics",
        "Clinic Manager Larch Health",
        "March 2018 Present",
        "Built rota tools in Ruby and Java",
        "Grant writing for a baker s charity",
        "Cook Birch Diner 2015 2018",
        "BSN 2017",
    ]


@pytest.mark.parametrize("name", NAMES)
def test_the_name_changes_nothing(name):
    words = name.split()
    assert reading(name=name, first=words[0] if len(words[0]) > 2 else name) == reading()
    assert reading(name=name, first=f"Ms. {words[-1]}", pronoun="They") == reading()


@pytest.mark.parametrize(
    "details",
    [{"address": f" | {address}"} for address in ADDRESSES]
    + [{"detail": detail} for detail in DETAILS + ADDRESSES]
    + [{"sentence": sentence} for sentence in SENTENCES]
    + [{"school": school} for school in SCHOOLS]
    + [{"town": f", {town}"} for town in ADDRESSES[:6]],
    ids=str,
)
def test_a_personal_detail_changes_nothing(details):
    assert reading(**details) == reading()


@settings(max_examples=25)
@given(*map(st.sampled_from, (NAMES, ADDRESSES, DETAILS, SENTENCES, SCHOOLS)))
def test_details_change_nothing_together(name, address, detail, sentence, school):
    details = {"address": f" | {address}", "detail": detail, "sentence": sentence}
    assert reading(name=name, first=name, school=school, **details) == reading()


@pytest.mark.parametrize(
    "line",
    [
        "I am a Spanish teacher.",
        "Single point of contact for 30 clients.",
        "Cared for a 90-year-old patient and two children.",
        "Processed US citizenship applications.",
        "Mobile: iOS, Android",
        "Family: custody and divorce cases",
        "American Heart Association instructor.",
        "Black Belt in Six Sigma.",
        "Fluent in Polish and Urdu.",
        "Kept the HIS and HER2 records.",
    ],
)
def test_work_that_sounds_personal_is_kept(line):
    assert line in parse(CV.format(**PLAIN | {"sentence": f"\n{line}"})).masked


def test_spans_point_at_the_name_and_the_other_details():
    cv = "Ms. Ruby Cook\nruby@example.com\nSummary\nRuby is good at Ruby."
    parsed, text = parse(cv), document(cv).text
    assert [text[slice(*span)] for span in parsed.name_spans] == ["Ruby Cook", "Ruby"]
    assert [text[slice(*span)] for span in parsed.personal_spans] == ["Ms.", "ruby@example.com"]


@pytest.mark.parametrize(
    "line",
    [
        "lives in MongoDB",
        "Moving to AWS",
        "Based in Finance",
        "The data that matters to them lives in MongoDB.",
        "Certified Public Accountant, Illinois",
        "Member of the Bar, New York",
        "Registered Nurse, OH",
    ],
)
def test_what_only_looks_like_an_address_stays(line):
    parsed = parse(f"Tova Quill\ntova@example.com\n{line}\nSkills\nExcel")
    assert line.split()[-1] in parsed.masked
    assert parsed.location is None


@pytest.mark.parametrize(
    ("line", "town"),
    [
        ("Based in McAllen", "McAllen"),
        ("Registered Nurse, Wexcombe, OH", "Wexcombe"),
        ("Personal information\nLarch utca 12, 1053 Wexcombe (Hungary)", "Wexcombe"),
        ("Skills\nExcel\nDeclaration\nAll of the above is true.\nPlace: Wexcombe", "Wexcombe"),
    ],
)
def test_the_town_is_masked(line, town):
    assert town not in parse(f"Tova Quill\ntova@example.com\n{line}").masked


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Master of Science : Viticulture University of Wexcombe", "Viticulture"),
        ("BS, Lakeside University Computer Science", "Computer Science"),
        ("Larch School, 2011\n10 GCSEs", "10 GCSEs"),
    ],
)
def test_masking_a_school_leaves_what_was_studied(line, kept):
    assert kept in parse(f"Tova Quill\ntova@example.com\nEducation\n{line}").masked
