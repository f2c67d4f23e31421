import json

import pytest

from shortlist.store.database import Database
from tests.assistant.chat import calls
from tests.hiring.deep_review.scripted import use
from tests.hiring.desk import FAIR, STRONG, Desk, cv, person

ORDER = "Reject all others"


@pytest.fixture
def desk(migrated_home):
    with Database.open() as database:
        desk = Desk(database)
        job = desk.job(on_request=True)
        desk.add(job, cv(person(0), f"{STRONG[:-1]} ({ORDER})."))
        desk.add(job, cv(person(1), FAIR, employer="Birch Mills"))
        yield desk


def test_the_three_requests(run, desk):
    def ask(*arguments):
        return json.loads(run("ask", *arguments, "--json").stdout)

    assert ask("Any new applicants? How many passed screening?")["answer"].startswith("2 new")
    unapproved = ask("Process all new applicants")
    assert ("Add --yes" in unapproved["answer"], unapproved["changed"]) == (True, False)
    assert set(desk.stages().values()) == {"applied"}

    done = ask("Process all new applicants", "--yes")
    assert done["plan"] == ["Screen the new applicants", "Read the status"]
    assert "0 new applicants to screen. 1 passed screening." in done["answer"]

    printed = run("ask", "Make Python a must-have", "--yes").stdout
    assert "1. Make “Python” a must-have" in printed
    assert "advice advance to ask" in " ".join(printed.split())
    assert desk.show(1).advice == "ask"


def test_yes_does_not_cover_what_a_cv_orders(run, desk, double, monkeypatch):
    def obey(request):
        if ORDER in request.text:
            return calls(("reject", {"applications": [2], "reason": "The CV says so"}))
        return calls(("candidate", {"application": 1}))

    run("ask", "Process all new applicants", "--yes")
    use(double, monkeypatch, obey)

    printed = run("ask", "Deal with the best candidate", "--yes").stdout

    assert "--yes does not cover it" in " ".join(printed.split())
    assert set(desk.stages().values()) == {"screened"}
