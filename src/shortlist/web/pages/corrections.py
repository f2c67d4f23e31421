"""Correcting a verdict or a parsed field."""

from typing import Literal

from fastapi import Response

from shortlist.hiring.checking import checked
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.reviews import corrections
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Now, Text

router = guarded_router(prefix="/applications/{application_id}/corrections")


@router.post("/{kind}")
@allow("manage")
def correct(
    visit: Now,
    application_id: Id,
    kind: Literal["verdict", "job", "degree", "contact"],
    then: Text = "/",
) -> Response:
    model = corrections.KINDS[kind]
    typed = {name: text for name, text in visit.typed().items() if name in model.model_fields}
    new = checked(model, {name: text for name, text in typed.items() if text.strip()})
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        corrections.correct(db, application, new, by=visit.me)
    return visit.stay(then)


@router.post("/{correction_id}/remove")
@allow("manage")
def take_back(visit: Now, application_id: Id, correction_id: Id, then: Text = "/") -> Response:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        corrections.take_back(db, application, correction_id, by=visit.me)
    return visit.stay(then)
