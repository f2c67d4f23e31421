import pypdfium2
import pytest

from tests.hiring.desk import WEAK, cv, person
from tests.hiring.judging import scripted
from tests.hiring.judging.support import judge, let_judge
from tests.llm.double import server_error


@pytest.fixture
def model(desk, double, monkeypatch):
    scripted.use(double, monkeypatch)
    desk.screened(cv(work=WEAK), cv(person(1), "Swept the yard."), job=desk.job(published=True))
    return double


def test_an_admin_turns_it_on_and_a_recruiter_cannot(site, admin, stranger, model):
    recruiter, form = site.user("recruiter"), {"title": "Clerk", "published": "on"}
    assert "change your score" not in stranger.words("/careers/1")
    assert "overturned" not in admin.words("/jobs/1")

    refused = [
        recruiter.submit("/jobs/1/settings", model_judge="best", **form),
        recruiter.api("PATCH", "/jobs/1", {"model_judge": "best"}),
        admin.api("PATCH", "/jobs/1", {"model_judge": "all"}),
    ]
    admin.submit("/jobs/1/settings", model_judge="best", judge_best="3", **form)
    recruiter.submit("/jobs/1/settings", **form)

    assert [one.status_code for one in refused] == [403, 403, 400]
    assert [admin.read("/jobs/1")[key] for key in ("model_judge", "judge_best")] == ["best", 3]
    assert "Only an admin can change that" in recruiter.words("/jobs/1/settings")
    assert "That can change your score" in stranger.words("/careers/1")


def test_its_verdicts_are_marked_wherever_they_show(desk, admin, model):
    let_judge(desk, "best", judge_best=1)
    judge(desk)
    [row] = admin.read("/jobs/1/applications?flag=model")["items"]
    url = f"/applications/{row['id']}"

    for page in (url, "/jobs/1/compare?id=1&id=2"):
        assert len(admin.page(page).xpath("//*[@title='Judged by compatible:scripted']")) == 3
    assert admin.read(url)["assessments"][-1]["verdicts"][0]["model"] == "compatible:scripted"
    assert admin.get("/jobs/1/export").text.count("met, says a model") == 3
    assert admin.get("/jobs/1/export?format=json").text.count("compatible:scripted") == 3
    with pypdfium2.PdfDocument(admin.get(f"{url}/record").content) as pdf:
        text = pdf[0].get_textpage().get_text_range()
    assert ("Judged by a language model" in text, "compatible:scripted" in text) == (True, True)


def test_the_jobs_page_shows_how_often_each_judge_is_overturned(desk, admin, model):
    let_judge(desk, "best", judge_best=1)
    judge(desk)
    said = {"requirement": "Sage", "status": "not_met", "reason": "Asked them"}

    admin.submit(f"/applications/{desk.list()[0].id}/corrections/verdict", **said)

    assert (
        "overturned 0 of the engine’s 3 verdicts (0.0%), and 1 of the model’s 3 verdicts (33.3%)"
        in admin.words("/jobs/1")
    )
    assert admin.read("/jobs/1/judges")["by_model"] == {"verdicts": 3, "overturned": 1}


def test_the_list_says_when_the_model_is_down(desk, admin, model):
    model.answer = lambda _: server_error()
    let_judge(desk, "best")

    judge(desk)

    assert "The language model cannot judge just now" in admin.words("/jobs/1")
