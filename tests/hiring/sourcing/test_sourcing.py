from pathlib import Path
from threading import Event
from unittest.mock import Mock

import pytest

from shortlist.errors import UserError
from shortlist.hiring import preferences
from shortlist.hiring.feeds import folders
from shortlist.hiring.feeds.actions import watch_drive, watch_folder
from shortlist.hiring.feeds.running import feed_next
from shortlist.hiring.feeds.tables import feeds_of
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail.checks import outdated
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.paging import Paging
from shortlist.hiring.privacy.choices import choose_pool
from shortlist.hiring.search.indexing import index_some
from shortlist.hiring.sourcing import actions, context, queries
from shortlist.hiring.sourcing.model import SOURCES, Limits, Terms
from shortlist.hiring.sourcing.prospects import score_some
from tests.assistant.chat import Chat
from tests.doubles.google import DOC, Google, error
from tests.doubles.hosted import reply
from tests.doubles.search import GitHub, Tavily, page
from tests.hiring.desk import ROBIN, InThisProcess, cv, person
from tests.hiring.imports.test_imports import CONNECTIONS, bring


def turn_on(desk, name, **values):
    with desk.database.write() as db:
        integrations.store(db, name, values or {"key": "key"}, by=ROBIN)


def run(desk, kind, job=1):
    assert feed_next(desk.database, InThisProcess(), "desk", kind)
    return desk.ask(lambda db: feeds_of(db, job)[kind])


def source(desk, job=1, sources=("web",)):
    desk.on_job(actions.start, job, Terms(sources=list(sources)))
    return run(desk, "sourcing", job)


def prospects(desk, job=1):
    return desk.ask(lambda db: queries.prospects(db, get_job(db, job), Paging(), to=ROBIN).items)


def test_it_widens_keeps_only_people_and_makes_nothing_up(desk, hosted):
    advert = page("Acme Limited") | {"content": "We are hiring! Payroll, Sage and Excel."}
    thin = {"title": "Elif Quillon", "url": "https://e.example.com", "content": "Likes payroll."}
    first = [page(person(0)), advert, thin, page(person(1), "uk.linkedin.com")]
    tavily = hosted.add(Tavily(first, [page(person(0)), page(person(2), "github.com")]))
    hosted.fail("search", reply(status=429, retry_after=3))
    turn_on(desk, "tavily")
    desk.job(title="Senior Payroll Officer", location="Leeds")

    feed = source(desk)

    assert [query.partition(" of a ")[2] for query in tavily.queries] == [
        "Senior Payroll Officer, Sage, Excel, Payroll, Leeds",
        "Payroll Officer, Sage, Leeds",
        "Payroll Officer",
    ]
    assert [(one["found"], one["qualified"]) for one in feed.state["tried"]] == [
        (2, 1),
        (2, 2),
        (0, 0),
    ]
    found = {one.name: (one.email, one.needs_review) for one in prospects(desk)}
    assert found == {
        person(0): ("ada.oakhollow@example.com", False),
        person(2): (None, True),
        "Elif Quillon": (None, True),
    }
    assert (desk.list(), hosted.waits) == ([], [3])


def test_both_limits_hold_and_a_failure_is_shown(lite, hosted):
    hosted.add(Tavily([page(person(n)) for n in range(4)]))
    turn_on(lite, "tavily")
    lite.job(), lite.job()
    with lite.database.write() as db:
        preferences.store(db, "sourcing", Limits(prospects_a_job=3, searches_a_day=2), by=ROBIN)

    assert "as many prospects" in source(lite).error and len(prospects(lite)) == 3
    assert "limit of 2 outside searches" in source(lite, 2).error
    assert len(hosted.calls) == 2


def test_past_applicants_and_connections_are_found_and_written_to(lite):
    lite.screened(cv(person(3)))
    bring(lite, CONNECTIONS, colleague="Lee Marlowby")
    while index_some(lite.database, InThisProcess()) or score_some(lite.database, InThisProcess()):
        pass
    job = lite.job()

    Chat(lite, job=job).say("Find more candidates", approve=True)
    run(lite, "sourcing", job)
    past, connection = prospects(lite, job)
    for _ in range(2):
        lite.on_job(actions.reach_out, job, [past.id, connection.id])

    assert (past.name, past.advice, connection.name) == (person(3), "advance", person(0))
    to_past, to_connection = sorted((mail.body for mail in lite.mails()), key=lambda b: "Lee" in b)
    assert "with us before" in to_past and "our colleague Lee Marlowby" in to_connection
    assert set(SOURCES) > {past.source, connection.source}
    lite.on_job(actions.make_applicants, job, [past.id, connection.id])
    assert len(lite.list(job)) == 2


def test_context_changes_no_score_and_a_failure_says_so(lite, hosted):
    hosted.add(GitHub()), hosted.add(Tavily([page("Pat Example")]))
    turn_on(lite, "github"), turn_on(lite, "tavily")
    lite.screened(
        cv(work="Ran Sage. See github.com/pat, github.com/other/tool and https://example.com.")
    )
    before = lite.list()

    def look():
        context.look_up(lite.database, 1, by=ROBIN)
        return lite.on_one(lambda db, one, by: context.lookups(db, one), 1)

    github, web = look()
    assert list(github.items) == ["https://github.com/pat", "https://github.com/pat/ledger"]
    assert (web.kind, len(web.items)) == ("web", 1)
    hosted.fail("/users", reply(status=403, x_ratelimit_remaining=0))
    assert "limit is reached" in look()[0].error
    lite.work()
    assert lite.list() == before


def test_a_folders_file_is_taken_once_and_only_when_it_is_whole(lite, tmp_path, monkeypatch):
    def look():
        lite.on_job(watch_folder, 1, folder)
        run(lite, "folder")
        return sorted(row.file.rpartition("/")[2] for row in lite.list())

    (folder := tmp_path / "drop").mkdir()
    lite.job()
    (folder / "a.txt").write_text(cv())
    (folder / "b.pdf").write_bytes(b"%PDF-1.7 half")
    (folder / "c.pdf.crdownload").write_text("half")
    assert look() == []
    monkeypatch.setattr(folders, "SETTLED", 0)
    assert look() == ["a.txt"]

    watcher = folders.Watcher(lite.database, Event())
    watcher.look()
    (folder / "b.pdf").write_bytes(b"%PDF-1.7 whole %%EOF")
    watcher.look()
    run(lite, "folder")
    assert look() == ["a.txt", "b.pdf"]


@pytest.mark.parametrize("files", [0, 5])
def test_a_drive_folder_is_paged_and_its_docs_exported(lite, hosted, files):
    google = hosted.add(Google())
    turn_on(lite, "google", **google.access)
    for n in range(files):
        kind = DOC if n % 2 else "text/plain"
        google.files[f"f{n}"] = {
            "name": f"cv{n}",
            "mimeType": kind,
            "content": cv(person(n)).encode(),
        }
    google.files["sub"] = {"name": "Old", "mimeType": "application/vnd.google-apps.folder"}
    hosted.fail("/drive", error(403, "userRateLimitExceeded"))
    lite.job()

    for _ in range(2):
        lite.on_job(watch_drive, 1, "https://drive.google.com/drive/folders/folder-with-cvs?usp=x")
        assert run(lite, "drive").error is None

    assert len(lite.list()) == len(hosted.made("/files/")) == files
    lite.on_job(watch_drive, 1, "another-folder")
    assert "no such folder" in run(lite, "drive").error


def test_a_document_that_drive_cannot_export_holds_up_no_other(lite, hosted):
    google = hosted.add(Google())
    turn_on(lite, "google", **google.access)
    google.files = {id: {"name": id, "mimeType": DOC, "content": cv().encode()} for id in "ab"}
    hosted.fail("/files/a/", error(500, "internalError"), times=4)
    lite.on_job(watch_drive, lite.job(), "folder-with-cvs")

    assert run(lite, "drive").error.startswith("a.pdf: ") and len(lite.list()) == 1


def test_a_file_that_cannot_be_opened_holds_up_no_other(lite, tmp_path, monkeypatch):
    def refuses_a(path, *how, open=Path.open, **more):
        if path.name == "a.txt":
            raise PermissionError
        return open(path, *how, **more)

    (folder := tmp_path / "drop").mkdir()
    (folder / "a.txt").write_text(cv())
    (folder / "b.txt").write_text(cv(person(1)))
    monkeypatch.setattr(folders, "SETTLED", 0)
    monkeypatch.setattr(Path, "open", refuses_a)
    lite.on_job(watch_folder, lite.job(), folder)

    assert run(lite, "folder").error.startswith("a.txt: You have no permission")
    assert len(lite.list()) == 1


def test_a_bug_is_shown_as_a_feeds_last_error(lite, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "find_files", None)
    lite.on_job(watch_folder, lite.job(), tmp_path)

    assert "fault of its own" in run(lite, "folder").error


def test_a_prospect_who_cannot_be_scored_holds_up_no_other(lite):
    bring(lite, CONNECTIONS, job=lite.job())

    assert score_some(lite.database, Mock(call=Mock(side_effect=ValueError)))
    assert not score_some(lite.database, InThisProcess())


def test_a_prospect_who_has_applied_gets_no_outreach_and_is_reviewed_blind(lite):
    bring(lite, CONNECTIONS, job=lite.job(blind=True))
    lite.screened(cv(person(0), email="ada@example.com"), job=1)

    with pytest.raises(UserError, match="applied"):
        lite.on_job(actions.reach_out, 1, [1])
    lite.on_job(actions.make_applicants, 1, [1])

    assert len(lite.list()) == 1
    [applied] = [one for one in prospects(lite) if one.application_id]
    assert "ada" not in applied.model_dump_json().lower()


def test_outreach_stops_when_the_prospect_applies_by_another_way(lite):
    bring(lite, CONNECTIONS, job=lite.job())
    lite.on_job(actions.reach_out, 1, [1])
    assert lite.ask(lambda db: outdated(db, db.get(Mail, 1))) is None

    lite.screened(cv(person(0), email="Ada@example.com"), job=1)

    assert lite.ask(lambda db: outdated(db, db.get(Mail, 1))) == "They have applied."


def test_leaving_the_pool_stops_the_outreach(lite):
    lite.screened(cv())
    while index_some(lite.database, InThisProcess()):
        pass
    source(lite, lite.job(), ["pool"])
    lite.on_job(actions.reach_out, 2, [1])

    lite.on_one(lambda db, one, by: choose_pool(db, one, False), 1)

    assert (prospects(lite, 2), [mail.status for mail in lite.mails()]) == ([], ["withdrawn"])
