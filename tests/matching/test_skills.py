import pytest

from tests.matching.support import assess, cv, verdict


@pytest.mark.parametrize(
    ("requirement", "line"),
    [
        ("Strong Python skills", "Wrote the stock reports in Python."),
        ("Strong Python skills", "wrote the stock reports in python"),
        ("Python", "Built the shop with Django."),
        ("PostgreSQL in production", "Moved the orders to Postgres."),
        ("C++", "Ported the driver from C to C++."),
        ("C", "Wrote firmware in C/C++."),
        ("C#", "Wrote the till software in C# and .NET."),
        ("Go programming", "Rewrote the proxy in Go."),
        ("Excel", "Tracked deliveries in excel and on paper."),
        ("Experience with AWS or Azure", "Moved the file servers to Azure."),
        ("A CRM such as Zorblat or Quuxly", "Logged every call in Quuxly."),
        ("Tableau or similar", "Built the sales dashboards in Power BI."),
        ("Experience with bank reconciliation", "Reconciled six bank accounts."),
        ("Experience bending conduit", "Did all conduit bending for the crew."),
        ("Civil or military aircraft maintenance", "Maintained civil aircraft."),
        ("Colour grading", "Did the color grading on two films."),
        ("Backend development", "Back-end developer for the web shop."),
        ("Experience with beekeeping", "Ran the beekeeping side of the farm."),
        ("Kubernetes", "Moved to Kubernetes with no downtime."),
        ("Kubernetes", "Had no outage in two years of running Kubernetes."),
        ("Terraform", "I have not used Ansible, but I write Terraform daily."),
        ("Python", "Led the Python team of six."),
        ("SQL", "Worked with the finance team, writing SQL for their reports."),
        ("Excel", "Sold sofas, tracking each order in Excel."),
        ("Payroll", "Never missed a payroll run in six years."),
        ("Excel", "Replaced ledgers that were not accurate with Excel models."),
        ("Kubernetes", "Trained engineers new to Kubernetes."),
        ("Kubernetes", "Was given the opportunity to move us to Kubernetes."),
        ("Python", "Built a Python application for the tills."),
        ("Variance analysis", "Did variance analysis on plant spending."),
        ("Excel", "Kept the Excel planned maintenance log."),
        ("Kubernetes", "Moved the shop to k8s."),
        ("Teaching A level mathematics", "Teach A level mathematics."),
        ("Able to document in an electronic medical record", "Record each visit in the EHR."),
        ("ServiceTitan", "Closed each call in Service Titan."),
        ("Experience of an on-call rota", "On call one week in four."),
        ("Python", "Seeking a role where I can use my Python skills."),
        ("Payroll", "After the bookkeeper retired, ran the payroll."),
        ("Payroll", "Stepped in when the bookkeeper left to keep payroll going."),
        ("Payroll", "While the owner travelled I ran the payroll."),
        ("Payroll", "A careful bookkeeper who runs payroll."),
        ("Payroll", "One of two clerks who run payroll."),
        ("Payroll", "Reported to the treasurer, who works abroad, and ran payroll."),
        ("Payroll", "Have yet to miss a payroll."),
        ("Excel", "Prepared figures before the buyer meetings in Excel."),
        ("Excel", "My supervisor adopted the Excel tracker that I built."),
        ("Excel", "The Excel tracker was adopted by three depots."),
        ("Veeam", "When the server crashed restored it from Veeam."),
        ("Wound care", "Looked after residents who needed wound care."),
        ("SQL", "Tuned indexes with the goal of speeding up SQL reports."),
        ("Practised at bricklaying", "Did the bricklaying on two barns."),
        ("Able to mix glazes without supervision", "Mixed glazes each morning."),
        ("Managing supplier performance", "Reviewed supplier performance monthly."),
        ("Working Safely (IOSH)", "Working Safely (IOSH) course."),
    ],
)
def test_a_claim_is_met_and_quoted(requirement, line):
    found = verdict(requirement, cv(line))

    assert (found.status, found.quotes) == ("met", [line])


@pytest.mark.parametrize(
    ("requirement", "line"),
    [
        ("Java", "JavaScript developer on civic projects."),
        ("C", "JavaScript developer on civic projects."),
        ("C", "Wrote services in C++ and C#."),
        ("C++", "Wrote services in C and C#."),
        ("C", "Briefed the C-suite each month."),
        ("R", "Ran the R&D budget."),
        ("Go programming", "Planned the go-live of the new tills."),
        ("Excel", "Excel at calming upset customers."),
        ("Excel", "Gave excellent service."),
        ("SQL", "Kept the catalogue in a NoSQL store."),
        ("Django", "Wrote scripts in Python."),
        ("Accounting", "Managed twelve key accounts."),
        ("Kubernetes", "Hoping to learn Kubernetes next year."),
        ("Kubernetes", "Kubernetes is next on my list."),
        ("Kubernetes", "Worked beside the Kubernetes team."),
        ("Kubernetes", "Took minutes for the Kubernetes engineers."),
        ("Kubernetes", "Kubernetes was handled by another team."),
        ("Kubernetes", "Recruited twenty engineers with Kubernetes skills."),
        ("Kubernetes", "Referred Kubernetes faults to the platform team."),
        ("Kubernetes", "Our outside consultancy runs Kubernetes."),
        ("Prometheus", "Held the budget for Project Prometheus."),
        ("Multi-state payroll", "Prepared the weekly payroll."),
        ("Kubernetes", "Tracked costs while a supplier set up Kubernetes."),
        ("Mentoring", "Received monthly mentoring from the head buyer."),
        ("Payroll", "Sold payroll software to small firms."),
        ("Experience mentoring", "Was mentored by the head buyer."),
        ("Suturing", "Dressed the wound after the surgeon had finished suturing."),
        ("Suturing", "Held the lamp while Dr. Vale did the suturing."),
        ("Contract negotiation", "Poured tea while my manager leads the contract negotiation."),
        ("Payroll", "Locked up once the clerks run payroll."),
        ("Payroll", "Took timesheets to the bookkeepers, who check them and run payroll."),
        ("Payroll", "Drove a treasurer who ran payroll."),
        ("Payroll", "My supervisor made every payroll decision."),
        ("Payroll", "Payroll queries are dealt with by head office."),
        ("Kubernetes", "Sent logs to the hosting team, which runs Kubernetes."),
        ("Midwife", "Praised as punctual by my midwife."),
        ("Bookkeeping", "Reporting to a bookkeeping qualified manager."),
        ("Kubernetes", "Reading at night with the aim of gaining Kubernetes skills."),
        ("Kubernetes", "To work with servers and eventually run Kubernetes."),
        ("Kubernetes", "Kubernetes is something I'd love to try."),
        ("5S", "Packed five vans a day."),
    ],
)
def test_a_lookalike_a_hope_or_other_peoples_work_is_not_evidence(requirement, line):
    assert verdict(requirement, cv(line)).status == "not_stated"


@pytest.mark.parametrize(
    "line",
    [
        "No experience with Kubernetes.",
        "I have never used Docker or Kubernetes.",
        "We ran plain servers, so I haven't worked with Kubernetes.",
        "Deployed with Nomad rather than Kubernetes.",
        "Read about Kubernetes but have not used it.",
        "Kubernetes: none",
        "No hands-on Kubernetes.",
        "Kubernetes was not used.",
        "I have yet to deploy Kubernetes.",
    ],
)
def test_a_denial_is_not_met_and_earns_nothing(line):
    found = verdict("Kubernetes", cv(line))

    assert (found.status, found.quotes, found.points) == ("not_met", [line], 0)


@pytest.mark.parametrize(
    ("requirement", "line"),
    [
        ("Payroll", "Once the auditor had signed off, closed the payroll."),
        ("Running auctions from valuation through to payment", "Ran weekly auctions."),
        ("Ability to build and troubleshoot kilns", "Built two kilns."),
    ],
)
def test_a_claim_that_the_judge_doubts_still_counts_in_part(requirement, line):
    found = verdict(requirement, cv(line))

    assert found.status in ("met", "partial") and found.quotes == [line]


@pytest.mark.parametrize(
    ("requirement", "line"),
    [
        ("Project management", "Skills: project photos, anger management, typing, filing"),
        ("Heat pumps", "Replace pumps and clean heat coils."),
    ],
)
def test_scattered_words_are_never_surely_met(requirement, line):
    found = verdict(requirement, cv(line))

    assert found.status != "met" or found.unsure


def test_recruiting_is_evidence_for_a_job_in_recruiting():
    text = cv("Recruited twenty software engineers.")

    assert verdict("Experience recruiting software engineers", text).status == "met"


def test_a_plain_word_in_a_very_different_job_is_a_question():
    text = cv("Fed and weighed a reticulated python.", title="Zookeeper")

    assert verdict("Python", text, title="Data Engineer").status == "partial"


def test_a_manager_does_not_manage_all_that_the_job_mentions():
    text = cv("Counted the passing traffic.", title="Shop Manager")

    assert verdict("Traffic management", text).status != "met"


@pytest.mark.parametrize(
    ("line", "counts"),
    [
        ("Calmed angry shoppers and settled their grievances.", True),
        ("Grievances from angry shoppers were dealt with by the owner.", False),
    ],
)
def test_a_paraphrase_must_be_the_candidates_own_work(line, counts):
    posting = "Clerk\n\nRequirements\n- Excel\n- SQL\n- Resolving customer complaints\n"

    found = assess(posting, cv(line, more="Skills\nExcel, SQL")).verdicts[-1]

    assert (found.status in ("met", "partial")) == counts


def test_a_cuisine_is_not_a_language():
    assert verdict("Spanish", cv("Cooked Spanish tapas for lunch.")).status == "not_stated"


def test_the_basics_are_only_partial():
    assert verdict("Fluent Spanish", cv(more="Languages\nSpanish (basic)")).status == "partial"


def test_a_hobby_or_an_employers_name_is_not_a_skill():
    text = cv(more="Interests\nThe novels of Kafka").replace("Larch Foods Ltd", "Oracle Ltd")

    assert [verdict(name, text).status for name in ("Kafka", "Oracle")] == ["not_stated"] * 2


def test_a_skill_used_in_a_job_counts_for_more_than_one_in_a_list():
    used = verdict("Python", cv("Wrote the stock reports in Python."))
    long_ago = verdict("Python", cv("Wrote the stock reports in Python.", dates="2005 - 2008"))
    listed = verdict("Python", cv(more="Skills\nPython, filing"))

    assert [found.status for found in (used, long_ago, listed)] == ["met"] * 3
    assert used.points > long_ago.points > listed.points


@pytest.mark.parametrize(
    ("requirement", "entry", "status"),
    [
        ("Fluent German", "German (intermediate), French (fluent)", "partial"),
        ("German at B2 level", "German (C1), French (A2)", "met"),
        ("Conversational Spanish", "Spanish (conversational)", "met"),
        ("Typing speed of 70 wpm", "Typing speed 35 wpm", "partial"),
        ("Typing speed of 70 wpm", "Typing speed 80 wpm", "met"),
        ("Managed a team of at least 10 people", "Managed a team of 2 people", "partial"),
        ("Managed a team of at least 10 people", "Managed a team of 14 people", "met"),
        ("Kubernetes", "Basic knowledge of Docker, Terraform and Kubernetes", "partial"),
        ("SQL", "Visual Basic SQL Java", "met"),
    ],
)
def test_a_level_or_number_must_reach_the_one_asked_for(requirement, entry, status):
    assert verdict(requirement, cv(more=f"Skills\n{entry}")).status == status


def test_a_general_skill_does_not_meet_one_kind_of_it():
    assert verdict("Union payroll", cv("Prepared the weekly payroll.")).status == "partial"
