import pytest

from shortlist.errors import UserError
from shortlist.hiring.accounts.teams import set_team
from shortlist.hiring.mail import actions, drafting, templates
from shortlist.hiring.mail.model import MISSING, Wording
from shortlist.hiring.mail.polishing import polish
from tests.hiring.desk import FAIR, ROBIN, STRONG, cv
from tests.hiring.mail.support import PAT, only_sqlite, text


@pytest.mark.parametrize(
    "body",
    [
        "{{ name.__class__ }}",
        "{{ name|upper }}",
        "{{ 'a' * 999 }}",
        "{{ self }}",
        "{{ salary }}",
        "{% for a in name %}{% endfor %}",
        "{% include 'other' %}",
        "{% if name %}",
        pytest.param("{{ " + "(" * 3000 + " }}", id="deep"),
        pytest.param("{{ " + "9" * 5000 + " }}", id="long"),
    ],
)
def test_a_template_can_only_show_and_ask_about_fields(body):
    with pytest.raises(UserError):
        templates.preview("rejection", Wording(subject="Hello", body=body))


@only_sqlite
def test_every_built_in_template_has_a_full_preview(desk):
    for one in desk.ask(lambda db: templates.all_templates(db, to=ROBIN)):
        body = templates.preview(one.kind, one).body
        assert body.startswith("Dear Ada Fernwick," if one.tone == "formal" else "Hello Ada,")
        assert MISSING not in body


@only_sqlite
def test_outreach_quotes_the_cv_in_a_tone_that_suits_the_seniority(desk):
    senior = desk.job(title="Head of Payroll")
    desk.on_job(actions.set_job_mail, senior, {"team": "finance", "benefits": "a pension."})
    desk.draft(desk.screened(cv(), job=senior) + desk.screened(cv("Ada Fernwick")), "outreach")
    formal, relaxed = desk.mails()
    assert formal.body.startswith("Dear Pat Example,\n\nWe are recruiting for the position of Head")
    evidence = "“Payroll experience”, and you wrote: “Payroll Clerk, Larch Foods Ltd”"
    assert all(part in formal.body for part in ("in finance,", evidence, "offer a pension.\n"))
    assert relaxed.body.startswith("Hello Ada,\n\nWe're hiring for Payroll Officer.")
    assert desk.statuses() == ["draft", "draft"]


@only_sqlite
@pytest.mark.parametrize(
    ("subject", "cause"),
    [
        ("From {{ team }}", "The field “team” is empty. Edit the mail."),
        ("{% if team %}News{% endif %}", "Its subject or its text is empty. Edit the mail."),
    ],
)
def test_an_empty_field_holds_the_draft(desk, subject, cause):
    own = Wording(subject=subject, body="No.")
    desk.do(lambda db: templates.save_template(db, "rejection", "relaxed", own, by=ROBIN))
    desk.reject(desk.people(PAT))
    assert [(mail.status, mail.cause) for mail in desk.mails()] == [("held", cause)]
    with pytest.raises(UserError, match="is held"):
        desk.approve([1])


@only_sqlite
@pytest.mark.parametrize("name", ["Pat\r\nBcc: eve@example.com", "Win at evil.example.com"])
def test_what_is_not_a_name_is_left_out(desk, smtp, name):
    desk.reject(desk.people(PAT, name=name))
    desk.approve([1], at_once=True)
    desk.send()
    [message] = smtp.messages
    assert (message["To"], message["Bcc"], text(message)[:7]) == (PAT, None, "Hello,\n")


@only_sqlite
def test_the_summary_goes_to_the_hiring_manager_once(desk, smtp):
    desk.screened(cv(), cv("Ada Fernwick", FAIR))
    desk.on_job(set_team, 1, [desk.staff("sam@example.com", "hiring_manager")])
    for _ in range(2):
        desk.on_job(lambda db, job, by: drafting.summarise(db, job, top=1, by=by), 1)
    desk.approve([mail.id for mail in desk.mails()])
    desk.send()
    body = text(*smtp.to("sam@example.com"))
    assert "1. Pat Example: score" in body and STRONG in body and "Ada" not in body


@only_sqlite
@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("Thanks", "Thank you very much", None),
        ("Good luck", "Try Leeds. Good luck", "added “Try, Leeds”"),
        ("Good luck", "Reply by 15. Good luck", "added “15”"),
        ("not to take", "to take", "added or left out a “not”"),
    ],
)
def test_a_polish_that_changes_a_fact_is_held(desk, double, monkeypatch, old, new, change):
    for name, value in double.env().items():
        monkeypatch.setenv(name, value)
    desk.reject(desk.people(PAT))
    before = desk.mails()[0].body
    double.script({"body": desk.on_mail(lambda db, mail: mail.body, 1).replace(old, new)})
    polish(desk.database, 1, by=ROBIN)

    [mail] = desk.mails()
    assert mail.body == before.replace(old, new)
    assert mail.status == ("held" if change else "draft")
    assert change is None or mail.cause.startswith(f"The model {change}.")
    assert "Pat" not in double.requests[0].text
    desk.on_mail(actions.unpolish, 1, by=ROBIN)
    assert [(mail.status, mail.body) for mail in desk.mails()] == [("draft", before)]
