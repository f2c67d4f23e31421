"""Turning recordings into words, in a process of its own, so that no CV or page waits for it."""

import logging
from collections.abc import Callable
from functools import partial
from threading import Event

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, undefer

from shortlist.errors import ReaderFailedError, UserError
from shortlist.hiring.pipeline.presence import is_free
from shortlist.hiring.questions import lifecycle
from shortlist.hiring.questions.model import LONGEST_ANSWER
from shortlist.hiring.questions.tables import Recording
from shortlist.store.database import Database
from shortlist.voice.setup import model_folder, unavailable
from shortlist.voice.transcribing import transcribe
from shortlist.workers import Workers

PATIENCE = 180  # Seconds, for one part of a recording.

log = logging.getLogger(__name__)


def transcribe_waiting(database: Database, worker: str, stop: Event) -> bool:
    """A chore. The model's memory is given back when no recording is left."""
    with database.read() as db:
        if not db.scalar(_free(worker)) or unavailable():
            return False
    with Workers(1, seconds=PATIENCE) as process:

        def hear(content: bytes) -> str:
            try:
                return process.call(partial(transcribe, content, model_folder()))
            except ReaderFailedError as error:
                raise UserError("The speech model crashed, or took too long.") from error

        while not stop.is_set() and transcribe_next(database, worker, hear):
            pass
    return True


def _free(worker: str) -> Select[Recording]:
    queued = select(Recording).filter_by(state="queued").order_by(Recording.id)
    return queued.where(is_free(Recording.worker, worker)).limit(1)


def transcribe_next(database: Database, worker: str, hear: Callable[[bytes], str]) -> bool:
    with database.write() as db:
        if not (taken := db.scalar(_free(worker).options(undefer(Recording.content)))):
            return False
        taken.worker = worker
    words, cause = "", None
    try:
        words = hear(taken.content)
    except UserError as error:
        cause = str(error)
    except Exception:
        log.exception("Recording %d could not be transcribed.", taken.id)
        cause = "Shortlist met a fault of its own. The worker's log has the details."
    with database.write() as db:
        recording = db.get(Recording, taken.id)  # It is gone after a retake.
        if recording and recording.state == "queued":
            recording.state = "failed" if cause else "done" if words else "silent"
            recording.transcript, recording.cause, recording.worker = words or None, cause, None
            if words:
                _use(db, recording, words)
    return True


def _use(db: Session, recording: Recording, words: str) -> None:
    """It follows what they typed, and replaces an earlier take. What they have sent stands."""
    question = recording.question
    is_sent = question.questionnaire.state != "open"
    if is_sent and question.answer:
        return
    kept = "" if question.spoken else question.answer
    question.answer, question.spoken = f"{kept}\n{words}".strip()[:LONGEST_ANSWER], True
    if is_sent:
        lifecycle.count_answers(db, question.questionnaire)
