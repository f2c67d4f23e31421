"""Runs every command, which gives their JSON keys and a database with a little of everything."""

import json
import shlex
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import select
from typer.testing import CliRunner

from shortlist.cli import app
from shortlist.hiring.accounts.credentials import actor_of
from shortlist.hiring.accounts.queries import get_user
from shortlist.hiring.accounts.teams import set_team
from shortlist.hiring.careers.actions import Form, apply
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy import choices, retention
from shortlist.hiring.questions import answering
from shortlist.hiring.questions.tables import Questionnaire
from shortlist.hiring.reviews import corrections
from shortlist.hiring.reviews.model import NewVerdict
from shortlist.hiring.scheduling import actions as scheduling
from shortlist.hiring.scheduling.model import Round, Rounds, Scorecard
from shortlist.voice.recordings import Audio
from tests.hiring.desk import FAIR, POSTING, ROBIN, WEAK, cv, person
from tests.hiring.imports.test_imports import CONNECTIONS
from tests.hiring.sync.paired import Paired
from tests.letters import letter
from tests.released.surface import COMMANDS, paths
from tests.seeker.people import PROFILE, SAFETY

CALENDAR = (
    "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nDTSTART:20270104T090000Z\nDTEND:20270104T100000Z\n"
    "END:VEVENT\nEND:VCALENDAR\n"
)
FILES = {
    "posting.md": f"# {POSTING}",
    "cvs/0.txt": cv(person(0), employer="Alder"),
    "cvs/1.txt": cv(person(1), "Ran the payroll in Excel.", employer="Birch"),
    "cvs/2.txt": cv(person(2), WEAK, employer="Cedar"),
    "cvs/3.txt": cv(person(2), f"{FAIR} Basic Excel.", employer="Cedar", email="c.o@example.com"),
    "cvs/empty.txt": "",
    "letter.txt": "I would like to work on your payroll.",
    "people.csv": f"Name,Email,Skills\n{person(4)},elif@example.com,Sage\n,not an address,\n",
    "Connections.csv": CONNECTIONS.replace("Ada,Oak", "Joao,Oak").replace("ada", "joao"),
    "ida.ics": CALENDAR,
    "profile.md": PROFILE,
    "advert.md": SAFETY,
    "draft.md": PROFILE.replace("eleven", "90"),
}


class Tour:
    def __init__(self):
        self.keys = defaultdict(set)
        for name, text in FILES.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text)

    def __call__(self, *lines, code=0, typed=None):
        for line in lines:
            result = CliRunner().invoke(
                app, [*shlex.split(line), "--json"], input=typed, catch_exceptions=False
            )
            assert result.exit_code == code, f"{line}: {result.output}"
            name = max((name for name in COMMANDS if f"{line} ".startswith(f"{name} ")), key=len)
            said = json.loads(result.stdout.splitlines()[-1] if typed else result.stdout)
            self.keys[name] |= set(paths(said))
        return said

    def files(self):
        self("parse cvs", "rubric posting.md", "screen posting.md cvs", "cache clear")
        self("audit posting.md cvs/0.txt")

    def intake(self, desk):
        self(
            "user add ida@example.com --role hiring_manager --name Ida --timezone UTC",
            "user calendar ida@example.com --calendar ida.ics",
            "user reset ida@example.com",
            "user list",
            "job add posting.md --draft --location Leeds --pay-min 30000 --currency GBP",
            "job open 1",
            "job edit 1 --publish",
            "job rubric 1",
            "job mail 1 --team 'the finance team' --synced",
            "job list",
            "add 1 cvs",
            "add 1 cvs/0.txt",
            "attach 1 letter.txt --letter",
            "import 1 people.csv",
            "import 1 people.csv",
            "import 1 Connections.csv --colleague Ida",
            "watch 1 cvs",
            "watch 1 --stop",
            "process 1",
        )
        with desk.database.write() as db:
            form = Form(name=person(5), email="femi@example.com")
            apply(db, 1, form, "cv.txt", cv(person(5), email=form.email, employer="Fir").encode())
            choices.identify(db, db.get(Application, 7), choices.Identity(sex="Female"))
        self("work --until-idle", "attention", "retry --all", "duplicates", "merge 3 4")

    def review(self, desk):
        desk.on_job(set_team, 1, [1])
        desk.article("<p>Ask about the month's end.</p>")
        verdict = NewVerdict(requirement="Excel", status="met", reason="Seen in a test")
        desk.on_one(corrections.correct, 6, verdict)
        desk.on_one(retention.set_hold, 6, "A claim is open")
        self("note 1 'Rang her.'", "hold 6", "release 6", "questions list 1", "questions ask 2")
        with desk.database.write() as db:
            round = db.scalar(select(Questionnaire))
            answering.record(db, round, 1, b"sound", Audio(1, "audio/webm"), consents=True)
            answering.finish(db, round, {1: "Yes, I ran the payroll in Sage for three years."})
        desk.work()
        self("questions answers 2", "review 1", "search payroll", "source 1")
        self("ask 'Show the top 3'", "ask 'Put #6 on hold' --yes")

    def mail(self, imap):
        files = {"cv.txt": cv(person(6), employer="Gorse")}
        imap.deliver(letter(sender=f"{person(6)} <greta@example.com>", files=files), letter())
        self(
            "work --until-idle",
            "inbox list",
            "inbox show 1",
            "inbox apply 1 1",
            "inbox join 2 1",
            "inbox reply 2 --text Thanks.",
            "inbox done 2",
            "template list",
            "template show offer",
            "template set passed --tone formal --subject 'Good news'",
            "template reset offer --tone formal",
        )
        [first, second] = self("outbox write 1 2 --subject Hi --text Hello.")["messages"]
        self(f"outbox edit {first['id']} --text Hi.", f"outbox show {first['id']}")
        self(f"outbox sent {first['id']}", f"outbox discard {second['id']}")
        self("outbox summary 1")
        self("outbox draft 6 --kind on_hold", "outbox approve --all", "outbox list")

    def decisions(self, desk, ats):
        self("slots ida@example.com --from 2027-01-04 --to 2027-01-04", "advance 1 2")
        desk.on_job(scheduling.set_rounds, 1, Rounds(rounds=[Round(panel=[1])]))
        self("invite 2", "withdraw 7", "undo 7", "reject 3 --reason 'No Sage'", "sent 3")
        start = datetime.now(UTC).replace(minute=0, second=0, microsecond=0) + timedelta(days=3)
        booked = desk.on_one(scheduling.book_by_hand, 1, start, [1]).id
        ida = desk.ask(lambda db: actor_of(db, get_user(db, 1)))
        desk.on_one(scheduling.score, 1, booked, Scorecard(vote=4, ratings={"Sage": 3}), by=ida)
        Paired(desk, ats).pair()
        with desk.database.write() as db:
            integrations.save(db, "tavily", {"key": "a secret"}, by=ROBIN)
        self("sync --dry-run", "sync", "continue 1 --yes", "advance 1 --to offer")
        self("export 1 people.xlsx", "disclose 7 femi.zip", "erase femi@example.com --yes")
        self("status", "list 1", "show 1", "report --pdf report.pdf --csv report.csv")
        self("job close 1", "work --until-idle", "doctor", "backup all.backup")

    def seeking(self):
        self("seek init profile.md", "seek confirm --yes", "seek apply advert.md")
        self("seek check draft.md", code=1)
        self("seek learn log 'Built a sales dashboard in Tableau' --under projects")
        asked = self("seek learn challenge n1")["challenges"]
        self("seek learn certify n1", typed="I did that on my own data at home.\n" * len(asked))
        self(
            "seek learn register n1 --evidence 'A course'",
            "seek learn merge n1",
            "seek learn list",
            "seek research 'Birch Retail' 'Two rounds' --source 'A friend'",
            "seek refresh --all",
            "seek update birch --status applied --note Sent.",
            "seek debrief birch --round screen --asked 'Why us?'",
            "seek status",
        )
