import io
import subprocess
import zipfile
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import select

import shortlist.web.app  # noqa: F401  (It loads every table.)
from shortlist.errors import NotFoundError, UserError
from shortlist.hiring import preferences
from shortlist.hiring.careers.actions import Form, apply
from shortlist.hiring.inbox.polling import Poller
from shortlist.hiring.jobs.actions import edit_job
from shortlist.hiring.mail import drafting
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.notes import add_note
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy import choices, erasing, exporting, inventory, retention
from shortlist.hiring.privacy.subjects import Subject, find_subject
from shortlist.hiring.questions import actions as questions
from shortlist.hiring.questions import answering
from shortlist.hiring.questions.model import Asked, Proposal
from shortlist.hiring.questions.tables import Questionnaire
from shortlist.hiring.reports.model import Scope
from shortlist.hiring.reports.queries import report
from shortlist.hiring.reviews import corrections
from shortlist.hiring.reviews.model import NewVerdict
from shortlist.hiring.scheduling import actions as scheduling
from shortlist.hiring.scheduling.model import Scorecard
from shortlist.hiring.search.indexing import index_some
from shortlist.store.database import now, set_time
from shortlist.store.tables import Base
from shortlist.voice.recordings import Audio
from tests.assistant.chat import Chat
from tests.hiring.desk import ROBIN, InThisProcess, cv, person
from tests.hiring.imports.test_imports import CONNECTIONS, bring
from tests.hiring.scheduling.panel import Panel
from tests.letters import letter
from tests.postgres import find_programs

NAME, EMAIL = "Zorabel Quixmere", "zq.seven@example.com"
WORK = "Ran the payroll in Sage for the marmalade division."
TRACES = (b"zorabel", b"quixmere", b"zq.seven", b"marmalade")


def erase(desk, who):
    with desk.database.write() as db:
        done = erasing.erase(db, find_subject(db, who), by=ROBIN)
    erasing.scrub(desk.database)
    return done


def everything(desk, home):
    found = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    if not desk.database.is_sqlite:
        url = desk.database.engine.url.set(drivername="postgresql", query={})
        dump = [Path(find_programs(), "pg_dump"), url.render_as_string(hide_password=False)]
        found += subprocess.check_output(dump)
    return found.lower()


def test_every_table_is_accounted_for():
    parts = {part.table.__tablename__ for part in inventory.parts_of(Subject())}

    assert parts | {*inventory.IMPERSONAL, *inventory.BY_CONTENT} == set(Base.metadata.tables)


@pytest.mark.both_databases
def test_no_byte_of_them_is_left_and_the_counts_still_add_up(desk, smtp, imap, home):
    panel = Panel(desk)
    desk.job()
    bring(
        desk,
        CONNECTIONS.replace("Ada,Oakhollow", "Zorabel,Quixmere").replace("ada@example.com", EMAIL),
        job=2,
    )
    id = desk.add(1, cv(NAME, WORK, email=EMAIL), "zorabel_quixmere.txt")
    desk.on_job(edit_job, 2, {"published": True})
    with desk.database.write() as db:
        apply(
            db,
            2,
            Form(name=NAME, email=EMAIL, letter="I love marmalade."),
            "cv.txt",
            cv(NAME, "Sage.", email=EMAIL).encode(),
        )
    desk.work()
    desk.deep_review()
    desk.on_one(add_note, 1, f"Not as good as {NAME}.")
    desk.on_one(
        corrections.correct,
        id,
        NewVerdict(requirement="Excel", status="met", reason="Zorabel said so"),
    )
    with desk.database.write() as db:
        choices.identify(db, db.get(Application, id), choices.Identity(sex="Female"))
        drafting.summarise(db, db.get(Application, id).job, to=[db.get(drafting.User, 1)], by=ROBIN)
        questions.ask(db, [Proposal(application=id, questions=[Asked(text="Why?")])], by=ROBIN)
        round = db.scalar(select(Questionnaire))
        answering.record(db, round, 1, b"marmalade", Audio(1, "audio/webm"), consents=True)
        answering.finish(db, round, {1: "For the marmalade."})
    desk.work()
    panel.invite(id)
    panel.book()
    desk.on_one(
        scheduling.score, id, 1, Scorecard(vote=3, notes="Zorabel was fine."), by=panel.actor(1)
    )
    files = {"quixmere.txt": cv(NAME, WORK, email=EMAIL)}
    imap.deliver(
        letter("Hello", "More marmalade.", sender=f"{NAME} <{EMAIL}>"),
        letter(NAME, "See the file.", files=files),
    )
    Poller(desk.database, InThisProcess(), Chat(desk).context.stop).poll()
    while index_some(desk.database, InThisProcess()):
        pass
    for request in (
        "Show the top 5",
        "Put Zorabel on hold",
        f"Compare #1 and #{id}",
        "Find people who know marmalade",
    ):
        Chat(desk).say(request)
    before = desk.ask(lambda db: report(db, Scope(), to=ROBIN)).funnel
    with desk.database.write() as db:
        copy = zipfile.ZipFile(io.BytesIO(exporting.export(db, find_subject(db, EMAIL), by=ROBIN)))
    assert {"assessments.json", "mails.json", "seats.json", "prospects.json"} <= set(
        copy.namelist()
    )
    assert (
        "self_ids.json" not in copy.namelist() and sum("files/" in n for n in copy.namelist()) >= 4
    )
    assert all(trace in everything(desk, home) for trace in TRACES)

    done = erase(desk, EMAIL.upper())
    panel.work()
    desk.work()

    left = everything(desk, home)
    assert [trace for trace in TRACES if trace in left or trace.hex().encode() in left] == []
    assert (len(done.applications), len(done.prospects)) == (2, 1)
    assert desk.ask(lambda db: report(db, Scope(), to=ROBIN)).funnel == before
    assert desk.show(1).notes[0].text == "Not as good as [erased]."
    assert "erased" in bring(desk, f"Name,Email\n{NAME},{EMAIL}\n").refused[0].error
    with pytest.raises(NotFoundError, match="was erased"):
        desk.show(id)


def test_a_shared_address_is_refused_and_a_legal_hold_blocks(lite):
    lite.screened(
        cv(person(0), email=EMAIL), cv(person(11), "Sage.", email=EMAIL, employer="Birch")
    )
    with pytest.raises(UserError, match="Give an application's id: 1, 2"):
        erase(lite, EMAIL)
    lite.on_one(retention.set_hold, 1, "A claim is open")
    with pytest.raises(UserError, match="legal hold: A claim is open"):
        erase(lite, "1")

    erase(lite, "#2")

    assert [(row.name, row.email) for row in lite.list() if row.name] == [(person(0), EMAIL)]


def test_retention_goes_by_outcome_consent_and_holds(lite):
    lite.screened(*(cv(person(n), employer=f"Firm {n}") for n in range(5)))
    with lite.database.write() as db:
        preferences.store(db, "retention", retention.Retention(rejected=30, pool=365), by=ROBIN)
        set_time(db, now(db) - timedelta(days=31))
        move(
            db, [db.get(Application, id) for id in (1, 2, 3)], to="rejected", reason="No", by=ROBIN
        )
        move(db, [db.get(Application, 4)], to="withdrawn", by=ROBIN)
        choices.choose_pool(db, db.get(Application, 2), True)
        retention.set_hold(db, db.get(Application, 3), "A claim", by=ROBIN)

    assert list(lite.ask(retention.due).candidates.values()) == [[1]]
    assert not retention.purge_some(lite.database) and lite.ask(retention.due).total == 1
    assert retention.purge(lite.database, by=ROBIN) == 1
    assert [row.id for row in lite.list() if not row.name] == [1]
