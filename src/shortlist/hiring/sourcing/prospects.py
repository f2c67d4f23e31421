"""Adding prospects, each once, and scoring them with the applicants' engine."""

import hashlib
import logging
import re
from collections.abc import Sequence
from datetime import date
from functools import partial

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from shortlist.errors import UnreadableError, UserError
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail.tables import Unsubscribed
from shortlist.hiring.pipeline.dossier import content
from shortlist.hiring.pipeline.queries import applied
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy.blocking import blocked
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.matching.model import Assessment
from shortlist.screening import stored
from shortlist.screening.cache import Cache
from shortlist.screening.fixes import Fixes
from shortlist.screening.tasks import load
from shortlist.store.database import Database, now
from shortlist.workers import Workers

log = logging.getLogger(__name__)


def bare(url: str | None) -> str | None:
    return url and re.sub(r"^\w+://(?:www\.)?|[/\s]*(?:[?#].*)?$", "", url.lower())


def add(db: Session, job_id: int, drafts: Sequence[Prospect]) -> list[tuple[Prospect | None, bool]]:
    """Each with whether it is new. None for one who has applied, unsubscribed or been erased."""
    for one in drafts:
        one.email = one.email and one.email.lower()
        who = bare(one.url) or one.email or one.past_id or f"{one.name} {one.headline}"
        one.key = hashlib.sha256(str(who).lower().encode(errors="replace")).hexdigest()[:32]
    emails = [one.email for one in drafts if one.email]
    barred = blocked(db, [*emails, *(bare(one.url) for one in drafts)]) | set(
        applied(db, job_id, emails)
    )
    barred |= set(db.scalars(select(Unsubscribed.address).where(Unsubscribed.address.in_(emails))))
    same = or_(Prospect.key.in_([one.key for one in drafts]), Prospect.email.in_(emails))
    known = {
        mark: one
        for one in db.scalars(select(Prospect).filter_by(job_id=job_id).where(same))
        for mark in filter(None, (one.key, one.email))
    }
    found: list[tuple[Prospect | None, bool]] = []
    for one in drafts:
        if before := known.get(one.key) or known.get(one.email or ""):
            found.append((before, False))
        elif one.email in barred or bare(one.url) in barred:
            found.append((None, False))
        else:
            one.job_id, one.found_at = job_id, now(db)
            known |= dict.fromkeys(filter(None, (one.key, one.email)), one)
            db.add(one)
            found.append((one, True))
    db.flush()
    return found


def cv_of(db: Session, prospect: Prospect) -> tuple[bytes, str]:
    if prospect.past_id:
        cv = db.get_one(Application, prospect.past_id).cv
        return content(db, cv), cv.file_name
    return prospect.text.encode(errors="replace"), "profile.txt"


def appraise(cv: bytes, name: str, rubric: str) -> tuple[Assessment, int]:
    """With how complete their career is, out of 65. It runs in the engine's process."""
    judged = stored.judge(cv, name, rubric=rubric, version=0, as_of=date.today(), fixes=Fixes())
    parsed = load(cv, name, Cache.at()).parsed
    parts = (
        (15, parsed.jobs or parsed.headline),
        (20, any(job.start for job in parsed.jobs)),
        (20, parsed.skills or any(v.status == "met" for v in judged.assessment.verdicts)),
        (10, parsed.education),
    )
    return judged.assessment, sum(share for share, known in parts if known)


def score(prospect: Prospect, cv: tuple[bytes, str], rubric: str, engine: Workers) -> None:
    prospect.assessment, prospect.score, career = None, None, 0
    try:
        assessment, career = engine.call(partial(appraise, *cv, rubric))
        prospect.assessment, prospect.score = assessment.model_dump(), assessment.score
    except UnreadableError:
        pass  # Too little is known to score.
    except UserError:
        raise  # Such as a model that is missing, which is no fault of this one's.
    except Exception:
        log.exception("A prospect could not be scored.")
    prospect.completeness = career + 20 * bool(prospect.name) + 15 * bool(prospect.email)


def score_some(database: Database, engine: Workers) -> bool:
    """A chore: for imported connections, and after a change of the rubric."""
    is_stale = Prospect.rubric_version.is_distinct_from(Job.rubric_version)
    stale = select(Prospect).join(Job).where(is_stale, Job.state == "open", Prospect.state == "new")
    with database.read() as db:
        if not (first := db.scalar(stale.limit(1))):
            return False
        job = db.get_one(Job, first.job_id)
        some = {
            one: cv_of(db, one) for one in db.scalars(stale.where(Job.id == job.id).limit(20)).all()
        }
        rubric = get_rubric(db, job).model_dump_json()
    for one, cv in some.items():
        score(one, cv, rubric, engine)
    with database.write() as db:
        for one in some:
            if row := db.get(Prospect, one.id):
                row.assessment, row.score, row.completeness = (
                    one.assessment,
                    one.score,
                    one.completeness,
                )
                row.rubric_version = job.rubric_version
    return True
