"""Changing what a job asks for, and saying what that does to its ranking."""

import re
from typing import Literal

from pydantic import Field
from sqlalchemy.orm import Session

from shortlist.assistant.results import Change, Item, Result, people, ref
from shortlist.assistant.tools.choosing import OfJob, job_meant
from shortlist.assistant.tools.overview import weights_in_words
from shortlist.assistant.tools.requirement_names import new_wording, requirement_meant
from shortlist.assistant.tools.tool import Arguments, Context, Tool
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.checking import checked
from shortlist.hiring.jobs import actions
from shortlist.hiring.jobs.preview import Preview, preview
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.jobs.rubric_edit import Asked, Condition, RubricEdit, Text
from shortlist.hiring.jobs.tables import Job
from shortlist.postings.accepted import wording_changes
from shortlist.postings.model import Dimension, Rubric, Weights
from shortlist.postings.years import years_asked
from shortlist.wording import DIMENSIONS

MOST_SHIFTS = 15
_WAYS = {"enters": "entered the shortlist", "leaves": "left it", "rises": "rose", "falls": "fell"}


class Refinement(Arguments):
    requirement: Text = Field(description="Words of an existing one, or the text of a new one.")
    need: Literal["must", "nice", "removed"] | None = None
    years: int | None = Field(default=None, ge=1, le=40, description="A new number for it.")


class Refinements(OfJob):
    changes: list[Refinement] = Field(min_length=1, max_length=20)


def change_requirements(context: Context, asked: Refinements) -> Result:
    """Adds or removes requirements, or changes their years or whether they are must-haves."""
    job, rubric = _current(context, asked.job)
    rows = _rows(rubric)
    for change in asked.changes:
        row = requirement_meant(rows, change.requirement)
        if row is None and change.need in ("must", "nice"):
            rows.append(Asked(text=new_wording(change.requirement), must=change.need == "must"))
        elif row is None:
            raise UserError(f"{job.title} has no requirement like “{change.requirement}”.")
        elif change.need == "removed":
            rows.remove(row)
        else:
            row.must = row.must if change.need is None else change.need == "must"
            if change.years:
                row.text = _with_years(row.text, change.years)
    return _proposed(context, job, rubric, checked(RubricEdit, {"requirements": rows}))


def _with_years(text: str, years: int) -> str:
    changed = re.sub(
        r"(?i)\b(?:\d+ ?(?:-|–|to) ?)?\w+(?=\+? ?(?:years?|yrs?)\b)", str(years), text, count=1
    )
    if (years_asked(changed) or [0])[0] != years:
        raise UserError(f"I cannot put {years} years into “{text}”. Reword it in the rubric.")
    return changed


class Reweighting(Arguments):
    dimension: Dimension
    value: float = Field(allow_inf_nan=False)
    how: Literal["to", "by", "times"] = Field(default="to", description="Set, add or multiply.")


class Reweightings(OfJob):
    changes: list[Reweighting] = Field(min_length=1, max_length=4)


def change_weights(context: Context, asked: Reweightings) -> Result:
    """Changes the weights of a job's score. Only their proportions matter."""
    job, rubric = _current(context, asked.job)
    weights = rubric.weights.model_dump()
    for change in asked.changes:
        old, value = weights[change.dimension], change.value
        weights[change.dimension] = {"to": value, "by": old + value, "times": old * value}[
            change.how
        ]
    edit = RubricEdit(requirements=_rows(rubric), weights=checked(Weights, weights))
    return _proposed(context, job, rubric, edit)


class Edit(OfJob, RubricEdit):
    pass


def edit_rubric(context: Context, asked: Edit) -> Result:
    """Replaces all of a job's requirements. Use it to reword one."""
    job, rubric = _current(context, asked.job)
    edit = RubricEdit.model_validate(asked.model_dump(exclude={"job"}))
    if edit.conditions:  # To repeat a condition is not to put it on the form.
        unasked = {item.text for item in rubric.eligibility if not item.question}
        edit.conditions = [
            Condition(text=one, question=None) if isinstance(one, str) and one in unasked else one
            for one in edit.conditions
        ]
    return _proposed(context, job, rubric, edit)


def _current(context: Context, id: int | None) -> tuple[Job, Rubric]:
    with context.database.read() as db:
        return (job := job_meant(db, context, id)), get_rubric(db, job)


def _rows(rubric: Rubric) -> list[Asked]:
    return [
        Asked(id=one.id, text=one.text, must=one.must, dimension=one.dimension)
        for one in rubric.requirements
    ]


def _proposed(context: Context, job: Job, old: Rubric, edit: RubricEdit) -> Result:
    edit.version = edit.version or job.rubric_version
    if not (differences := _differences(old, edit.applied_to(old, job.rubric_version))):
        return Result(text=f"The rubric of {job.title} is already so. Nothing needs to change.")
    found = preview(context.database, context.engine(), job.id, edit, by=context.actor)
    number = found.tried + found.left_out
    return Change(
        text=f"Change the rubric of {job.title}, and score {people(number)} again.",
        items=[Item(text=text) for text in differences],
        job=job.id,
        people=number,
        terms={"edit": edit.model_dump(), "outcome": _outcome(found).model_dump()},
        queues_work=True,
    )


def _differences(old: Rubric, new: Rubric) -> list[str]:
    before, said = {one.id: one for one in old.requirements}, []
    for one in new.requirements:
        was, kind = before.pop(one.id, None), "must-have" if one.must else "nice-to-have"
        if was is None:
            said.append(f"Add “{one.text}” as a {kind}")
        else:
            if was.text != one.text:
                said.append(f"Reword “{was.text}” as “{one.text}”")
            if was.must != one.must:
                said.append(f"Make “{one.text}” a {kind}")
            if was.dimension != one.dimension:
                said.append(f"Count “{one.text}” under {DIMENSIONS[one.dimension].lower()}")
        if changes := wording_changes(was.accepted if was else [], one.accepted):
            said.append(f"“{one.text}” {changes}")
        if one.assumed and not (was and was.assumed):
            said.append(f"Give no points for “{one.text}”, which is seldom written in a CV")
        elif was and was.assumed and not one.assumed:
            said.append(f"Give points for “{one.text}”")
    said += [f"Remove “{one.text}”" for one in before.values()]
    if old.weights != new.weights:
        said.append(f"Weights: {weights_in_words(new.weights)}. Only their proportions matter")
    return said + _condition_differences(old, new)


def _condition_differences(old: Rubric, new: Rubric) -> list[str]:
    before, after = ({item.text: item.question for item in one.eligibility} for one in (old, new))
    said = []
    if list(before) != list(after):
        said.append(f"Conditions: {'; '.join(after) or 'none'}")
    for text, question in after.items():
        if question and question != before.get(text):
            said.append(f"Ask on the application form: {question}")
    for text, question in before.items():
        if question and not after.get(text):
            said.append(f"Stop asking on the application form: {question}")
    return said


def _outcome(found: Preview) -> Result:
    moves = ", ".join(f"{n:,} {_WAYS[way]}" for way, n in found.counts.items() if n)
    text = f"The rubric is saved. {moves or 'No rank changed'}."
    text += f" The advice changed for {people(found.new_advice)}." * bool(found.new_advice)
    text += f" Corrected verdicts that stop counting: {found.lapsing:,}." * bool(found.lapsing)
    text += f" This leaves out the lowest {found.left_out:,}." * bool(found.left_out)
    items = []
    for shift in found.shifts[:MOST_SHIFTS]:
        row, way = (
            shift.application,
            _WAYS.get(shift.way, "stayed").replace("t it", "t the shortlist"),
        )
        rank = f"rank {row.rank}" + f" to {shift.rank}" * (row.rank != shift.rank)
        advice = f", advice {row.advice} to {shift.advice}" * (row.advice != shift.advice)
        why = "; ".join(shift.why[:3]) or "Scored with today's date and engine"
        said = f"{ref(row.id)} {way}: {rank}, score {row.score:.1f} to {shift.score:.1f}{advice}"
        items.append(Item(text=f"{said}. {why}.", application=row.id, data={"way": shift.way}))
    return Result(text=text, items=items)


def _save(db: Session, by: Actor, change: Change) -> Result:
    job, edit = get_job(db, change.job or 0, to=by), RubricEdit.model_validate(change.terms["edit"])
    if edit.version != job.rubric_version:
        raise UserError("The rubric has been changed since this was proposed. Ask again.")
    actions.edit_rubric(db, job, edit.applied_to(get_rubric(db, job), job.rubric_version), by=by)
    return Result.model_validate(change.terms["outcome"])


TOOLS = [Tool.of(tool, apply=_save) for tool in (change_requirements, change_weights, edit_rubric)]
