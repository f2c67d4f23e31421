"""What a template's fields say about a job and an application."""

import re

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.tables import Organisation
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail.model import FIRST_NAME, LINK, NAME, JobMail, Tone
from shortlist.hiring.pipeline.blind import BLOCK
from shortlist.hiring.pipeline.tables import Application, StoredAssessment
from shortlist.matching.model import Assessment

LONGEST_QUOTE = 300
_MARKS = re.compile("|".join(map(re.escape, (NAME, FIRST_NAME, LINK))))
_TITLES = frozenset("Dr Mr Mrs Ms Mx Miss Prof Sir Md".split())
_SENIOR = re.compile(
    r"(?i)\b(?:senior|sr|lead|principal|head|director|chief|manager|president|vp|partner|c[eftoi]o)\b"
)
# Anyone can type anything into the form, with anyone's address. Only a name is sent on.
_NAME = re.compile(
    r"(?:[^\x00-@\[-`{-\x9f\u2028-\u202e]|[ '-]|[.,](?= |$)|(?<=\b\w)\.(?=\w\b)){1,80}"
)


def job_mail(job: Job) -> JobMail:
    return JobMail.model_validate(job.mail or {})


def tone_of(job: Job) -> Tone:
    return job_mail(job).tone or ("formal" if _SENIOR.search(job.title) else "relaxed")


def plain_name(name: str | None) -> str | None:
    name = " ".join((name or "").split())
    return name if _NAME.fullmatch(name) and len(name.split()) <= 7 else None


def filled(text: str, name: str | None, link: str = LINK) -> str:
    """With its marks filled in."""
    given = (name or "").partition(" ")[0]
    # "Dr Okoro", "J. Okoro" and "OKORO Ilse" do not begin with what to call them.
    is_given = (
        given[1:].islower() and "." not in given and "," not in given and given not in _TITLES
    )
    marks = {NAME: name, FIRST_NAME: given if is_given else name, LINK: link}
    return _MARKS.sub(lambda found: marks[found[0]] or found[0], text)


def common(db: Session, job: Job | None, name: str | None) -> dict[str, str | None]:
    about = job_mail(job) if job else JobMail()
    return {
        "name": name and NAME,
        "first_name": name and FIRST_NAME,
        "job": job.title if job else None,
        "organisation": db.scalar(select(Organisation.name)),
        "team": about.team.rstrip("."),
        "technologies": about.technologies.rstrip("."),
        "benefits": about.benefits.rstrip("."),
    }


def evidence(db: Session, application: Application) -> list[tuple[str, str]]:
    """Each requirement that is met, with the candidate's own words. The most telling is first."""
    if application.assessment_id is None:
        return []
    stored = db.get_one(StoredAssessment, application.assessment_id)
    rubric = get_rubric(db, application.job, stored.rubric_version)
    asked = {one.id: one for one in rubric.requirements}
    found = [
        (asked[verdict.requirement], " ".join(quote.split()))
        for verdict in Assessment.model_validate(stored.result).verdicts
        for quote, source in zip(verdict.quotes[:1], verdict.sources, strict=False)
        if verdict.status == "met" and source.kind == "cv"
        if BLOCK not in quote and len(quote) <= LONGEST_QUOTE
    ]
    found.sort(key=lambda p: (p[0].dimension != "skills", len(p[1].split()) < 5, not p[0].must))
    return [(requirement.text, quote) for requirement, quote in found]
