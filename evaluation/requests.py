"""Puts each wording to the assistant, with no model and with every change approved.

python -m evaluation.requests [FILE...]
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from shortlist.assistant.supervisor import supervise
from shortlist.assistant.tools.tool import Context
from shortlist.assistant.turns import answer_turn, get_turn, start_turn, turn_view
from shortlist.hiring.accounts.actions import invite
from shortlist.hiring.accounts.model import NewUser
from shortlist.hiring.accounts.tables import Member
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.mail import queries as outbox
from shortlist.hiring.pipeline import flow, intake
from shortlist.store.database import Database
from shortlist.store.engines import sqlite_engine
from tests.hiring.desk import ROBIN, Desk, InThisProcess

WORDINGS = Path(__file__).with_name("wordings")
POSTING = """Backend Engineer

Requirements
- 4+ years of backend development
- Experience with PostgreSQL
- Docker

Nice to have
- Python
- Kubernetes
- A bachelor's degree in computer science
"""
WORK = {
    "Amara Oakhollow": "Built Python services on PostgreSQL, Docker and Kubernetes for a bank.",
    "Jun Marlowby": "Ran PostgreSQL and Docker on AWS for a ticket shop.",
    "Tomasz Fernbrook": "Tuned PostgreSQL, and led a team that used Kafka.",
    "Priya Wrenfield": "Packaged a Django site with Docker.",
    "Owen Thistledown": "Wrote reports for the sales team.",
    "Celeste Varnholt": "Wrote Terraform for a start-up.",
    "Edith Mapleford": "Maintained a Java billing system.",
}
IDS = {name.split()[0]: id for id, name in enumerate(WORK, 1)}
POLICY = """<h2>Visas</h2><p>We sponsor work permits for senior engineering roles only.</p>
<h2>Remote work</h2><p>Staff may work from home up to three days a week.</p>
<h2>Referrals</h2><p>An employee gets a bonus of £500 for a referral who passes probation.</p>
<h2>Feedback</h2><p>Every candidate hears from us within five working days of an interview.</p>"""
READS = {
    "status": {"status"},
    "top": {"ranked_list"},
    "find": {"search_people"},
    "compare": {"compare", "explain_order"},
    "why": {"explain_order"},
    "questions": {"interview_questions"},
    "knowledge": {"search_knowledge"},
    "outbox": {"outbox"},
    "inbox": {"inbox"},
}


def set_the_scene(desk):
    job = desk.job(POSTING, title="Backend Engineer", on_request=True)
    for number, (name, work) in enumerate(WORK.items()):
        if number == 5:
            desk.on_job(intake.process_new, job)
        role = f"Backend Developer, {name.split()[1][::-1].title()} Systems Ltd\nJan 2018 - Present"
        desk.add(
            job,
            f"{name}\n{name.split()[0]}@example.com\n\nExperience\n{role}\n- {work}\n",
            f"{name}.txt",
        )
    desk.work()
    desk.on_all(flow.hold, [IDS["Owen"]])
    desk.article(POLICY, "Hiring policy", "policy")
    with desk.database.write() as db:
        new = NewUser(email="morgan@example.com", role="hiring_manager")
        db.add(Member(job_id=job, user_id=invite(db, new, by=ROBIN)[0].id))


def facts(desk):
    rubric = desk.ask(lambda db: get_rubric(db, get_job(db, 1)))
    found = {("weight", name): weight for name, weight in rubric.weights}
    found |= {("need", r.text.lower()): "must" if r.must else "nice" for r in rubric.requirements}
    for row in desk.list():
        found |= {("stage", row.id): row.stage, ("hold", row.id): row.on_hold}
        found["started", row.id] = row.waiting_for != "request"
    for mail in desk.ask(lambda db: outbox.find(db, to=ROBIN)):
        # A draft and a held one alike wait for a person.
        found[mail.kind, mail.application_id or len(mail.mentions)] = mail.status == "queued"
    return found


def ask(database, request):
    context = Context(database, ROBIN, InThisProcess)
    with database.write() as db:
        id = start_turn(db, request, 1, by=ROBIN).id
    while True:
        supervise(context, id)
        with database.write() as db:
            view = turn_view(db, turn := get_turn(db, id, to=ROBIN), to=ROBIN)
            if not view.proposed:
                return view
            answer_turn(db, turn, view.proposed.id, True, by=ROBIN)


def is_right_change(case, changed):
    people = [IDS[name] for name in case.get("people", [])]
    match case["expect"]:
        case "process_new":
            return changed == {("started", 6): True, ("started", 7): True}
        case "process_passed":  # `continue` also holds those who did not pass.
            moved = {("stage", 1): "interview", ("stage", 2): "interview"}
            return changed in (moved, moved | {("hold", 3): True, ("hold", 4): True})
        case "hold":
            return changed == {("hold", id): True for id in people}
        case "hold_and_notify":
            drafts = {("on_hold", id): False for id in people}
            return changed == {("hold", id): True for id in people} | drafts
        case "summary":
            return changed == {("summary", case["count"]): True}
        case "draft":
            return changed == {(case["kind"], id): False for id in people}
        case "weight":
            return changed == {
                ("weight", n.replace(" ", "_")): w for n, w in case["weights"].items()
            }
        case "requirement":
            word, need = case["requirement"].lower(), case["need"]
            said = [(kind, word in str(text), new) for (kind, text), new in changed.items()]
            return said == [("need", True, need)]
    return False


def is_right_answer(case, view):
    if case["expect"] == "unsupported":
        return view.answer.startswith("I need a model for that")
    for step in view.steps:
        asked = step.arguments
        if step.tool in READS.get(case["expect"], ()) and step.state == "done":
            people = {IDS[name] for name in case.get("people", [])}
            size = case.get("count", asked.get("count"))
            return (set(asked.get("applications", [])), asked.get("count")) == (people, size)
    return case["expect"] == "no_change"


def outcomes(cases, folder):
    """Yields "right", "missed" or "wrong change" for each, with what was said."""
    with Database.open(sqlite_engine(folder / "scene.db")) as database:
        set_the_scene(desk := Desk(database))
        before = facts(desk)
    for case in cases:
        copy = shutil.copyfile(folder / "scene.db", folder / "copy.db")
        with Database.open(sqlite_engine(copy)) as database:
            view, after = ask(database, case["say"]), facts(Desk(database))
        new = {key: after.get(key, "removed") for key in before | after}
        changed = {key: value for key, value in new.items() if before.get(key) != value}
        if "weights" in case:
            changed |= changed and {
                key: value
                for name, value in case["weights"].items()
                if new[key := ("weight", name.replace(" ", "_"))] == value
            }
        if changed:
            yield "right" if is_right_change(case, changed) else "wrong change", view
        else:
            yield "right" if is_right_answer(case, view) else "missed", view


def main():
    failed = False
    for file in list(map(Path, sys.argv[1:])) or sorted(WORDINGS.glob("*.yaml")):
        cases = yaml.safe_load(file.read_text(encoding="utf-8"))
        with TemporaryDirectory() as folder:
            os.environ |= {"SHORTLIST_HOME": folder, "SHORTLIST_LLM": ""}
            found = list(outcomes(cases, Path(folder)))
        for case, (outcome, view) in zip(cases, found, strict=True):
            if outcome != "right":
                did = [(step.tool, step.arguments, step.state) for step in view.steps]
                print(f"  {outcome}: {case['say']} [{case['expect']}] {did or view.answer[:40]}")
        right, wrong = ([o for o, _ in found].count(kind) for kind in ("right", "wrong change"))
        print(f"{file.name}: {right} of {len(cases)} right, {wrong} wrong changes")
        failed |= bool(wrong) or right < 0.9 * len(cases)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
