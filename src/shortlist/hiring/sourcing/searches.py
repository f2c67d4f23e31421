"""The searches that follow from a job, from narrow to wide, and each source's answer to one."""

import re
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.connectors.tavily import Result, Tavily
from shortlist.errors import UserError
from shortlist.hiring import preferences
from shortlist.hiring.actors import agent
from shortlist.hiring.events import Event, add_event
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail.checks import bad_address
from shortlist.hiring.search.model import Narrowing
from shortlist.hiring.search.queries import suggest
from shortlist.hiring.sourcing.model import Limits
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.matching.terms import TermMaker
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.model import Rubric
from shortlist.profiles.words import TITLES
from shortlist.store.database import Database, now
from shortlist.text.words import keys, letter_words

SOURCING_AGENT = agent("sourcing")
MOST_FOUND = 20  # By one source, at one attempt.
_SENIORITY = re.compile(
    r"(?i)\b(?:senior|sr|junior|jr|lead|principal|staff|graduate|trainee)\b\.? ?"
)
_NAME = re.compile(
    r"(?:[A-ZÀ-Þ][\w'’.-]* )(?:(?:van|de|der|von|al|[A-ZÀ-Þ][\w'’.-]*) ){0,2}[A-ZÀ-Þ][\w'’-]+"
)
_ADVERT = re.compile(r"(?i)\b(?:we(?: are|'re) hiring|apply (?:now|today)|ideal candidate)\b")
_NO_PERSON = re.compile(r"(?i)\b(?:jobs?|vacanc\w+|salary|templates?|examples|samples?|hiring)\b")


@dataclass(frozen=True)
class Query:
    title: str
    skills: list[str]
    location: str | None

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.title, *self.skills, self.location]))


def queries_for(job: Job, rubric: Rubric) -> list[Query]:
    maker = TermMaker(load_vocabulary(), rubric.language)
    scored = [one for one in rubric.requirements if not one.assumed]
    musts = [one.text for one in scored if one.must and one.dimension == "skills"]
    terms = [placed.term for text in musts for placed in maker.find(text)[:1]]
    known = sorted((t for t in terms if t.proper or t.is_known), key=lambda term: not term.proper)
    skills = list(dict.fromkeys(term.text[:100] for term in known))
    title = re.split(r" [-–|] |[,(]", job.title)[0].strip()
    plain = _SENIORITY.sub("", title).strip() or title
    place = None if job.remote == "remote" else job.location
    return [
        Query(title, skills[:3], place),
        Query(plain, skills[:1], place),
        Query(plain, [], None),
    ]


def in_pool(db: Session, job: Job, query: Query) -> list[Prospect]:
    """Someone who is reviewed blind elsewhere stays unnamed, and so is left out."""
    found = suggest(db, job, Narrowing(skills=query.skills, limit=MOST_FOUND), to=SOURCING_AGENT)
    return [
        Prospect(source="pool", name=one.name, email=one.email, text="", past_id=one.id)
        for one in found.candidates
        if not one.blind
    ]


def in_connections(db: Session, job: Job, query: Query) -> list[Prospect]:
    """Those imported for other jobs. Only their title is known."""
    wanted = keys(query.title)
    least = len(wanted) if query.skills else (len(wanted) + 1) // 2
    others = select(Prospect.id, Prospect.headline).filter_by(source="linkedin", by_agent=False)
    rows = db.execute(others.where(Prospect.job_id != job.id).order_by(Prospect.id.desc()))
    shared = {id: len(wanted & keys((text or "").partition(" at ")[0])) for id, text in rows}
    best = sorted((id for id in shared if shared[id] >= max(least, 1)), key=lambda id: -shared[id])
    copied = "source", "name", "email", "url", "headline", "colleague", "text"
    found = (db.get_one(Prospect, id) for id in best[:MOST_FOUND])
    return [Prospect(**{name: getattr(one, name) for name in copied}) for one in found]


def search_web(database: Database, text: str, *, patient: bool = True) -> list[Result]:
    """It counts towards the day's limit before it is sent."""
    with database.write() as db:
        client = Tavily(integrations.access(db, "tavily"), patient=patient)
        limit = preferences.load(db, "sourcing", Limits).searches_a_day
        lately = Event.type == "web_searched", Event.at > now(db) - timedelta(days=1)
        query = select(func.count(Event.id)).where(Event.job_id.is_(None), *lately)
        if db.execute(query).scalar_one() >= limit:
            raise UserError(f"The limit of {limit:,} outside searches a day is reached.")
        add_event(db, "web_searched", SOURCING_AGENT, None, None)
    with integrations.running(database, "tavily"):
        return client.search(text)


def on_web(database: Database, query: Query) -> list[Prospect]:
    found = search_web(database, f"CV or personal website of a {query}")
    return [one for one in map(_person_on, found) if one]


def _person_on(page: Result) -> Prospect | None:
    """An advert for the job would match it best of all, so a page must be headed by a name."""
    parts = [part.strip() for part in re.split(r" [-–—|·] |[:,(]", page.title)]
    names = (p for p in parts if _NAME.fullmatch(p) and TITLES.isdisjoint(p.lower().split()))
    is_advert = _NO_PERSON.search(page.title) or _ADVERT.search(page.content)
    if is_advert or not (name := next(names, None)):
        return None
    own = letter_words(name.lower(), shortest=3)
    addresses = re.findall(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+", page.content)
    theirs = [a for a in addresses if any(word in a.lower() for word in own) and not bad_address(a)]
    return Prospect(
        source="web",
        name=name,
        email=None if page.is_on("github.com") else next(iter(theirs), None),
        url=page.url[:2000],
        headline=", ".join(part for part in parts if part and part != name)[:200] or None,
        text=f"{name}\n\n{page.content[:20_000]}",
    )
