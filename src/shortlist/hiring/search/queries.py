"""Finding people by their CVs, and suggesting past applicants for a job."""

from collections.abc import Set

import numpy as np
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.search import memory, pool
from shortlist.hiring.search.indexing import index_version
from shortlist.hiring.search.matches import Hit, describe
from shortlist.hiring.search.memory import UNKNOWN
from shortlist.hiring.search.model import Cause, Narrowing, Results, Search
from shortlist.hiring.search.pool import Members
from shortlist.hiring.search.view import View
from shortlist.hiring.search.wanted import Wanted, from_job, from_skill, from_text
from shortlist.profiles.model import LEVELS


def search(db: Session, asked: Search, *, to: Actor) -> Results:
    """One result a person, best first. With neither text nor filter it finds nobody."""
    members = pool.members(db, to)
    wanted = None if pool.is_email(asked.q) else from_text(asked.q)
    everyone = asked.narrows and not asked.q
    return _find(db, members, wanted, asked, to, named=pool.called(db, asked.q), everyone=everyone)


def suggest(db: Session, job: Job, asked: Narrowing, *, to: Actor) -> Results:
    """If the job is reviewed blind, so are they."""
    to.require("manage", job.id)
    members = pool.past_applicants(db, job, to)
    members["blind"] |= job.blind
    return _find(db, members, from_job(job.title, get_rubric(db, job)), asked, to)


def _find(
    db: Session,
    members: Members,
    wanted: Wanted | None,
    asked: Narrowing,
    to: Actor,
    *,
    named: Set[int] = frozenset(),
    everyone: bool = False,
) -> Results:
    skills = list(map(from_skill, asked.skills))
    view = View(memory.load(db, index_version()), members)
    results = _coverage(db, view, asked)
    results.must_name = wanted.names if wanted else []
    results.unknown_skills = [skill.text for skill in skills if not skill.is_known]

    relevance, found, by_words = view.rank(wanted, asked.semantic)
    by_name = np.isin(view.ids, list(named)) & ~view.blind
    found = (found | by_name | everyone) & view.showing(skills)
    years = view.column([block.years for block in view.blocks], np.nan)
    levels = view.column([block.levels for block in view.blocks], UNKNOWN)
    long_enough = (years.round(1) >= asked.years) | (not asked.years)
    high_enough = levels >= (LEVELS.index(asked.degree) if asked.degree else UNKNOWN)
    no_years, no_level = np.isnan(years), levels == UNKNOWN
    kept = found & long_enough & high_enough
    possible = found & (long_enough | no_years) & (high_enough | no_level)
    results.years_unknown = view.count_people(possible & ~long_enough, but=kept)
    results.degree_unknown = view.count_people(possible & ~high_enough, but=kept)

    # Whoever types "Ruby" or "cook" more likely means the work, so those so named come after.
    is_work = bool(wanted and wanted.keywords and all(one.skill for one in wanted.keywords))
    only_name = by_name & ~(by_words & is_work)
    order = np.lexsort((-view.ids, -relevance, only_name if is_work else ~only_name))
    people = view.one_each(order[kept[order]])
    hits = [
        Hit(
            id=int(view.ids[n]),
            candidate=int(members["candidate"][n]),
            blind=bool(view.blind[n]),
            entry=int(members["entry"][n]),
            relevance=round(float(relevance[n]), 1) if wanted and not only_name[n] else None,
            matched_by="name" if only_name[n] else _cause(wanted, by_words[n]),
            years=None if no_years[n] else round(float(years[n]), 1),
            level=None if no_level[n] else LEVELS[levels[n]],
        )
        for n in people[asked.offset : asked.offset + asked.limit]
    ]
    results.total, results.candidates = len(people), describe(db, hits, wanted, skills, to)
    return results


def _cause(wanted: Wanted | None, by_words: bool) -> Cause:
    return "filters" if wanted is None else "words" if by_words else "meaning"


def _coverage(db: Session, view: View, asked: Narrowing) -> Results:
    fresh = view.column([block.fresh for block in view.blocks], False)
    lacking = view.members[~fresh]
    queued = np.isin(lacking["id"], pool.in_the_queue(db) if len(lacking) else [])
    coming = int((~lacking["failed"] & ((lacking["cv"] > 0) | queued)).sum())
    return Results(
        limit=asked.limit,
        offset=asked.offset,
        searched=int(view.indexed.sum()),
        not_indexed=coming,
        unreadable=len(lacking) - coming,
    )
