"""The sourcing agent: it searches, widens the search if too few qualify, and says what it tried."""

from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from shortlist.errors import StoreError, UserError
from shortlist.hiring import preferences
from shortlist.hiring.events import add_event
from shortlist.hiring.feeds.tables import Feed
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.sourcing import prospects, searches
from shortlist.hiring.sourcing.model import Limits, Source, Terms, Tried
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.store.database import Database
from shortlist.workers import Workers

ENOUGH = 5


def source(database: Database, engine: Workers, feed: Feed) -> None:
    with database.read() as db:
        rubric = get_rubric(db, job := get_job(db, feed.job_id))
    tried, qualified = list[Tried](), set[int]()
    for attempt, query in enumerate(searches.queries_for(job, rubric), 1):
        found: list[tuple[Prospect, Tried]] = []
        for name in Terms.model_validate(feed.terms).sources:
            if any(one.source == name and one.error for one in tried):
                continue
            tried.append(step := Tried(attempt=attempt, source=name, query=_shown(query, name)))
            try:
                drafts = _search(database, job, query, name)
            except StoreError:
                raise
            except UserError as error:
                step.error, drafts = str(error), []
            for one in drafts:
                with database.read() as db:
                    cv = prospects.cv_of(db, one)
                prospects.score(one, cv, rubric.model_dump_json(), engine)
                one.by_agent, one.rubric_version = True, job.rubric_version
                found.append((one, step))
        with database.write() as db:
            is_full = _keep(db, job, found, qualified)
            state = {"tried": [one.model_dump() for one in tried]}
            db.execute(update(Feed).filter_by(id=feed.id).values(state=state))
        if is_full or len(qualified) >= ENOUGH:
            break
    errors = [one.error for one in tried if one.error]
    errors += ["The job has as many prospects as the limit allows. Dismiss some."] * is_full
    if errors:
        raise UserError(" ".join(errors))


def _shown(query: searches.Query, source: Source) -> str:
    if source == "pool":
        return "Like the rubric" + f", with {' and '.join(query.skills)}" * bool(query.skills)
    return str(query) if source == "web" else query.title


def _search(database: Database, job: Job, query: searches.Query, name: Source) -> list[Prospect]:
    if name == "web":
        return searches.on_web(database, query)
    with database.read() as db:
        return (searches.in_pool if name == "pool" else searches.in_connections)(db, job, query)


def _keep(db: Session, job: Job, found: list[tuple[Prospect, Tried]], qualified: set[int]) -> bool:
    """The best first. Returns whether the limit left any out."""
    kept = select(func.count(Prospect.id)).filter_by(job_id=job.id, by_agent=True, state="new")
    room = preferences.load(db, "sourcing", Limits).prospects_a_job - db.execute(kept).scalar_one()
    added = 0
    for draft, step in sorted(found, key=lambda pair: -(pair[0].score or 0)):
        if added >= room:
            break
        [(one, is_new)] = prospects.add(db, job.id, [draft])
        added, step.found = added + is_new, step.found + bool(one)
        if one and one.state != "dismissed" and _qualifies(one.assessment):
            qualified.add(one.id)
            step.qualified += 1
    add_event(db, "sourced", searches.SOURCING_AGENT, job.id, None, added=added)
    return added >= room


def _qualifies(assessment: dict[str, Any] | None) -> bool:
    """Unlike an applicant, a prospect is not asked about the rest, so half must be met."""
    if not assessment or assessment["advice"] == "unlikely":
        return False
    return bool(2 * assessment["must_haves_met"] >= assessment["must_haves"])
