"""An admin sets up language models, tests them and chooses one."""

from fastapi import Response

from shortlist.hiring.checking import checked
from shortlist.hiring.providers import setup
from shortlist.hiring.providers.asking import try_connection
from shortlist.llm.connection import PROVIDERS, Limits
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Now, Text, Visit

PATH = "/settings/models"
router = guarded_router(prefix=PATH)


@router.get("")
@allow("administer")
def models_page(visit: Now) -> Response:
    return _page(visit)


@router.post("/provider")
@allow("administer")
def save_provider(
    visit: Now, provider: Text = "", model: Text = "", url: Text = "", key: Text = ""
) -> Response:
    new = checked(setup.NewProvider, {"model": model, "url": url, "key": key})
    with visit.write() as db:
        setup.save_provider(db, provider, new, by=visit.me)
    return visit.go(PATH, did="saved")


@router.post("/remove")
@allow("administer")
def remove_provider(visit: Now, name: Text = "") -> Response:
    with visit.write() as db:
        setup.remove_provider(db, name, by=visit.me)
    return visit.go(PATH, did="saved")


@router.post("/choose")
@allow("administer")
def choose_model(visit: Now, name: Text = "") -> Response:
    with visit.write() as db:
        setup.choose(db, name, by=visit.me)
    return visit.go(PATH, did="saved")


@router.post("/test")
@allow("administer")
def test_provider(visit: Now, name: Text = "") -> Response:
    return _page(visit, {name: try_connection(visit.services.database, name, by=visit.me)})


@router.post("/limits")
@allow("administer")
def save_limits(visit: Now) -> Response:
    typed = visit.typed()
    limits = checked(Limits, {name: typed.get(name) for name in Limits.model_fields})
    with visit.write() as db:
        setup.set_limits(db, limits, by=visit.me)
    return visit.go(PATH, did="saved")


def _page(visit: Visit, tested: dict[str, float] | None = None) -> Response:
    with visit.read() as db:
        found = setup.models(db, to=visit.me)
    return visit.page(
        "settings_models.html", models=found, providers=PROVIDERS, tested=tested or {}
    )
