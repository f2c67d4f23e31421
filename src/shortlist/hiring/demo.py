"""Fills an empty database with the bundled examples."""

from dataclasses import replace
from datetime import date
from importlib.resources import files
from pathlib import Path

from sqlalchemy import select

from shortlist.documents.files import find_files
from shortlist.hiring.accounts import actions, credentials, teams
from shortlist.hiring.accounts.model import About, NewUser
from shortlist.hiring.accounts.queries import find_user
from shortlist.hiring.accounts.tables import Organisation
from shortlist.hiring.actors import Actor
from shortlist.hiring.demo_history import add_history
from shortlist.hiring.jobs.actions import add_job
from shortlist.hiring.jobs.condition_questions import as_question
from shortlist.hiring.jobs.queries import all_jobs, get_rubric
from shortlist.hiring.knowledge import actions as knowledge
from shortlist.hiring.knowledge.content import read_upload
from shortlist.hiring.knowledge.model import Draft
from shortlist.hiring.pipeline.worker import work_through
from shortlist.hiring.scheduling.actions import set_rounds
from shortlist.hiring.scheduling.model import Round, Rounds
from shortlist.hiring.uploads.actions import add_files
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.screening import runs
from shortlist.store.database import Database
from shortlist.workers import Progress, Workers

EXAMPLES = Path(str(files("shortlist")), "examples")
DEMO = Actor("Dana Demo")
ADMIN = NewUser(email="dana.demo@example.com", role="admin", name=DEMO.name)
OTHERS = (
    NewUser(email="morgan.sample@example.com", role="hiring_manager", name="Morgan Sample"),
    NewUser(email="ira.example@example.com", role="interviewer", name="Ira Example"),
)


def prepare_demo(database: Database, engine: Workers, progress: Progress | None) -> str:
    """Returns the secret of a sign-in link. What an earlier visitor did is kept."""
    with database.read() as db:
        is_filled = db.scalar(select(Organisation)) is not None
    if not is_filled:
        _add_jobs(database, engine)
        _add_cvs(database, engine)
        articles = list(map(_article, ("guide", "policy")))
        with database.write() as db:
            for article in articles:
                knowledge.save(db, None, article, by=DEMO)
            about = About(name="Example Works", contact_email="jobs@example.com")
            actions.describe_organisation(db, about, by=DEMO)
    work_through(database, engine, progress)
    with database.write() as db:
        return credentials.issue(db, "demo", find_user(db, ADMIN.email))


def _article(kind: str) -> knowledge.Prepared:
    file = EXAMPLES / "knowledge" / f"{kind}.md"
    title, html = read_upload(file.read_bytes(), file.name)
    return knowledge.prepare(Draft.model_validate({"kind": kind, "title": title, "html": html}))


def _add_jobs(database: Database, engine: Workers) -> None:
    rubrics = [runs.read_rubric(file) for file in sorted((EXAMPLES / "postings").iterdir())]
    with database.write() as db:
        if all_jobs(db):
            return
        admin, manager, other = (actions.invite(db, new, by=DEMO)[0] for new in (ADMIN, *OTHERS))
        for rubric in rubrics:
            title = rubric.title or ""
            title = title.title() if title.isupper() else title
            for condition in [item for item in rubric.eligibility if item.kind != "pay"][:2]:
                condition.question = as_question(condition.text)
            job = add_job(db, rubric, {"title": title, "published": True}, by=DEMO)
            teams.set_team(db, job, [admin.id, manager.id], by=DEMO)
            round = Round(
                name="First interview", minutes=45, panel=[manager.id], pool=[admin.id, other.id]
            )
            set_rounds(db, job, Rounds(rounds=[round]), by=DEMO)
    add_history(database, engine, [admin.id, manager.id, other.id], by=DEMO)


def _add_cvs(database: Database, engine: Workers) -> None:
    """Each example person applies for the job that suits them best."""
    cvs = find_files([EXAMPLES / "cvs"])
    with database.read() as db:
        rubrics = {job.id: get_rubric(db, job) for job in all_jobs(db) if job.state == "open"}
    best: dict[str, tuple[float, int]] = {}
    for id, rubric in rubrics.items():
        judge = Judge(rubric, load_vocabulary(), date.today())
        for one in runs.screen(engine, judge, cvs, None, use_cache=True).candidates:
            best[one.file] = max(best.get(one.file, (0, id)), (one.score, id))
    for id in rubrics:
        own = [replace(cv, name=cv.path.name) for cv in cvs if best.get(cv.name, (0, 1))[1] == id]
        add_files(database, id, own, by=DEMO)
