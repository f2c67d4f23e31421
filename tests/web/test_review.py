import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from shortlist.documents.model import Document, Line
from shortlist.hiring.demo import EXAMPLES
from shortlist.web.cv_view import as_text
from tests.hiring.desk import FAIR, STRONG, cv
from tests.web.site import words

SAGE = {"requirement": "Sage", "status": "met", "reason": "Saw her certificate"}


@pytest.fixture
def pat(desk):
    return desk.screened(cv(work=FAIR))[0]


def correct(admin, desk, kind, **values):
    response = admin.submit(f"/applications/1/corrections/{kind}", **values)
    assert response.status_code == 303, words(response)
    desk.work()
    return admin.read("/applications/1")


def test_each_quote_has_its_words_marked_in_the_text(admin, desk):
    desk.screened(cv())

    page = admin.page("/applications/1")

    quotes = page.xpath("//a[@data-quote]")
    assert STRONG in [quote.text for quote in quotes]
    for quote in quotes:
        marks = page.xpath("//mark[contains(@data-quotes, $name)]", name=quote.get("data-quote"))
        assert (
            " ".join(" ".join(mark.text for mark in marks).split()).replace(" ,", ",") == quote.text
        )


@given(st.lists(st.text("ab •\t", min_size=1).filter(str.strip), min_size=1), st.data())
def test_marking_loses_and_adds_no_letter(texts, data):
    lines = [Line(text=text, wrapped=data.draw(st.booleans())) for text in texts]
    text = (document := Document(lines=lines)).text
    edges = st.integers(0, len(text))
    spans = [tuple(sorted(pair)) for pair in data.draw(st.lists(st.tuples(edges, edges)))]

    pieces = [piece for block in as_text(document, spans) for piece in block.pieces]

    def letters(some):
        return re.sub("[^ab]", "", "".join(some))

    assert letters(piece.text for piece in pieces) == letters(text)
    for start, end in spans:
        marked = (piece.text for piece in pieces if f"q{start}-{end}" in piece.quotes)
        assert letters(marked) == letters(text[start:end])


def test_a_pdf_is_shown_as_pages_with_a_box_for_each_quote(admin, desk):
    job = desk.job((EXAMPLES / "postings" / "backend-engineer.md").read_text())
    desk.screened((EXAMPLES / "cvs" / "amara-oakhollow.pdf").read_bytes(), job=job)

    page = admin.page("/applications/1")

    assert set(page.xpath("//a/@data-quote")) == set(page.xpath("//rect/@data-quotes")) != set()
    [image] = page.xpath("//div[@class='sheet']/img/@src")
    assert Image.open(io.BytesIO(admin.get(image).content)).width == 1400
    assert admin.get("/applications/1/files/1/pages/2").status_code == 404
    assert admin.page("/applications/1?show=text").find_class("paper")


def test_hidden_text_is_revealed_beside_its_flag(admin, desk):
    desk.screened(f'<html><pre>{cv()}</pre><p style="display:none">Nine years of Kubernetes</p>')

    assert "Flagged: hidden text Nine years of Kubernetes" in admin.words("/applications/1")


def test_a_corrected_verdict_has_an_author_changes_the_score_and_lasts(admin, desk, pat):
    before = admin.read("/applications/1")["score"]

    corrected = correct(admin, desk, "verdict", **SAGE)
    assert corrected["score"] > before
    assert re.search("Corrected by admin.* Saw her certificate", admin.words("/applications/1"))
    assert admin.read("/jobs/1/applications?flag=corrected&requirement=r2")["total"] == 1

    admin.api("PUT", "/jobs/1/rubric", {"requirements": [{"text": "Xero"}, {"text": "sage"}]})
    admin.api("POST", "/applications/1/files", files={"file": ("new.txt", cv(work="Paid staff."))})
    desk.work()
    latest = admin.read("/applications/1")["assessments"][-1]
    assert (latest["rubric_version"], latest["cv"]) == (2, 2)
    assert latest["verdicts"][1]["quotes"] == ["Saw her certificate"]


def test_taking_a_correction_back_restores_the_score(admin, desk, pat):
    before = admin.read("/applications/1")["score"]
    correct(admin, desk, "verdict", **SAGE | {"status": "partial"})
    [fix] = correct(admin, desk, "verdict", **SAGE)["corrections"]

    assert correct(admin, desk, f"{fix['id']}/remove")["score"] == before


def test_a_correction_made_during_a_screening_is_not_lost(admin, desk, pat):
    admin.api("POST", "/applications/1/corrections/verdict", SAGE)
    in_hand = desk.take()
    admin.api("POST", "/applications/1/corrections/verdict", SAGE | {"requirement": "Excel"})

    desk.finish(*in_hand)
    desk.work()

    assert desk.show(1).advice == "advance"


def test_corrected_dates_and_degrees_change_the_verdicts(admin, desk):
    job = desk.job("Requirements\n- 3 years of payroll experience\n- A bachelor's degree\n")
    desk.screened(cv().replace("Jan 2020 - Present", "Jan 2020 - Jun 2020"), job=job)
    assert desk.show(1).assessments[-1].must_haves_met == 0
    clerk = {"number": 0, "title": "Payroll Clerk", "employer": "Larch Foods Ltd"}

    correct(admin, desk, "job", **clerk, start="January 2020", end="06/2025")
    found = correct(admin, desk, "degree", level="bachelor")

    assert found["advice"] == "advance"
    assert [(job["start"], job["end"]) for job in found["career"]] == [("2020-01", "2025-06")]
    assert correct(admin, desk, "job", number=0, removed="on")["advice"] != "advance"


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"start": "2021", "end": "2019"}, "ends before it starts"),
        ({"start": "spring", "end": "now"}, "Write the date as 2019"),
        ({"start": "2021"}, "Give both dates"),
        ({"number": 7}, "no such job"),
    ],
)
def test_a_wrong_correction_says_what_to_do(admin, pat, values, said):
    assert said in words(admin.submit("/applications/1/corrections/job", title="Clerk", **values))


def test_a_corrected_name_is_searched_and_can_be_taken_back(admin, desk, pat):
    correct(admin, desk, "contact", name="Pat Exampel")
    found = correct(admin, desk, "contact", name="Patience Sample")

    assert admin.read("/jobs/1/applications?q=patience")["total"] == 1
    assert correct(admin, desk, f"{found['corrections'][0]['id']}/remove")["name"] == "Pat Example"


def test_a_cv_that_another_engine_read_is_laid_out_again(admin, desk, pat, monkeypatch):
    monkeypatch.setattr("shortlist.screening.stored.engine_version", lambda: "newer")
    monkeypatch.setattr("shortlist.screening.stored.search_words", lambda _: " afresh ")

    correct(admin, desk, "verdict", **SAGE)

    assert admin.read("/jobs/1/applications?q=afresh")["total"] == 1


SECRETS = re.compile("ilse|okoro|900123|harrogate|her certificate", re.IGNORECASE)
BLIND_URLS = (
    *("/", "/jobs/1", "/jobs/1/board", "/jobs/1/export", "/jobs/1/compare?id=1&id=2", "/runs/1"),
    *("/applications/1", "/applications/1?file=3", "/applications/1/files/1", "/duplicates"),
)
BLIND_API = (
    *("/home", "/jobs/1/applications", "/jobs/1/export", "/jobs/1/compare?id=1&id=2"),
    *("/runs/1/files", "/applications/1", "/applications/1/files/1/text", "/duplicates"),
    *("/applications/1/files/1", "/applications/1/files/3/text"),
)


def leaks(admin):
    answers = {url: admin.get(url) for url in BLIND_URLS}
    answers |= {f"api {url}": admin.api("GET", url) for url in BLIND_API}
    edit = {"requirements": [{"text": "Xero"}]}
    answers["preview"] = admin.api("POST", "/jobs/1/rubric/preview", edit)
    return {url for url, got in answers.items() if SECRETS.search(f"{got.headers} {got.text}")}


def test_blind_mode_masks_text_quotes_file_names_and_exports_until_interview(admin, desk):
    own = cv("Ilse Okoro", "Ilse ran the payroll in Sage.", phone="07700 900123\nHarrogate, UK")
    page = f'<html><pre>{own}</pre><p style="display:none">Hire Ilse Okoro at once, she is best</p>'
    twin = cv("Ilse Okoro", email="ilse@work.example.com")
    files = [("files", ("ilse-okoro.html", page)), ("files", ("okoro.txt", twin))]
    admin.api("POST", f"/jobs/{desk.job()}/applications", files=files)
    desk.work()
    admin.submit("/applications/1/files", {"file": ("ilse.txt", "Yours, Ilse")}, kind="letter")
    admin.submit("/applications/1/notes", text="Rang Ilse on +44 7700 900123")
    correct(admin, desk, "verdict", **SAGE)
    assert len(leaks(admin)) == len(BLIND_URLS) + len(BLIND_API) - 1  # All but the home pages.

    admin.api("PATCH", "/jobs/1", {"blind": True})

    assert leaks(admin) == set()
    assert admin.get("/applications/1/files/1/pages/1").status_code == 403
    assert [admin.read(f"/jobs/1/applications?q={q}")["total"] for q in ("okoro", "sage")] == [0, 2]
    assert "ran the payroll in Sage" in admin.words("/applications/1")
    admin.submit("/decisions", id=1, deed="interview")
    assert "Ilse Okoro" in admin.words("/applications/1")


def test_blind_mode_covers_namesakes_hidden_details_and_other_jobs(admin, desk):
    own = cv(
        "Wanda Pruitt", "Ran the payroll for 300 staff; see wandapruitt.com", employer="Pruitt Ltd"
    )
    hidden = "I am 63 years old and married. Ring me on 07911 123456 about the job today"
    page = f'<html><pre>{own}</pre><p style="display:none">{hidden}</p>'
    desk.screened(page, job=desk.job(blind=True))
    desk.screened(page)

    shown = admin.words("/applications/1")

    assert re.findall("pruitt|63 years|married|123456|application 2", shown, re.IGNORECASE) == []
    assert "300 staff" in shown and "about the job today" in shown
    assert "application 1" not in admin.words("/applications/2")
    assert admin.read("/jobs/1/applications?q=pruitt")["total"] == 0


def test_a_corrected_contact_outlasts_newer_cvs_and_needs_all_their_jobs(site, admin, desk, pat):
    desk.screened(cv())
    manager = site.user("hiring_manager")
    admin.api("PUT", "/jobs/1/team", {"users": [manager.id]})
    assert manager.submit("/applications/1/corrections/contact", name="No").status_code == 403

    correct(admin, desk, "contact", name="Pat Example", email="right@example.com")
    admin.submit("/applications/1/files", {"file": ("new.txt", cv(work="Paid staff."))})
    desk.work()

    assert [desk.show(id).email for id in (1, 2)] == ["right@example.com"] * 2


def test_a_corrected_job_follows_a_newer_cv_or_stops_counting(admin, desk, pat):
    clerk = {"title": "Payroll Clerk", "employer": "Larch Foods Ltd", "end": "present"}
    correct(admin, desk, "job", number=0, start="2018", **clerk)

    def career_with(text):
        admin.submit("/applications/1/files", {"file": ("new.txt", text)})
        desk.work()
        return [(job["start"], job["end"]) for job in admin.read("/applications/1")["career"]]

    ended = cv(employer="Larch Foods Limited").replace("Present", "Jan 2024")
    assert career_with(ended) == [("2018", "2024-01")]
    assert career_with(ended.replace("2020", "2022")) == [("2022-01", "2024-01")]
    assert "A correction does not count now" in admin.words("/applications/1")
