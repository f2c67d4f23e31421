"""The dashboard, the people behind its figures, and the fairness figures."""

import json
from base64 import b64encode
from datetime import date
from typing import Annotated, Literal

from fastapi import Form, Query, Response
from pydantic import Field

from shortlist.hiring import preferences
from shortlist.hiring.checking import checked
from shortlist.hiring.events import Event, add_event
from shortlist.hiring.jobs.queries import all_jobs
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.queries import get_application, rows
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reports import documents, entries, fairness, queries
from shortlist.hiring.reports.auditing import audit_job
from shortlist.hiring.reports.charts import charts
from shortlist.hiring.reports.feedback import draft_feedback
from shortlist.hiring.reports.model import Rates, Scope
from shortlist.web.access import allow, guarded_router
from shortlist.web.transfers import download
from shortlist.web.visit import AnId, Id, Now, Visit

router = guarded_router()


class Asked(Scope):
    format: Literal["pdf", "csv", "json"] | None = None


class Behind(Scope, Paging):
    figure: str = ""


class Year(Scope):
    year: int | None = Field(default=None, ge=1971, le=8999)
    format: Literal["csv"] | None = None


def _exported(visit: Visit, what: str, job: int | None) -> None:
    with visit.write() as db:
        add_event(db, "exported", visit.me, job, None, what=what)


@router.get("/reports")
@allow("manage")
def dashboard(visit: Now, asked: Annotated[Asked, Query()]) -> Response:
    with visit.read() as db:
        report, jobs = queries.report(db, asked, to=visit.me), all_jobs(db, to=visit.me)
    if asked.format:
        writers = {"pdf": documents.as_pdf, "csv": documents.as_csv}
        write = writers.get(asked.format, lambda report: json.dumps(report.as_json()).encode())
        _exported(visit, "report", asked.job)
        return download(f"hiring-report.{asked.format}", write(report))
    drawn = {title: b64encode(svg.encode()).decode() for title, svg in charts(report).items()}
    return visit.page("reports.html", report=report, asked=asked, jobs=jobs, charts=drawn)


@router.get("/reports/people")
@allow("manage")
def people(visit: Now, asked: Annotated[Behind, Query()]) -> Response:
    with visit.read() as db:
        report = queries.report(db, asked, to=visit.me)
        figure = report.figures.get(asked.figure)
        ids = sorted({int(id) for id in figure.people}, reverse=True) if figure else []
        some = rows(db, Application.id.in_(ids[asked.offset : asked.offset + asked.limit]))
        titles = {job.id: job.title for job in all_jobs(db, to=visit.me)}
    page = Page[Row](items=some, total=len(ids), limit=asked.limit, offset=asked.offset)
    names = {one.figure.key: one.text for one in report.bottlenecks} | {
        cell.key: f"{table.title} · {label} · {column}: {cell}"
        for table in report.tables
        for label, cells in table.rows
        for column, cell in zip(table.columns[1:], cells, strict=False)
        if cell
    }
    return visit.page("report_people.html", name=names.get(asked.figure), page=page, titles=titles)


@router.get("/reports/inputs")
@allow("manage")
def inputs(visit: Now) -> Response:
    with visit.read() as db:
        titles = {job.id: job.title for job in all_jobs(db, to=visit.me)}
        hires = rows(
            db, Application.id.in_([one.id for one in entries.unrated(db) if one.job_id in titles])
        )
        costs, rates = (
            entries.costs(db, Event.job_id.in_(titles)),
            preferences.load(db, "rates", Rates),
        )
    return visit.page(
        "report_inputs.html",
        titles=titles,
        hires=hires,
        costs=costs,
        rates=rates,
        today=date.today(),
    )


@router.post("/reports/costs")
@allow("recruit")
def enter_cost(visit: Now, remove: Annotated[AnId | None, Form()] = None) -> Response:
    with visit.write() as db:
        if remove:
            entries.remove_cost(db, remove, by=visit.me)
        else:
            entries.enter_cost(db, checked(entries.NewCost, visit.typed(), "The cost"), by=visit.me)
    return visit.go("/reports/inputs", did="saved")


@router.post("/reports/rates")
@allow("administer")
def set_rates(visit: Now) -> Response:
    with visit.write() as db:
        preferences.store(db, "rates", checked(Rates, visit.typed()), by=visit.me)
    return visit.go("/reports/inputs", did="saved")


@router.post("/applications/{application_id}/rating")
@allow("manage")
def rate_hire(
    visit: Now,
    application_id: Id,
    stayed: Annotated[bool, Form()] = False,
    rating: Annotated[int, Form()] = 0,
) -> Response:
    with visit.write() as db:
        entries.rate_hire(
            db, get_application(db, application_id, to=visit.me), stayed, rating, by=visit.me
        )
    return visit.go("/reports/inputs", did="saved")


@router.get("/reports/fairness")
@allow("administer")
def fairness_page(visit: Now, asked: Annotated[Year, Query()]) -> Response:
    return _fairness(visit, asked)


@router.post("/reports/fairness")
@allow("administer")
def audit(visit: Now, job: Annotated[AnId, Form()]) -> Response:
    found = audit_job(visit.services.database, job, by=visit.me)
    return _fairness(visit, Year(job=job), audit=found)


def _fairness(visit: Visit, asked: Year, **more: object) -> Response:
    with visit.read() as db:
        everyone, jobs = fairness.people(db, asked.job, asked.year, to=visit.me), all_jobs(db)
    if asked.format:
        _exported(visit, "fairness", asked.job)
        return download("fairness-data.csv", fairness.for_auditor(everyone), "text/csv")
    tables, years = (
        fairness.breakdowns(everyone),
        range(date.today().year, date.today().year - 6, -1),
    )
    return visit.page(
        "report_fairness.html", tables=tables, asked=asked, jobs=jobs, years=years, **more
    )


@router.get("/applications/{application_id}/record")
@allow("manage")
def record(visit: Now, application_id: Id) -> Response:
    with visit.read() as db:
        application = get_application(db, application_id, to=visit.me)
        content = documents.decision_record(db, application, to=visit.me)
    return download(f"decision-{application_id}.pdf", content, "application/pdf")


@router.post("/applications/{application_id}/feedback")
@allow("manage")
def feedback(visit: Now, application_id: Id) -> Response:
    with visit.write() as db:
        mail = draft_feedback(db, get_application(db, application_id, to=visit.me), by=visit.me)
    return visit.go(f"/outbox/{mail.id}", did="drafted")
