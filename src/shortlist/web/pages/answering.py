"""The candidate's page of questions. Typing needs no script."""

from functools import partial
from typing import Annotated

from fastapi import Form, Response, UploadFile
from fastapi.responses import JSONResponse

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts.queries import organisation
from shortlist.hiring.questions import answering
from shortlist.hiring.questions.model import LONGEST_ANSWER, AnswerView
from shortlist.voice import recordings
from shortlist.voice.setup import unavailable
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.failures import explain
from shortlist.web.transfers import playable
from shortlist.web.visit import Id, Now, Text, Visit

router = guarded_router(prefix="/answer/{secret}")


@router.get("")
@allow("public")
def questions(visit: Now, secret: str) -> Response:
    return _page(visit, secret, {})


@router.post("")
@allow("public")
def send(visit: Now, secret: str, deed: Text = "save") -> Response:
    """An empty field wipes nothing, since they may have answered it on another device."""
    given = {name.removeprefix("answer-"): text for name, text in visit.typed().items()}
    typed = {int(id[:9]): text for id, text in given.items() if id.isdecimal() and text.strip()}
    with visit.read() as db:  # So that a wrong link takes no writer's turn.
        answering.by_link(db, secret)
    try:
        with visit.write() as db:
            action = answering.finish if deed == "send" else answering.save
            action(db, answering.by_link(db, secret), typed)
    except UserError as error:
        return _page(visit, secret, typed, *explain(error))
    return visit.stay(f"/answer/{secret}", saved=None if deed == "send" else 1)


def _page(
    visit: Visit, secret: str, typed: dict[int, str], status: int = 200, error: str | None = None
) -> Response:
    with visit.read() as db:
        about, sheet = organisation(db), answering.sheet(db, answering.by_link(db, secret))
    voice = not unavailable(visit.origin)
    context = {"typed": typed, "error": error, "voice": voice, "longest": LONGEST_ANSWER}
    return visit.page("answer.html", status, about=about, sheet=sheet, **context)


@router.get("/{question_id}")
@allow("public")
def state(visit: Now, secret: str, question_id: Id) -> Response:
    with visit.read() as db:
        question = answering.open_question(db, answering.by_link(db, secret), question_id)
        view = AnswerView.model_validate(question)
    heard = view.recording and view.recording.model_dump(include={"state", "transcript"})
    return JSONResponse({"answer": view.answer, "recording": heard})


@router.post("/{question_id}")
@allow("public")
def save(visit: Now, secret: str, question_id: Id, deed: Text = "save") -> Response:
    state(visit, secret, question_id)
    with visit.write() as db:
        round = answering.by_link(db, secret)
        if deed == "delete":
            answering.delete_recording(db, round, question_id)
        elif deed == "retry":
            answering.transcribe_again(answering.open_question(db, round, question_id))
        else:
            answering.save(db, round, {question_id: visit.typed().get("answer", "")})
    return state(visit, secret, question_id)


@router.post("/{question_id}/recording")
@allow("public", ONE_FILE)
def record(
    visit: Now,
    secret: str,
    question_id: Id,
    file: UploadFile,
    consent: Annotated[bool, Form()] = False,
) -> Response:
    state(visit, secret, question_id)
    if unavailable(visit.origin):
        raise UserError("Spoken answers are not taken here. Please type yours.")
    visit.services.recordings.count(secret)
    content = file.file.read(recordings.MAX_BYTES + 1)
    audio = visit.services.painter.call(partial(recordings.inspect, content))
    with visit.write() as db:
        round = answering.by_link(db, secret)
        answering.record(db, round, question_id, content, audio, consents=consent)
    return state(visit, secret, question_id)


@router.get("/{question_id}/recording")
@allow("public")
def play(visit: Now, secret: str, question_id: Id) -> Response:
    with visit.read() as db:
        question = answering.open_question(db, answering.by_link(db, secret), question_id)
        if not question.recording:
            raise NotFoundError("This answer has no recording.")
        return playable(visit.request, question.recording.content, question.recording.media_type)
