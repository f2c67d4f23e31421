import pytest

from shortlist.hiring.jobs.condition_questions import as_question


@pytest.mark.parametrize(
    ("condition", "question"),
    [
        ("Must be able to work evenings", "Are you able to work evenings?"),
        ("Ability to lift 25 kg.", "Are you able to lift 25 kg?"),
        ("Willing to travel  to\nLeeds", "Are you willing to travel to Leeds?"),
        ("Available for overtime as required", "Are you available for overtime as required?"),
        ("Applicants must be at least 18", "Are you at least 18?"),
        ("Must have your own van", "Do you have your own van?"),
        ("You have the right to work in Ireland", "Do you have the right to work in Ireland?"),
        ("You must hold a site pass", "Do you hold a site pass?"),
        ("You can work in Leeds", "Can you work in Leeds?"),
        ("Must pass a hearing test", "Can you pass a hearing test?"),
        ("Could you start in May?", "Could you start in May?"),
    ],
)
def test_a_plain_condition_is_turned_round(condition, question):
    assert as_question(condition) == question


@pytest.mark.parametrize(
    "condition",
    [
        "Night shift",
        "Must have lived here for five years",
        "You have to wear a hard hat",
        "Ability to travel is essential",
        "Ability to travel required",
        "Must be able to drive and have a van",
        "Must have a van and willing to travel",
        "You have a valid licence and you live nearby",
        "Must be able to swim. Training is given",
        "Must have no points on your licence",
        "MUST BE ABLE TO WORK NIGHTS",
        "Bereitschaft zur Schichtarbeit",
    ],
)
def test_any_other_is_quoted(condition):
    expected = f"A condition of this job is “{condition}”. Does that work for you?"

    assert as_question(f"{condition}.") == expected
