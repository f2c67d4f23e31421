import gc
import os
import shutil
import zlib
from collections import defaultdict

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from shortlist.connectors import http
from shortlist.llm.connection import PROVIDERS
from shortlist.store.database import Database
from shortlist.store.engines import configured_engine, sqlite_engine
from tests.caldav_server import Agenda, running_radicale
from tests.doubles.hosted import Hosted
from tests.hiring.desk import Desk
from tests.imap_server import Folder, running_imap
from tests.llm.double import Double, skip_waits
from tests.mail_servers import Smtp
from tests.postgres import find_programs, running

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.register_profile(
    "fuzz", derandomize=False, deadline=5000, max_examples=4000, database=None
)
settings.load_profile("quick")

# No test may reach the developer's own model or mail server, whatever its fixtures' scope.
AMBIENT = ("SHORTLIST_LLM", "SHORTLIST_OTLP", "SHORTLIST_PRIVATE_HOSTS", "GOOGLE_API_KEY")
AMBIENT += ("SHORTLIST_SMTP", "SHORTLIST_IMAP", "SHORTLIST_MAIL", "SHORTLIST_PUBLIC_URL")
KEYS = {provider.key_variable for provider in PROVIDERS.values()}
for name in list(os.environ):
    if name.upper().startswith(AMBIENT) or name in KEYS:
        del os.environ[name]
os.environ["SHORTLIST_SERVICE_PROXY"] = "unset://"  # Nor may one reach a hosted service.


def pytest_addoption(parser):
    parser.addoption("--pin", action="store_true", help="Record what is new in tests/released.")
    parser.addoption("--both-databases", action="store_true", help="Run every test on both.")


def pytest_collection_modifyitems(config, items):
    """Most tests run on one of the two databases, chosen by name, which halves their time."""
    gc.freeze()  # Or each collection would search every library that has been imported.
    gc.set_threshold(50_000)
    pairs = defaultdict(dict)
    for item in items:
        backend = getattr(item, "callspec", None) and item.callspec.params.get("backend")
        if backend and not item.get_closest_marker("both_databases"):
            pairs[item.nodeid.replace(backend, "")][backend] = item
    spare = {
        pair["sqlite" if find_programs() and zlib.crc32(name.encode()) % 2 else "postgresql"]
        for name, pair in pairs.items()
        if len(pair) == 2 and not config.getoption("--both-databases")
    }
    items[:] = [item for item in items if item not in spare]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test gets its own SHORTLIST_HOME."""
    monkeypatch.setenv("SHORTLIST_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("SHORTLIST_DATABASE_URL", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def postgres():
    programs = find_programs()
    if not programs:
        pytest.skip("PostgreSQL's initdb is not installed")
    with running(programs) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request, monkeypatch):
    """Configures an empty database of each kind in turn."""
    if request.param == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        monkeypatch.setenv("SHORTLIST_DATABASE_URL", url)
    return request.param


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """To copy it is much quicker than to run the migrations for each test."""
    with Database.open(sqlite_engine(file := tmp_path_factory.mktemp("migrated") / "a.db")):
        return file


@pytest.fixture(scope="session")
def migrated_template(postgres):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHORTLIST_DATABASE_URL", url := postgres.new_database())
        with Database.open():
            return url.rpartition("/")[2]


@pytest.fixture
def migrated_home(migrated_file):
    shutil.copyfile(migrated_file, configured_engine().url.database)


@pytest.fixture
def database(backend, request, monkeypatch):
    get = request.getfixturevalue
    if backend == "sqlite":
        get("migrated_home")
    else:
        url = get("postgres").new_database(get("migrated_template"))
        monkeypatch.setenv("SHORTLIST_DATABASE_URL", url)
    with Database.open() as database:
        yield database


@pytest.fixture
def desk(database):
    return Desk(database)


@pytest.fixture(scope="session")
def imap_port(tmp_path_factory):
    with running_imap(tmp_path_factory.mktemp("imap")) as port:
        yield port


@pytest.fixture
def imap(imap_port, monkeypatch):
    """Configures an empty mailbox."""
    folder = Folder(imap_port)
    monkeypatch.setenv("SHORTLIST_IMAP_URL", folder.url)
    with folder.client:
        yield folder


@pytest.fixture
def waits(monkeypatch):
    """The seconds that this process would have waited for a model."""
    return skip_waits(monkeypatch)


@pytest.fixture
def double(waits):
    """A stand-in provider. Nothing uses it until it is given `double.env()` or its URL."""
    with Double() as double:
        yield double


@pytest.fixture
def smtp(monkeypatch):
    """A mail server, which is set along with a sender and a public URL."""
    with Smtp() as server:
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def lite(migrated_home):
    """A desk on SQLite alone, for what does not depend on the database."""
    with Database.open() as database:
        yield Desk(database)


@pytest.fixture
def hosted(monkeypatch):
    """Every hosted service is looked for here, and the waits between tries are only noted."""
    with Hosted() as server:
        server.waits = []
        monkeypatch.setattr(http, "pause", server.waits.append)
        monkeypatch.setenv("SHORTLIST_SERVICE_PROXY", server.origin)
        yield server


@pytest.fixture(scope="session")
def radicale(tmp_path_factory):
    with running_radicale(tmp_path_factory.mktemp("radicale")) as origin:
        yield origin


@pytest.fixture
def agenda(radicale):
    return Agenda(radicale)
