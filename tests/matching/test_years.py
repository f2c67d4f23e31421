import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.postings.years import years_asked
from tests.matching.support import assess, cv, verdict


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("5+ years of Python", 5),
        ("Minimum of two (2) years in payroll", 2),
        ("3-5 yrs' experience", 3),
        ("Three to five years as a buyer", 3),
        ("At least 18 months on a ward", 1.5),
        ("2 or more years of welding", 2),
        ("0-2 years of experience", 0),
        ("Up to 2 years of experience", 0),
        ("Not less than 1.25 years", 1.25),
        ("Four-year degree", None),
        ("No accident in the last 3 years", None),
        ("Teaching 5 year olds", None),
    ],
)
def test_the_least_time_asked_for_is_read(text, years):
    assert (years_asked(text) or [None])[0] == years


@given(st.integers(1, 40), st.sampled_from(["{} years", "{}+ years", "at least {} yrs"]))
def test_any_count_of_years_is_read_back(count, spelling):
    years, rest = years_asked(spelling.format(count) + " of welding")

    assert (years, rest.split()[-1]) == (count, "welding")


def career(*jobs):
    entries = (f"Analyst, Larch Foods Ltd\n{dates}\n- {line}\n" for dates, line in jobs)
    return "Pat Example\n\nExperience\n" + "\n".join(entries)


def test_years_are_added_over_the_jobs_that_show_the_skill():
    text = career(
        ("Jan 2023 - Dec 2025", "Wrote Python reports."),
        ("Jan 2021 - Dec 2022", "Built a Django site."),
        ("Jan 2010 - Dec 2020", "Kept the ledgers."),
    )

    assert verdict("5 years of Python", text).reason == "Dated jobs show 5 years."
    assert verdict("6 years of Python", text).status == "partial"


def test_overlapping_jobs_count_once():
    text = career(("Jan 2023 - Dec 2025", "Wrote Python."), ("Jan 2024 - Dec 2025", "Used Python."))

    found = verdict("5 years of Python", text)

    assert found.status == "not_met"
    assert found.reason == "Dated jobs show 3 years of the 5 years asked."


def test_a_claim_of_years_with_no_dated_job_behind_it_is_a_question():
    text = cv(dates="2010 - Present", more="Summary\nTen years of Python.")

    assert verdict("5 years of Python", text).status == "partial"


def test_missing_dates_mean_unknown_not_zero():
    assert verdict("5 years of Python", cv("Wrote Python.", dates="")).status == "partial"


def test_years_in_a_role_come_from_its_titles():
    asked = "3 years of experience as an accountant"

    assert verdict(asked, cv(title="Management Accountant")).status == "met"
    assert verdict(asked, cv(title="Account Executive")).status == "not_stated"


@pytest.mark.parametrize(
    ("asked", "title"),
    [
        ("2 years of clinical experience as a dietitian", "Renal Dietitian"),
        ("2 years of post-registration experience in midwifery", "Midwife"),
        ("2 years of employment as a baker", "Baker"),
    ],
)
def test_words_that_only_frame_the_years_need_not_be_shown(asked, title):
    assert verdict(asked, cv(title=title), title=title).status == "met"


def test_far_more_years_than_asked_earn_nothing_more():
    enough = verdict("3 years of Python", cv("Wrote Python.", dates="Jan 2023 - Present"))
    decades = verdict("3 years of Python", cv("Wrote Python.", dates="Jan 1995 - Present"))

    assert enough.points == decades.points


@pytest.mark.parametrize(
    ("role", "title"),
    [
        ("registered nurse", "Nursing Assistant"),
        ("dentist", "Dental Receptionist"),
        ("pharmacist", "Pharmacy Technician"),
        ("store manager", "Store Assistant"),
        ("physical therapist", "Occupational Therapist"),
    ],
)
def test_years_in_a_role_do_not_come_from_a_title_that_resembles_it(role, title):
    asked = f"3 years as a {role}"

    assert verdict(asked, cv(title=title), title=role).status != "met"
    assert verdict(asked, cv(title=role.title()), title=role).status == "met"


def test_years_that_must_be_recent_are_counted_in_their_window():
    asked = "2 years of Python in the last 3 years"

    assert verdict(asked, cv("Wrote Python.", dates="2005 - 2024")).status == "partial"
    assert verdict(asked, cv("Wrote Python.", dates="2022 - Present")).status == "met"


def test_a_cv_that_lists_only_its_latest_job_is_asked_about_its_years():
    text = cv("Wrote Python.", dates="2024 - Present", more="Summary\n12 years of Python.")

    assert verdict("5 years of Python", text).status == "partial"


def test_nobody_fails_an_entry_level_range():
    posting = "Clerk\n\nRequirements\n- 0-2 years of experience\n- Excel\n"

    assert assess(posting, "Pat Example\n\nSkills\nExcel\n").advice == "advance"
