"""Checking and editing a job's rubric, with a preview."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from fastapi import Response

from shortlist.hiring.checking import checked
from shortlist.hiring.jobs import actions
from shortlist.hiring.jobs.condition_questions import as_question
from shortlist.hiring.jobs.preview import preview
from shortlist.hiring.jobs.proposal import propose
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.jobs.rubric_edit import RubricEdit, without_doubts
from shortlist.hiring.pipeline.listing import stage_counts
from shortlist.hiring.providers.setup import model_name
from shortlist.matching.corrections import requirement_key
from shortlist.postings.model import Weights
from shortlist.web.access import allow, guarded_router
from shortlist.web.advert_view import Advert
from shortlist.web.visit import Id, Now, Visit

router = guarded_router(prefix="/jobs/{job_id}/rubric")


@router.get("")
@allow("manage")
def rubric_page(visit: Now, job_id: Id) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        rubric, has_applications = get_rubric(db, job), bool(stage_counts(db, job))
        context = {"has_applications": has_applications, "model": model_name(db)}
    shown = {"rubric": rubric, "advert": Advert(rubric), "as_question": as_question}
    return visit.page("rubric.html", 200, job=job, **shown, **context)


@router.post("/proposal")
@allow("manage")
def ask_the_model(visit: Now, job_id: Id) -> Response:
    proposal = propose(visit.services.database, job_id, by=visit.me)
    held = set(map(requirement_key, visit.all_typed("text")))
    return visit.page("rubric_proposal.html", proposal=proposal, held=held)


@router.post("/preview")
@allow("manage")
def preview_edit(visit: Now, job_id: Id) -> Response:
    services = visit.services
    found = preview(services.database, services.engine, job_id, typed_edit(visit), by=visit.me)
    return visit.page("rubric_preview.html", preview=found)


@router.post("")
@allow("manage")
def save_rubric(visit: Now, job_id: Id) -> Response:
    with visit.write() as db:
        job = get_job(db, job_id, to=visit.me)
        rubric = typed_edit(visit).applied_to(get_rubric(db, job), job.rubric_version)
        queued = actions.edit_rubric(db, job, without_doubts(rubric), by=visit.me)
        if opens := "open" in visit.typed():
            actions.set_state(db, job, "open", by=visit.me)
    if opens:
        return visit.go(f"/jobs/{job_id}/runs")
    return visit.go(f"/jobs/{job_id}/rubric", did="rubric" if queued else "saved")


def typed_edit(visit: Visit) -> RubricEdit:
    """A row without text is left out."""
    typed = visit.typed()
    values = {
        "requirements": list(_typed_requirements(visit)),
        "conditions": list(_typed_conditions(visit)),
        "weights": {name: typed.get(name) or 0 for name in Weights.model_fields},
        "version": typed.get("version"),
    }
    return checked(RubricEdit, values, "The rubric")


def _typed_requirements(visit: Visit) -> Iterator[dict[str, object]]:
    ticked = visit.all_typed("assumed")
    names = ("requirement_row", "id", "text", "must", "dimension", "source", "was_assumed")
    accepted = iter(visit.all_typed("accepted"))
    for row, id, text, must, dimension, source, was_assumed in _rows(visit, names):
        wordings = next(accepted, None)
        assumed = row in ticked
        if text:
            yield {
                "id": id or None,
                "text": text,
                "must": must,
                "dimension": dimension or None,
                "source": source or None,
                "assumed": None if assumed == bool(was_assumed) else assumed,
                "accepted": None if wordings is None else _lines(wordings),
            }


def _typed_conditions(visit: Visit) -> Iterator[dict[str, object]]:
    ticked = visit.all_typed("ask")
    for row, text, question in _rows(visit, ("condition_row", "condition", "question")):
        if text and row in ticked:
            yield {"text": text, "question": question or as_question(text)}
        elif text:
            yield {"text": text, "question": None}


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def _rows(visit: Visit, names: tuple[str, ...]) -> Iterator[list[str]]:
    """Each value on one line. The assistant's short form lacks some of the columns."""
    for row in zip_longest(*map(visit.all_typed, names), fillvalue=""):
        yield [re.sub(r"[\r\n]+", " ", value).strip() for value in row]
