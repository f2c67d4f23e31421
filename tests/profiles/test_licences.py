import pytest

from tests.profiles.cvs import TOP, parse


def licences(text):
    return [(entry.name, entry.expires, entry.state) for entry in parse(TOP + text).licences]


@pytest.mark.parametrize(
    ("validity", "expires", "state"),
    [
        (", expired 2021", "2021", "lapsed"),
        (" (lapsed)", None, "lapsed"),
        (", valid through 03/2028", "2028-03", "held"),
        (", 2019-2022", "2022", "held"),
        (", 2019", None, "held"),
        (", renewed January 2026, good for two years", "2028-01", "held"),
        (": expired 2020, reinstated 2024", None, "held"),
        (": issued 2012, expired 2017 and not renewed", "2017", "lapsed"),
        (" - in progress", None, "pending"),
        ("\nIssued Jan 2020 · Expires Jan 2023", "2023-01", "held"),
        (". It expired in 2022.", "2022", "lapsed"),
    ],
)
def test_reads_validity(validity, expires, state):
    assert licences(f"Tickets\nCrane ticket{validity}") == [("Crane ticket", expires, state)]


@pytest.mark.parametrize("between", [", ", "; ", " and ", " | "])
def test_licences_on_one_line_keep_their_own_validity(between):
    assert licences(f"Certifications: BLS (expires 2028){between}ACLS (expired 2021)") == [
        ("BLS", "2028", "held"),
        ("ACLS", "2021", "lapsed"),
    ]


def test_a_shared_validity_or_an_issuer_makes_no_second_entry():
    cv = """Licences
        BLS and PALS, both expire May 2027
        Certified Welder, Ohio, license in good standing"""
    assert licences(cv) == [
        ("BLS and PALS", "2027-05", "held"),
        ("Certified Welder, Ohio", None, "held"),
    ]


def test_a_licence_stated_in_a_sentence_counts():
    assert licences("Summary\nI hold a Class A driving licence, valid until 2030.") == [
        ("Class A driving licence", "2030", "held")
    ]


def test_other_peoples_licences_wishes_and_denials_do_not_count():
    cv = """Summary
        Not forklift certified. I hope to earn a crane licence.
        Experience
        Recruiter, Larch Staffing, 2019-2022
        • Checked that each driver has a valid licence
        • Managed software licenses"""
    assert licences(cv) == []


def test_letters_after_the_name_yield_to_an_entry_that_says_more():
    cv = "Tova Quill, RN, CCRN\ntova@example.com\nLicences\nRegistered Nurse, lapsed 2020"
    assert [(entry.name, entry.state) for entry in parse(cv).licences] == [
        ("Registered Nurse", "lapsed"),
        ("CCRN", "held"),
    ]


def test_a_licence_named_by_an_activity_is_no_duty():
    parsed = parse(f"{TOP}Languages\nEnglish\nDriving licence: B")
    assert [entry.name for entry in parsed.licences] == ["Driving licence: B"]


def test_an_expiry_may_have_a_two_digit_year():
    parsed = parse(f"{TOP}Licences\nRN licence (exp. 04/23)")
    assert [entry.expires for entry in parsed.licences] == ["2023-04"]
