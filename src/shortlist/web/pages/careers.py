"""The public pages. They have no script and set no cookie."""

import secrets
from typing import Annotated

from fastapi import Form, HTTPException, Response, UploadFile

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts.model import About
from shortlist.hiring.accounts.queries import organisation
from shortlist.hiring.careers import actions, queries
from shortlist.hiring.checking import checked
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.privacy import choices
from shortlist.hiring.privacy.retention import periods
from shortlist.hiring.providers.setup import model_name
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.failures import explain
from shortlist.web.rendering import markdown
from shortlist.web.transfers import content_of, name_of
from shortlist.web.visit import Id, Now, Visit

router = guarded_router()


@router.get("/careers")
@allow("public")
def careers(visit: Now) -> Response:
    with visit.read() as db:
        about, jobs = organisation(db), queries.published_jobs(db)
    return visit.page("careers.html", about=about, jobs=jobs)


@router.get("/careers/{job_id}")
@allow("public")
def posting(visit: Now, job_id: Id) -> Response:
    return _posting_page(visit, job_id, {"nonce": secrets.token_urlsafe()})


@router.post("/careers/{job_id}")
@allow("public", ONE_FILE)
def apply(visit: Now, job_id: Id, cv: UploadFile | None = None) -> Response:
    typed = visit.typed()
    values: dict[str, object] = {name: text for name, text in typed.items() if text.strip()}
    values["answers"] = {name[2:]: text for name, text in typed.items() if name.startswith("q-")}
    try:
        visit.services.applications.count(visit.client)
        form = checked(actions.Form, values, "Your application")
        name, content = (name_of(cv), content_of(cv)) if cv else ("", b"")
        with visit.write() as db:
            link = actions.apply(db, job_id, form, name, content)
    except NotFoundError:
        raise
    except (UserError, HTTPException) as error:
        return _posting_page(visit, job_id, typed, *explain(error))
    return visit.stay(f"/status/{link}")


def _posting_page(
    visit: Visit, job_id: int, typed: dict[str, str], status: int = 200, error: str | None = None
) -> Response:
    with visit.read() as db:
        about, job = organisation(db), queries.published_job(db, job_id)
        questions, uses_model = queries.questions(db, job), bool(model_name(db))
        kept = periods(db)
    context = {"questions": questions, "uses_model": uses_model, "typed": typed, "error": error}
    context["model_judges"] = job.model_judge != "off"
    markup = _job_posting(job, about, f"{visit.origin}/careers/{job.id}")
    return visit.page(
        "posting.html", status, about=about, job=job, markup=markup, kept=kept, **context
    )


def _job_posting(job: Job, about: About, url: str) -> dict[str, object]:
    """schema.org's JobPosting, which search engines read."""

    def thing(type: str, **values: object) -> dict[str, object]:
        return {"@type": type} | {name: value for name, value in values.items() if value}

    period = job.pay_period.upper()
    pay = thing("QuantitativeValue", minValue=job.pay_min, maxValue=job.pay_max, unitText=period)
    address = thing("PostalAddress", addressLocality=job.location)
    return {"@context": "https://schema.org"} | thing(
        "JobPosting",
        title=job.title,
        description=str(markdown(job.description or job.title)),
        datePosted=job.created_at.date().isoformat(),
        url=url,
        directApply=True,
        totalJobOpenings=job.openings,
        identifier=thing("PropertyValue", name=about.name, value=str(job.id)),
        hiringOrganization=thing("Organization", name=about.name, sameAs=about.website),
        jobLocation=job.location and thing("Place", address=address),
        jobLocationType=job.remote == "remote" and "TELECOMMUTE",
        baseSalary=(job.pay_min or job.pay_max)
        and thing("MonetaryAmount", currency=job.currency, value=pay),
    )


@router.get("/status/{link}")
@allow("public")
def status_page(visit: Now, link: str) -> Response:
    with visit.read() as db:
        about = organisation(db)
        standing = queries.standing_of(db, queries.get_submission(db, link))
    categories = {"sex": choices.SEXES, "race": choices.RACES}
    return visit.page(
        "status.html", about=about, standing=standing, link=link, categories=categories
    )


@router.post("/status/{link}/choices")
@allow("public")
def choose(visit: Now, link: str, pool: Annotated[bool | None, Form()] = None) -> Response:
    said = checked(choices.Identity, {k: text for k, text in visit.typed().items() if text})
    status_page(visit, link)  # So that a wrong link takes no writer's turn.
    with visit.write() as db:
        application = queries.get_submission(db, link).application
        if pool is None:
            choices.identify(db, application, said)
        else:
            choices.choose_pool(db, application, pool)
    return visit.stay(f"/status/{link}", saved=1)


@router.post("/status/{link}")
@allow("public")
def withdraw(visit: Now, link: str) -> Response:
    with visit.read() as db:  # So that a wrong link takes no writer's turn.
        queries.get_submission(db, link)
    with visit.write() as db:
        actions.withdraw(db, queries.get_submission(db, link))
    return visit.stay(f"/status/{link}")
