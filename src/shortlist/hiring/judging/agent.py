"""The judging agent. It asks the model about each application that is owed, and stores the reply.

The screening agent then scores it again, as after any correction.
"""

import logging
from datetime import timedelta
from functools import partial
from threading import Event

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from shortlist import tracing
from shortlist.errors import StoreError, UnreadableError, UserError
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.judging.actions import JUDGING_AGENT, record_round
from shortlist.hiring.judging.queries import due_now, questions
from shortlist.hiring.judging.tables import Judging
from shortlist.hiring.pipeline import presence
from shortlist.hiring.pipeline.dossier import content
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.providers.asking import NO_MODEL, StoredReplies, chosen_client
from shortlist.hiring.providers.tables import ModelReply
from shortlist.hiring.reviews.tables import ModelRound
from shortlist.hiring.runs.actions import add_spans, open_run, root_of
from shortlist.hiring.runs.tables import Run
from shortlist.llm import telemetry
from shortlist.llm.errors import BadReplyError, RejectedError, StoppedError
from shortlist.llm.remembering import Asker
from shortlist.matching.corrections import requirement_key
from shortlist.screening.cache import Cache
from shortlist.screening.judging import model_verdicts
from shortlist.screening.masked import masked_cv
from shortlist.store.database import Database, now
from shortlist.workers import Workers

AT_ONCE = 25  # Applications, before another job gets its turn.
RETRY = timedelta(minutes=1)
RUN_LASTS = timedelta(days=1)  # So the cap on a run's tokens bounds what a job spends in a day.
log = logging.getLogger(__name__)


def judge_next(database: Database, engine: Workers, worker: str, stop: Event) -> bool:
    """A chore."""
    with database.read() as db:
        jobs = db.scalars(select(Job).join(Judging).where(Judging.due_at <= now(db))).all()
        due = {job.id: ids for job in jobs if (ids := due_now(db, job)[:AT_ONCE])}
    judging = presence.claim(database, Judging, worker, Judging.job_id.in_(due)) if due else None
    if judging is None:
        return False
    turn = _Turn(database, engine, stop, judging)
    try:
        for id in due[judging.job_id]:
            if stop.is_set():
                return False
            turn.judge(id)
    except StoppedError:
        return False
    except StoreError:
        raise
    except UserError as error:
        turn.fault = str(error)
    except Exception:
        log.exception("A language model's judging failed.")
        turn.fault = "Shortlist met a fault of its own."
    with database.write() as db:
        if row := db.get(Judging, judging.id):
            row.worker, row.fault = None, turn.fault
            row.due_at = now(db) + RETRY if turn.fault else now(db)
    return turn.has_stored or not turn.fault


class _Turn:
    def __init__(self, database: Database, engine: Workers, stop: Event, judging: Judging) -> None:
        self._database, self._engine, self._stop, self._judging = database, engine, stop, judging
        self._asker: Asker | None = None
        self.fault: str | None = None
        self.has_stored = False

    def judge(self, id: int) -> None:
        with self._database.write() as db:
            application = db.get_one(Application, id)
            if not self._is_wanted(db, application) or application.task:
                return
            if not (asked := questions(db, application)):
                application.model_saw = application.assessment_id
                return
            cv, rubric = application.cv, get_rubric(db, application.job)
            names = [cv.name or "", application.candidate.name or ""]
            mask = partial(masked_cv, content(db, cv), cv.file_name, rubric, Cache.at(), names)
        asker, kept = self._model(), StoredReplies(self._database, id)
        try:
            with tracing.span("judging", application=id) as span:
                verdicts = model_verdicts(asker, self._engine.call(mask), asked, kept)
        except RejectedError as error:  # It may be this one CV, which must hold up no other.
            self.fault = str(error)
            return
        except (BadReplyError, UnreadableError):  # To ask again would pay for the same.
            verdicts = []
        finally:
            self._finish(span, id)
        keys = [requirement_key(one.text) for one in asked]
        said = ModelRound(cv=cv.id, asked=keys, verdicts=verdicts, lost=len(keys) - len(verdicts))
        with self._database.write() as db:
            application = db.get_one(Application, id)
            is_same = self._is_wanted(db, application) and application.cv_id == cv.id
            if is_same and not application.task and questions(db, application) == asked:
                record_round(db, application, said, model=asker.model)
                self.has_stored = True

    def _is_wanted(self, db: Session, application: Application) -> bool:
        """An admin may turn the model off, or a reviewer decide, at any moment."""
        is_on = db.get(Judging, self._judging.id) is not None
        return is_on and application.is_active and application.assessment_id is not None

    def _model(self) -> Asker:
        with self._database.read() as db:
            run = _todays_run(db, db.get(Judging, self._judging.id))
            totals = root_of(run).totals if run else None
        spent = totals.input_tokens + totals.output_tokens if totals else 0
        client = chosen_client(self._database, spent=spent, stop=self._stop)
        if client is None:
            raise UserError(NO_MODEL)
        if self._asker is None or self._asker.model != client.connection.name:
            self._asker = Asker(client)
        return self._asker

    def _finish(self, span: tracing.Span, application_id: int) -> None:
        """What was paid for counts, whatever comes next."""
        with self._database.write() as db:
            if db.get_one(Application, application_id).erased:  # While the model was at work.
                db.execute(delete(ModelReply).filter_by(application_id=application_id))
            judging = db.get(Judging, self._judging.id)
            is_failing_still = self._judging.fault and span.error and not span.totals.input_tokens
            if is_failing_still:
                return  # An outage must not fill the trace.
            run = _todays_run(db, judging)
            run = run or open_run(db, "judging", self._judging.job_id, by=JUDGING_AGENT, parts=0)
            add_spans(db, run, [span])
            if judging:
                judging.run_id = run.id
        telemetry.export(span)


def _todays_run(db: Session, judging: Judging | None) -> Run | None:
    run = db.get(Run, judging.run_id) if judging and judging.run_id else None
    return run if run and now(db) - run.created_at < RUN_LASTS else None
