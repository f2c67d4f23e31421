from datetime import date

from shortlist.postings.model import Requirement, Rubric
from shortlist.seeker.agents.fit import Fit
from shortlist.seeker.agents.triage import triage
from shortlist.seeker.facts import Fact, Facts, Job
from shortlist.seeker.posting import Posting


def test_silence_on_what_is_assumed_is_no_gap():
    work = Job(id="j1", title="Clerk", facts=[Fact(id="f1", text="Ran the payroll in Sage")])
    asked = [
        Requirement(id="r1", text="Sage", must=True, dimension="skills"),
        Requirement(id="r2", text="School diploma", must=True, dimension="education", assumed=True),
    ]
    posting = Posting.of(Rubric(title="Clerk", requirements=asked))
    fit = Fit(Facts(name="Ilse Fernwick", jobs=[work]), posting, date(2026, 1, 1))

    found = triage(fit)

    assert (found.track, found.gaps) == ("safety", [])
    assert found.pass_today.startswith("Yes")
    assert [one.text for one, _ in fit.verdicts()] == ["Sage"]
