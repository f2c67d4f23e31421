"""Language models. A key can be stored, and never read back."""

from typing import Annotated

from fastapi import Body

from shortlist.hiring.providers import setup
from shortlist.hiring.providers.asking import try_connection
from shortlist.llm.connection import Limits
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Now

router = guarded_router(prefix="/models", tags=["Models"])
Name = Annotated[str, Body(embed=True, description="A provider's, `environment` or `none`.")]


@router.get("")
@allow("administer")
def read_models(visit: Now) -> setup.Models:
    with visit.read() as db:
        return setup.models(db, to=visit.me)


@router.put("/providers/{provider}", status_code=204)
@allow("administer")
def save_provider(visit: Now, provider: str, new: setup.NewProvider) -> None:
    with visit.write() as db:
        setup.save_provider(db, provider, new, by=visit.me)


@router.delete("/providers/{provider}", status_code=204)
@allow("administer")
def remove_provider(visit: Now, provider: str) -> None:
    with visit.write() as db:
        setup.remove_provider(db, provider, by=visit.me)


@router.put("/chosen", status_code=204)
@allow("administer")
def choose_model(visit: Now, name: Name) -> None:
    with visit.write() as db:
        setup.choose(db, name, by=visit.me)


@router.post("/test")
@allow("administer")
def test_provider(visit: Now, name: Name) -> dict[str, float]:
    return {"seconds": try_connection(visit.services.database, name, by=visit.me)}


@router.put("/limits", status_code=204)
@allow("administer")
def save_limits(visit: Now, limits: Limits) -> None:
    with visit.write() as db:
        setup.set_limits(db, limits, by=visit.me)
