"""`shortlist audit`, on a job's own applications."""

from datetime import date
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from sqlalchemy import select

from shortlist.documents.files import InputFile
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.pipeline.dossier import content
from shortlist.hiring.pipeline.tables import Application
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.screening.audit import run_audit
from shortlist.screening.model import Audit
from shortlist.store.database import Database

MOST = 15  # Each is scored two dozen times, while a person waits.


def audit_job(database: Database, job_id: int, *, by: Actor) -> Audit:
    with TemporaryDirectory(prefix="shortlist-") as folder:
        with database.read() as db:
            rubric, files = get_rubric(db, get_job(db, job_id, to=by)), []
            scored = select(Application).filter_by(job_id=job_id, merged_into_id=None)
            scored = scored.where(Application.assessment_id.is_not(None))
            for one in db.scalars(scored.order_by(Application.id.desc()).limit(MOST)).all():
                (path := Path(folder, str(one.id))).write_bytes(content(db, one.cv))
                files.append(
                    InputFile(f"Application {one.id}{PurePath(one.cv.file_name).suffix[:6]}", path)
                )
        if not files:
            raise UserError("Nobody has been screened for this job yet.")
        found = run_audit(Judge(rubric, load_vocabulary(), date.today()), files)
    with database.write() as db:
        passed = all(check.passed for check in found.checks)
        add_event(db, "audited", by, job_id, None, cvs=len(files), passed=passed)
    return found
