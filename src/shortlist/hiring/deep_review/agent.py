"""The deep review agent. Each reply is stored as it comes, so a crash costs one call."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event

from sqlalchemy import or_, select

from shortlist import tracing
from shortlist.errors import StoreError, UserError
from shortlist.hiring.actors import agent
from shortlist.hiring.deep_review import from_verdicts
from shortlist.hiring.deep_review.from_model import ModelReview
from shortlist.hiring.deep_review.model import Findings
from shortlist.hiring.deep_review.tables import DeepReview
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.knowledge.library import Library
from shortlist.hiring.pipeline.dossier import AssessmentView, assessment_view, content
from shortlist.hiring.pipeline.tables import Application, Attachment, StoredAssessment, Worker
from shortlist.hiring.providers.asking import StoredReplies, chosen_client
from shortlist.hiring.runs.actions import add_spans, root_of
from shortlist.hiring.runs.tables import Run
from shortlist.llm import telemetry
from shortlist.llm.errors import StoppedError
from shortlist.llm.remembering import Asker
from shortlist.screening.cache import Cache
from shortlist.screening.masked import MaskedCV, masked_cv
from shortlist.store.database import Database
from shortlist.wording import count
from shortlist.workers import Workers

LOCAL_STANDS = "What comes from the verdicts still stands."
log = logging.getLogger(__name__)


def review_next(database: Database, engine: Workers, worker: str, stop: Event) -> bool:
    """Does one run that no living worker has in hand. False if there is none."""
    others = select(Worker.name).where(Worker.name != worker)
    free = select(Run).where(Run.kind == "deep_review", Run.parts_stored < Run.parts)
    free = free.where(or_(Run.worker.is_(None), Run.worker.not_in(others))).order_by(Run.id)
    with database.read() as db:
        if not db.scalar(free.limit(1)):
            return False
    with database.write() as db:
        if not (run := db.scalar(free.limit(1))):
            return False
        run.worker, totals = worker, root_of(run).totals
        owed = select(DeepReview).filter_by(run_id=run.id).where(DeepReview.result.is_(None))
        reviews = db.scalars(owed.order_by(DeepReview.id)).all()
    reviewer = _Reviewer(database, engine, stop, totals.input_tokens + totals.output_tokens)
    try:
        return all(not stop.is_set() and reviewer.do(review, worker) for review in reviews)
    except StoppedError:
        return False


class _Reviewer:
    def __init__(self, database: Database, engine: Workers, stop: Event, spent: int) -> None:
        self._database, self._engine = database, engine
        self._asker, self._set_up = None, Findings()
        with _noticing(self._set_up):
            client = chosen_client(database, spent=spent, stop=stop)
            self._asker = Asker(client) if client else None

    def do(self, review: DeepReview, worker: str) -> bool:
        """False if another worker has taken the run over."""
        findings = self._set_up.model_copy(deep=True)
        with tracing.span("candidate", application=review.application_id) as span:
            with _noticing(findings):
                self._review(review, findings, span)
            span.attributes["dropped"] = findings.dropped
        with self._database.write() as db:
            run, row = db.get_one(Run, review.run_id), db.get_one(DeepReview, review.id)
            root = add_spans(db, run, [span])
            if row.result is None:
                row.result = findings.model_dump(mode="json")
                run.parts_stored += 1
                application = db.get_one(Application, row.application_id)
                terms = {"run": run.id, "round": row.round}
                application.record(db, "deep_reviewed", agent("deep review"), **terms)
        if run.is_complete:
            telemetry.export(root)
        return run.worker == worker

    def _review(self, review: DeepReview, findings: Findings, span: tracing.Span) -> None:
        with tracing.span("from the verdicts"):
            with self._database.read() as db:
                application = db.get_one(Application, review.application_id)
                stored = db.get_one(StoredAssessment, review.assessment_id)
                assessment = assessment_view(db, application, stored)
                library = Library.for_job(db, application.job_id)
            items = from_verdicts.judged_items(assessment, library)
            from_verdicts.round_two(items, findings)
            if review.round == 3:
                from_verdicts.round_three(assessment, items, findings)
        if self._asker is None:
            return
        if not application.is_active:
            raise UserError("The application has been closed, so it was not sent to the model.")
        with tracing.span("masking"):
            cv = self._masked(review, assessment)
        if cv.left_out:
            left_out = count(cv.left_out, "line")
            findings.notices.append(f"The model did not see {left_out} of this long CV.")
        kept = StoredReplies(self._database, review.application_id)
        model = ModelReview(self._asker, kept, cv, items, findings)
        steps: dict[str, Callable[[], None]] = {
            "second opinion": partial(model.second_opinion, assessment.requirements),
            "round 2": model.round_two,
            "round 3": model.round_three,
        }
        for name, step in list(steps.items())[: review.round]:
            with _noticing(findings), tracing.span(name):
                step()
            with self._database.write() as db:  # What was paid for counts, whatever comes next.
                add_spans(db, db.get_one(Run, review.run_id), [span])

    def _masked(self, review: DeepReview, assessment: AssessmentView) -> MaskedCV:
        with self._database.read() as db:
            application = db.get_one(Application, review.application_id)
            file = db.get_one(Attachment, assessment.cv)
            rubric = get_rubric(db, application.job, assessment.rubric_version)
            names = [file.name or "", application.candidate.name or ""]
            data = content(db, file)
        return self._engine.call(
            partial(masked_cv, data, file.file_name, rubric, Cache.at(), names)
        )


@contextmanager
def _noticing(findings: Findings) -> Iterator[None]:
    """A failure becomes a notice on the result, so that it holds up no other candidate."""
    try:
        yield
    except (StoppedError, StoreError):
        raise
    except Exception as error:
        if not isinstance(error, UserError):
            log.exception("A deep review failed.")
        cause = error if isinstance(error, UserError) else "Shortlist met a fault of its own."
        if (notice := f"{cause} {LOCAL_STANDS}") not in findings.notices:
            findings.notices.append(notice)
