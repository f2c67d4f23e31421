"""Applications as JSON Resume, each with its assessment under `meta`."""

from typing import Any

from sqlalchemy.orm import Session

from shortlist.hiring.pipeline.blind import veil_of
from shortlist.hiring.pipeline.dossier import latest_assessment
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.tables import Application
from shortlist.screening.layout import Layout


def as_resume(db: Session, row: Row) -> dict[str, Any]:
    """What is not known is left out."""
    application = db.get_one(Application, row.id)
    layout = Layout.unpack(application.cv.layout) if application.cv.layout else None
    assessment, veil = latest_assessment(db, application), veil_of(db, application)
    judged = zip(assessment.requirements, assessment.verdicts, strict=True) if assessment else ()
    verdicts = [
        {"requirement": r.text, "status": v.status, "quotes": v.quotes} | _known({"model": v.model})
        for r, v in judged
    ]
    phone = None if row.blind else application.candidate.phone
    work = [
        {
            "name": job.employer and (veil.cover(job.employer) if veil else job.employer),
            "position": job.title,
            "startDate": job.start,
            "endDate": None if job.end == "present" else job.end,
        }
        for job in (layout.jobs if layout else [])
    ]
    degree = layout and _known({"studyType": layout.degree.level, "area": layout.degree.field})
    standing = row.model_dump(include={"id", "rank", "stage", "score", "advice"})
    return {
        "basics": _known({"name": row.name, "email": row.email, "phone": phone}),
        "work": list(map(_known, work)),
        "education": [degree] if degree else [],
        "meta": {"shortlist": standing | {"verdicts": verdicts}},
    }


def _known(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
