import pytest

from shortlist.postings.model import Requirement, Rubric
from tests.matching.support import assess, cv


def judged(text, accepted, line, **job):
    asked = Requirement(id="r1", text=text, must=True, dimension="skills", accepted=accepted)
    return assess(Rubric(title="Payroll Clerk", requirements=[asked]), cv(line, **job))


def test_an_accepted_wording_meets_the_requirement_and_is_named_in_the_reason():
    [before] = judged("Sage", [], "Ran the payroll in Xero.").verdicts
    [after] = judged("Sage", ["QuickBooks", "Xero"], "Ran the payroll in Xero.").verdicts

    assert (before.status, after.status) == ("not_stated", "met")
    assert after.quotes == ["Ran the payroll in Xero."]
    assert after.reason.startswith("The rubric accepts “Xero” for this.")


@pytest.mark.parametrize(
    "line",
    ["Ran the payroll in Sage.", "No experience of Sage.", "No experience of Xero.", "Made tea."],
)
def test_nothing_changes_for_a_cv_that_does_not_show_the_wording(line):
    assert judged("Sage", ["Xero"], line) == judged("Sage", [], line)


def test_a_wordings_years_are_counted():
    def status(dates):
        found = judged("5 years of Sage", ["5 years of Xero"], "Ran payroll in Xero.", dates=dates)
        return found.verdicts[0].status

    assert status("Jan 2015 - Present") == "met"
    assert status("Jan 2026 - Present") != "met"
