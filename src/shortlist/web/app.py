"""Puts the routes together."""

from importlib.metadata import version

from fastapi import Depends, FastAPI, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from shortlist.hiring.pipeline.presence import count_alive
from shortlist.web import api, pages
from shortlist.web.access import allow, guarded_router
from shortlist.web.api import mcp
from shortlist.web.failures import show_failures
from shortlist.web.headers import SafeHeaders
from shortlist.web.rendering import STATIC
from shortlist.web.services import Services
from shortlist.web.visit import API, Now

router = guarded_router()


class Failure(BaseModel):
    error: str


@router.api_route("/healthz", methods=["GET", "HEAD"])
@allow("public")
def health(visit: Now) -> Response:
    with visit.read() as db:
        workers = count_alive(db)
    return JSONResponse({"status": "ok" if workers else "no worker"}, 200 if workers else 503)


@router.get("/openapi.json")
@allow("public")
def description(visit: Now) -> Response:
    return JSONResponse(visit.request.app.openapi())


def create_app(services: Services) -> FastAPI:
    app = FastAPI(
        title="Shortlist",
        version=version("shortlist"),
        openapi_url=None,  # Its own pages of docs load from a CDN.
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.services = services
    for routes in (router, mcp.router, *pages.ROUTERS):
        app.include_router(routes, include_in_schema=False)
    for routes in api.ROUTERS:
        app.include_router(
            routes,
            prefix=API,
            dependencies=[Depends(HTTPBearer(auto_error=False))],  # For the description alone.
            responses={"4XX": {"model": Failure}},
        )
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(SafeHeaders)
    show_failures(app)
    return app
