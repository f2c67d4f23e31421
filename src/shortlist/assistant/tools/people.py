"""Reading about candidates."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field
from sqlalchemy.orm import Session

from shortlist.assistant.results import Item, Result, people, ref
from shortlist.assistant.tools.choosing import OfJob, OnePerson, Who, chosen, job_meant
from shortlist.assistant.tools.overview import standing
from shortlist.assistant.tools.tool import Arguments, Context, Id, Tool
from shortlist.errors import UserError
from shortlist.hiring.deep_review import from_verdicts
from shortlist.hiring.knowledge.library import Library
from shortlist.hiring.pipeline.dossier import AssessmentView, latest_assessment
from shortlist.hiring.pipeline.listing import entries
from shortlist.hiring.pipeline.queries import get_application, get_applications
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reviews import compare as comparing
from shortlist.hiring.reviews.queries import review
from shortlist.hiring.search import queries as searching
from shortlist.hiring.search.indexing import catch_up
from shortlist.hiring.search.model import Narrowing, Results, Search
from shortlist.matching.model import Part, Verdict
from shortlist.wording import SELDOM_WRITTEN, excerpt, status_words

MOST_NOTES, MOST_REASONS = 10, 6
NOTICEABLE = 0.05  # Points.


def _quotes(part: Part) -> list[str]:
    """With `not_stated`, a quote is only related work."""
    return [] if isinstance(part, Verdict) and part.status == "not_stated" else part.quotes[:1]


def candidate(context: Context, asked: OnePerson) -> Result:
    """One application: its stage, score, verdicts with quotes, and the team's notes."""
    id = asked.application
    with context.database.read() as db:
        application = get_application(db, id, to=context.actor)
        found = review(db, application, to=context.actor)
        [row] = entries(db, application.job, [id])
    row.rank = found.rank
    items = [standing(row)]
    if assessment := found.assessment:
        for wanted, verdict in zip(assessment.requirements, assessment.verdicts, strict=True):
            kind = "must-have" if wanted.must else "nice-to-have"
            status = status_words(verdict.status, by_model=verdict.model)
            text = f"{wanted.label} ({kind}): {status}"
            if wanted.assumed and verdict.status == "not_stated":
                text += f". {SELDOM_WRITTEN}"
            elif verdict.unsure:
                text += " (unsure)"
            data = verdict.model_dump(include={"requirement", "status", "points", "possible"})
            items.append(Item(text=text, application=id, quotes=_quotes(verdict), data=data))
    items += [
        Item(
            text=f"Note by {note.actor} on {note.at:%Y-%m-%d}",
            application=id,
            quotes=[excerpt(note.text, 2000)],
        )
        for note in found.notes[-MOST_NOTES:]
    ]
    return Result(text=f"{ref(id)} applied for {found.job_title}.", items=items)


def compare(context: Context, asked: Who) -> Result:
    """Two to five candidates for one job, requirement by requirement."""
    with context.database.read() as db:
        found = _comparison(db, context, chosen(db, context, asked))
    items, alike = list(map(standing, found.applications)), []
    for line in found.lines:
        said = [
            status_words(one.status, by_model=one.model) if one else "not scored"
            for one in line.verdicts
        ]
        if len(set(said)) == 1:
            alike.append(f"{line.requirement.label} ({said[0]})")
        else:
            each = (f"{ref(r.id)} {s}" for r, s in zip(found.applications, said, strict=True))
            items.append(Item(text=f"{line.requirement.label}: {'; '.join(each)}"))
    items += [Item(text=f"Alike on: {'; '.join(alike)}")] * bool(alike)
    ids = "&".join(f"id={row.id}" for row in found.applications)
    url = f"/jobs/{found.applications[0].job}/compare?{ids}"
    items.append(Item(text="Their quotes, side by side", url=url))
    return Result(text=f"Comparing {people(len(found.applications))}.", items=items)


def _comparison(db: Session, context: Context, some: list[Application]) -> comparing.Comparison:
    if not comparing.FEWEST <= len(some) <= comparing.MOST:
        raise UserError(f"Name {comparing.FEWEST} to {comparing.MOST} candidates to compare.")
    return comparing.compare(db, some[0].job, [one.id for one in some], to=context.actor)


class Pair(Arguments):
    applications: Annotated[list[Id], Field(min_length=2, max_length=2)]


def explain_order(context: Context, asked: Pair) -> Result:
    """Why one candidate is ranked above another: the points that differ, with quotes."""
    with context.database.read() as db:
        both = get_applications(db, asked.applications, to=context.actor)
        for one in both:
            _scored(db, one)
        found = _comparison(db, context, sorted(both, key=lambda one: -(one.score or 0)))
    high, low = found.applications
    parts: list[tuple[str, Sequence[Part | None]]]
    parts = [(line.requirement.label, line.verdicts) for line in found.lines]
    parts.append(("Relevant roles", found.relevant_roles))
    gaps = [
        (first.points - second.points, about, first, second)
        for about, (first, second) in parts
        if first and second and abs(first.points - second.points) >= NOTICEABLE
    ]
    gaps.sort(key=lambda gap: -abs(gap[0]))
    items = []
    for gap, about, *pair in gaps[:MOST_REASONS]:
        id, (better, worse) = (high.id, pair) if gap > 0 else (low.id, pair[::-1])
        why = "stronger evidence"
        if isinstance(better, Verdict) and isinstance(worse, Verdict):
            said = [status_words(one.status, by_model=one.model) for one in (better, worse)]
            why = " against ".join(said) if better.status != worse.status else why
        text = f"{about}: {abs(gap):.1f} points more for {ref(id)} ({why})"
        items.append(Item(text=text, application=id, quotes=_quotes(better)))
    if rest := gaps[MOST_REASONS:]:
        items.append(Item(text=f"The rest: {sum(gap[0] for gap in rest):+.1f} for {ref(high.id)}"))
    place = "level with" if high.score == low.score else "above"
    text = f"{ref(high.id)} ({high.score:.1f}) is {place} {ref(low.id)} ({low.score:.1f})."
    if high.waiting_for or low.waiting_for:
        text += " A new score is on its way, so ask again shortly."
    return Result(text=text, items=items)


def _scored(db: Session, application: Application) -> AssessmentView:
    if assessment := latest_assessment(db, application):
        return assessment
    raise UserError(f"{ref(application.id)} has not been screened yet.")


def interview_questions(context: Context, asked: Who) -> Result:
    """Questions on a candidate's own work, on what is unproven, and from the interview guides."""
    with context.database.read() as db:
        if not 0 < len(some := chosen(db, context, asked)) <= comparing.MOST:
            raise UserError(f"Name 1 to {comparing.MOST} candidates.")
        known = {one.id: (_scored(db, one), Library.for_job(db, one.job_id)) for one in some}
    items = []
    for id, (assessment, library) in known.items():
        for claim in from_verdicts.questions(from_verdicts.judged_items(assessment, library)):
            whose, cited = f"{ref(id)} · " * (len(some) > 1), claim.citation
            source = f" ({cited.title}, version {cited.version})" if cited else ""
            text = f"{whose}{claim.requirement}: {claim.text}{source}"
            url = cited.url if cited else None
            items.append(Item(text=text, application=id, quotes=claim.quotes, url=url))
    whom = " and ".join(map(ref, known))
    text = f"Questions for {whom}." if items else "The rubric has no skill to ask about."
    return Result(text=text, items=items)


def search_people(context: Context, asked: Search) -> Result:
    """Finds people across all jobs by their CVs, with filters for years, degree and skills."""
    if context.is_local:
        catch_up(context.database)
    with context.database.read() as db:
        return _found(searching.search(db, asked, to=context.actor), f"“{asked.q}”" * bool(asked.q))


def past_applicants(context: Context, asked: OfJob) -> Result:
    """People who applied for other jobs, and may suit this one."""
    if context.is_local:
        catch_up(context.database)
    with context.database.read() as db:
        job = job_meant(db, context, asked.job)
        if job.blind:
            raise UserError("This job is reviewed blind. Use its Past applicants tab.")
        return _found(searching.suggest(db, job, Narrowing(limit=10), to=context.actor), job.title)


def _found(results: Results, wanted: str) -> Result:
    items = []
    for one in results.candidates:
        where = "; ".join(f"{a.job_title}, {a.stage}" for a in one.applications)
        near = ", by meaning alone" * (one.matched_by == "meaning")
        quotes = [one.passage] if one.passage else []
        items.append(Item(text=f"{ref(one.id)} ({where}){near}", application=one.id, quotes=quotes))
    text = f"Found {people(results.total) if results.total else 'nobody'} for {wanted or 'that'}."
    text += f" These are the first {len(items)}." * (results.total > len(items) > 0)
    return Result(text=" ".join([text, *results.remarks()]), items=items)


TOOLS = [
    Tool.of(candidate, "see"),
    Tool.of(compare),
    Tool.of(explain_order),
    Tool.of(interview_questions, "see"),
    Tool.of(search_people),
    Tool.of(past_applicants),
]
