"""A rubric with every field set, whatever the reader makes of its advert."""

from shortlist.hiring.jobs.actions import add_job
from shortlist.postings.model import EligibilityItem, Requirement, Rubric
from tests.hiring.desk import ROBIN

PAYROLL = "You have run a payroll in Sage."
WELDING = "Welding <mark>helps</mark> too."
WEEKENDS, VAN = "Available to work weekends", "Must have your own van"
ADVERT = f"""Payroll Officer
We pay 900 people, in Excel and on time. {PAYROLL}
Requirements:
- Excel
- Basic numeracy
- {WELDING}
- {WEEKENDS}
- {VAN}"""


def rubric(posting=ADVERT):
    def asked(id, text, must=True, **more):
        return Requirement(id=id, text=text, must=must, dimension="skills", **more)

    return Rubric(
        title="Payroll Officer",
        requirements=[
            asked("r1", "Payroll experience", source=PAYROLL),
            asked("r2", "Sage", must=False, source=PAYROLL, doubtful=True),
            asked("r3", "Excel"),
            asked("r4", "Basic numeracy", source="Basic numeracy", assumed=True),
        ],
        eligibility=[
            EligibilityItem(kind="shifts", text=WEEKENDS),
            EligibilityItem(kind="location", text=VAN, question="Do you have a van?"),
        ],
        posting=posting,
    )


def add_checked_job(desk, posting=ADVERT):
    with desk.database.write() as db:
        return add_job(db, rubric(posting), {"published": True}, by=ROBIN).id
