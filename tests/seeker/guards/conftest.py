from datetime import date

import pytest

from shortlist.seeker.facts import Facts
from shortlist.seeker.guards.guard import Guard


def _facts(first, *texts):
    return [{"id": f"f{number}", "text": text} for number, text in enumerate(texts, first)]


@pytest.fixture(scope="session")
def facts():
    office = _facts(
        1,
        "Helped with the stock audit",
        "Cut invoice errors from 9% to 4% by adding a checklist for my team.",
        "Trained eleven clerks in Excel.",
        "Booked travel for up to 40 staff a month.",
        "Moved 300 supplier records into PostgreSQL.",
    )
    shop = _facts(
        6, "Served about 60 customers a day.", "Reorganized the stockroom, saving $2,000."
    )
    sections = {
        "summary": _facts(8, "Office coordinator who keeps tidy records. Calm under pressure."),
        "education": _facts(9, "Bachelor of Arts in History, Fenwick College, in progress"),
        "credentials": _facts(10, "First Aid certificate (expired)"),
        "skills": _facts(11, "Tools: Excel, SQL", "Languages: English, German (basic)"),
    }
    return Facts(
        name="Wren Oakhollow",
        contact=["wren@example.com", "Leeds"],
        headline="Office Coordinator",
        jobs=[
            {"id": "j1", "title": "Office Coordinator", "employer": "Larch Foods"}
            | {"start": "2021-03", "end": "present", "facts": office},
            {"id": "j2", "title": "Assistant Manager", "employer": "Pim & Co."}
            | {"start": "2018", "end": "2021-02", "location": "York", "facts": shop},
        ],
        sections=[{"kind": k, "title": k.title(), "facts": own} for k, own in sections.items()],
    )


@pytest.fixture(scope="session")
def guard(facts):
    return Guard(facts, date(2026, 12, 1))
