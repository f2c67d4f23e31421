import pytest

from shortlist.hiring.inbox.naming import job_named
from shortlist.hiring.jobs.tables import Job

TITLES = ["Payroll Officer", "Buyer", "Senior Buyer", "C# Developer", "C++ Developer"]
TITLES += ["Nurse (Nights)", "Driver", "Driver"]
JOBS = [Job(id=id, title=title, state="open") for id, title in enumerate(TITLES, 1)]
JOBS.append(Job(id=9, title="Buyer", state="closed"))


@pytest.mark.parametrize(
    ("subject", "text", "job"),
    [
        ("Application for Payroll Officer", "", 1),
        ("Fwd: PAYROLL OFFICER - Pat Example", "", 1),
        ("Senior Buyer application", "", 3),
        ("Buyer", "I was a Payroll Officer.", 2),
        ("C# developer role", "", 4),
        ("CV: C++ Developer", "", 5),
        ("Nurse (nights)", "", 6),
        ("Driver, job 8", "", 8),
        ("Job #1", "", 1),
        ("My CV", "I wish to apply for the post of Payroll\nOfficer at Larch Foods.", 1),
        ("My CV", "As a Buyer, I am interested in your Payroll Officer vacancy.", 1),
        ("My CV", "", None),
        ("Driver", "", None),
        ("Junior Buyer", "", None),
        ("Media Buyer", "", None),
        ("Buyer (Junior)", "", None),
        ("Payroll Officer Team Leader", "", None),
        ("Buyer and Payroll Officer", "", None),
        ("Buyer, job 1", "", None),
        ("Our ref 2", "", None),
        ("Buyer", "I am applying for the Payroll Officer job.", None),
        ("My CV", "I am a Payroll Officer interested in any opening.", None),
        ("My CV", "I am applying for the Chef job after years as a Buyer.", None),
        ("My CV", "I am not applying for the Buyer role.", None),
    ],
)
def test_a_job_is_named_plainly_or_not_at_all(subject, text, job):
    assert getattr(job_named(JOBS, "jobs@example.com", subject, text), "id", None) == job


def test_an_address_names_a_job_unless_the_subject_names_another():
    assert job_named(JOBS, "jobs+7@example.com", "Driver", "").id == 7
    assert job_named(JOBS, "jobs+7@example.com", "Buyer", "") is None
