import pytest

from shortlist.text.model_files import ensure_model
from shortlist.web.app import create_app
from shortlist.web.services import Services
from shortlist.workers import Workers
from tests.web.site import Site


@pytest.fixture(scope="session")
def processes(tmp_path_factory):
    ensure_model()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHORTLIST_HOME", str(tmp_path_factory.mktemp("processes")))
        workers = Workers(1)
    with workers:
        yield workers


@pytest.fixture(scope="session")
def app():
    return create_app(None)


@pytest.fixture
def site(app, desk, processes):
    app.state.services = Services(desk.database, processes, processes, public_origin=None)
    return Site(app, desk)


@pytest.fixture
def admin(site):
    return site.user("admin")


@pytest.fixture
def stranger(site):
    return site.visitor()
