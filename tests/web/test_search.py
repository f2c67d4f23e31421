from tests.hiring.desk import cv, person
from tests.hiring.search.support import indexed
from tests.web.site import words


def test_the_page_says_why_it_is_empty(admin, desk):
    assert "No CVs to search yet" in admin.words("/search")
    desk.screened(cv())
    assert "Not indexed yet: 1 CV" in admin.words("/search?q=payroll")
    indexed(desk, job=1)
    assert "Find anyone who has applied" in admin.words("/search?q=&years=&degree=&skills=")
    assert "Nobody matches" in admin.words("/search?q=xqzvbn")
    assert "cannot take" in admin.words("/search?skills=Sage+or+Xero")


def test_a_passage_and_a_query_stay_text(admin, desk):
    indexed(desk, cv(work="Ran Sage <b>and</b> Excel."))

    page = admin.page('/search?q=sage+"><i>%00&semantic=55')

    assert page.xpath("//blockquote")[0].text_content() == "Ran Sage <b>and</b> Excel."
    assert page.xpath("//blockquote/*/text()") == ["Sage"]
    assert page.xpath("//select[@name='semantic']/option[@selected]/@value") == ["55"]


def test_results_come_in_pages_that_keep_the_search(admin, desk):
    indexed(desk, *(cv(person(n)) for n in range(3)))

    [following] = admin.page("/search?skills=Sage,Excel&limit=2").xpath("//a[.='Next']/@href")

    assert "3 to 3 of 3" in admin.words(following)
    assert admin.get("/search?q=sage&limit=2&offset=8").headers["location"].endswith("offset=2")


def test_the_api_finds_people_and_refuses_a_wrong_filter(admin, desk):
    indexed(desk, cv())

    [match] = admin.read("/search?q=payroll&skills=Sage&skills=Excel&years=2")["candidates"]

    assert (match["id"], match["email"]) == (1, "pat.example@example.com")
    for wrong in ("years=-1", "years=nan", "degree=phd", "semantic=101", f"q={'x' * 501}"):
        assert admin.api("GET", f"/search?{wrong}").status_code == 422, wrong


def test_a_suggested_person_is_added_to_the_job(admin, desk):
    indexed(desk, cv(person(0)), cv(person(1)))
    url = f"/jobs/{desk.job()}/suggestions"
    assert person(0) in admin.words(url)

    after = admin.get(admin.submit(url, application=1).headers["location"])

    assert person(0) not in words(after)
    assert [match["id"] for match in admin.read(url)["candidates"]] == [2]
    assert admin.api("POST", url, {"application": 2}).json() == {"id": 4, "is_new": True}
    desk.work()
    assert desk.stages(2) == {3: "screened", 4: "screened"}
