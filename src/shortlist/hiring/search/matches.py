"""What is shown of each person on a page of results."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.blind import Veil
from shortlist.hiring.pipeline.queries import rows
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.search.model import Applied, Cause, Match
from shortlist.hiring.search.pool import managed
from shortlist.hiring.search.quoting import Passage, best_passage
from shortlist.hiring.search.tables import SearchEntry
from shortlist.hiring.search.wanted import Wanted, WantedSkill
from shortlist.profiles.model import Level
from shortlist.profiles.profile import HIGHEST_FIRST


class Hit(NamedTuple):
    id: int
    candidate: int
    blind: bool
    entry: int
    relevance: float | None
    matched_by: Cause
    years: float | None
    level: Level | None


def describe(
    db: Session, hits: list[Hit], wanted: Wanted | None, skills: list[WantedSkill], to: Actor
) -> list[Match]:
    people = Application.candidate_id.in_([hit.candidate for hit in hits])
    theirs = {row.id: row for row in sorted(rows(db, people, managed(to)), key=lambda r: -r.id)}
    titles = dict(db.execute(select(Job.id, Job.title)).all())
    stored = select(SearchEntry).where(SearchEntry.id.in_([hit.entry for hit in hits]))
    entries = {entry.id: entry for entry in db.scalars(stored.filter_by(failed=False))}
    found = []
    for hit in hits:
        id, candidate, blind = hit.id, hit.candidate, hit.blind
        row = theirs[id].masked() if blind else theirs[id]
        # A blind row has no candidate, so it is never listed under a name.
        linked = [row] if blind else [one for one in theirs.values() if one.candidate == candidate]
        passage = Passage()
        if entry := entries.get(hit.entry):
            cover = Veil(db, db.get_one(Application, id)).cover if blind else None
            about = None if hit.matched_by == "name" else wanted
            passage = best_passage(entry, about, skills, cover)
        found.append(
            Match(
                **row.model_dump(include={"id", "candidate", "name", "email", "file", "blind"}),
                who=row.who,
                relevance=hit.relevance,
                matched_by=hit.matched_by,
                passage=passage.text,
                highlights=list(passage.highlights),
                corrected=passage.corrected,
                years=hit.years,
                degree=next((degree for degree in HIGHEST_FIRST if degree == hit.level), None),
                applications=[
                    Applied(id=one.id, job=one.job, job_title=titles[one.job], stage=one.stage)
                    for one in linked
                ],
            )
        )
    return found
