import pytest

POLICY = {
    "kind": "policy",
    "title": "Working here",
    "html": "<h2>Holidays</h2><p>Everyone has 25 days of paid leave a year.</p>"
    "<h2>Visas</h2><p>We sponsor work permits for senior roles.</p>",
}


def found(visitor, text):
    return [(one["url"], one["text"]) for one in visitor.read(f"/knowledge/search?q={text}")]


def test_saving_reindexes_under_the_same_id_and_old_citations_open(admin):
    admin.api("POST", "/knowledge", POLICY)
    old = found(admin, "How much vacation do I get?")[0]

    edited = POLICY | {"html": POLICY["html"].replace("25", "30"), "version": 1}
    assert admin.api("PUT", "/knowledge/1", edited).json()["version"] == 2

    assert old[0] == "/knowledge/1?version=1#p1"
    assert found(admin, "paid leave") == [("/knowledge/1?version=2#p1", old[1].replace("25", "30"))]
    assert admin.page(old[0]).get_element_by_id("p1").text == old[1]
    assert "Version 2 is the one in use" in admin.words(old[0])
    assert "since you opened it" in admin.api("PUT", "/knowledge/1", edited).json()["error"]


def test_saving_the_same_text_makes_no_version(admin):
    stored = admin.api("POST", "/knowledge", POLICY).json()

    again = admin.api("PUT", "/knowledge/1", POLICY | {"html": stored["html"], "kind": "answer"})

    assert (again.json()["version"], again.json()["kind"]) == (1, "answer")


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_what_it_does_not_hold_is_not_found(admin):
    admin.api("POST", "/knowledge", POLICY)

    for text in ("Kubernetes cluster", "zzqx", "%00", "the", ""):
        assert found(admin, text) == []


def test_a_retired_article_is_not_searched_but_opens(admin):
    admin.api("POST", "/knowledge", POLICY)

    admin.submit("/knowledge/1/retire")

    assert found(admin, "visas") == []
    assert "sponsor" in admin.words("/knowledge/1?version=1")
    admin.submit("/knowledge/1/retire", retired="False")
    assert len(found(admin, "visas")) == 1


def test_one_jobs_article_is_for_its_team(site, admin, desk):
    manager, other = site.user("hiring_manager"), site.user("hiring_manager", "other")
    admin.api("PUT", f"/jobs/{desk.job()}/team", {"users": [manager.id]})
    admin.api("POST", "/knowledge", POLICY | {"job": 1})

    assert len(found(manager, "visas")) == 1
    assert (found(other, "visas"), other.read("/knowledge")["items"]) == ([], [])
    assert other.get("/knowledge/1").status_code == 404


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_an_upload_is_read_and_a_bad_one_refused(admin):
    text = "Referral bonus\n\nA referral earns <b>£500</b>.\n".encode("utf-16")

    admin.submit("/knowledge/new", {"file": ("Referrals.txt", text)}, kind="policy")
    refused = admin.submit("/knowledge/new", {"file": ("a.pdf", b"%PDF-1.4\0\xff")}, kind="policy")

    assert "Referrals Policy" in admin.words("/knowledge/1")
    assert "A referral earns <b>£500</b>." in admin.words("/knowledge?q=referral")
    assert "The file cannot be read" in refused.text
