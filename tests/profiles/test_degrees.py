import pytest

from shortlist.profiles.degrees import find_degrees


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bachelor's or Master's degree in accounting", ["bachelor", "master"]),
        ("Associate or bachelor's degree", ["associate", "bachelor"]),
        ("BS/MS", ["bachelor", "master"]),
        ("BS in Physics", ["bachelor"]),
        ("a BFA or MFA", ["bachelor", "master"]),
        ("high school diploma or GED", ["secondary", "secondary"]),
        ("High school or equivalent", ["secondary"]),
        ("college degree", ["bachelor"]),
        ("Degree in marketing", ["bachelor"]),
        ("A related degree or equivalent experience", ["bachelor"]),
        ("Ph.D. preferred", ["doctorate"]),
        ("MBA", ["master"]),
        ("JD from an accredited law school", ["doctorate"]),
        ("Masters preferred", ["master"]),
        ("ADN or BSN required", ["associate", "bachelor"]),
        ("NVQ Level 3", ["vocational"]),
        ("Three A-levels", ["secondary"]),
        ("MArch", ["master"]),
        ("Licenciatura en Derecho", ["bachelor"]),
    ],
)
def test_finds_the_level_of_each_degree(text, expected):
    assert [degree.level for degree in find_degrees(text)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "MS Excel and MS Word",
        "Certified Scrum Master in software teams",
        "Boston, MA",
        "Covered MA/ME and MD",
        "Sales Associate in retail",
        "Associate Director of Finance",
        "Worked as a BA in finance",
        "Senior BA/PM",
        "MARCH 2014 to March 2015",
        "Master data and master schedules",
        "Master Electrician",
        "a high degree of accuracy",
        "a 45 degree angle",
        "J.D. Power award",
        "Oracle DBA",
        "Made the bed at 50 mph",
        "Set up MFA for all staff",
        "Kept a level head",
        "Warehouse associates in shipping",
    ],
)
def test_words_that_only_look_like_degrees_are_none(text):
    assert find_degrees(text) == []


def test_letters_give_their_field_and_span():
    found = [(degree.span, degree.field) for degree in find_degrees("A BSN, LL.B. or BEng")]
    assert found == [((2, 5), "Nursing"), ((7, 12), "Law"), ((16, 20), "Engineering")]


@pytest.mark.parametrize(
    "text",
    [
        "MS Hyperv",
        "Citrix, MS Lync",
        "MS Security Essentials",
        "Project lead @ A.B. Quill",
        "Politics and Diplomacy",
        "Mastering of sound",
    ],
)
def test_look_alikes_are_no_degrees_even_among_studies(text):
    assert find_degrees(text, in_education=True) == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("MS Wildlife Ecology", "MS"),
        ("MS CS, 2019", "MS"),
        ("MS Lakeside University", "MS"),
        ("Larch College, A.B. Government", "A.B."),
        ("Larch University 2007 Master : Physics", "Master"),
        ("Certificate III in Carpentry", "Certificate III"),
    ],
)
def test_a_field_or_school_confirms_a_degree(text, name):
    assert [text[slice(*d.span)] for d in find_degrees(text, in_education=True)] == [name]
