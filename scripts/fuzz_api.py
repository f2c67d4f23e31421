"""Runs schemathesis against the API of a new demo, as its admin. Arguments go to `st run`."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from shortlist.hiring.accounts import credentials
from shortlist.hiring.accounts.queries import find_user
from shortlist.hiring.demo import ADMIN, prepare_demo
from shortlist.store.database import Database
from shortlist.workers import Workers
from tests.web.server import COMMAND, running

# The first would call whatever address was made up. The others would lock the admin out.
LEFT_OUT = r"^/api/v1/(models/|tokens/|users/)"
CHECKS = "not_a_server_error,response_schema_conformance,ignored_auth"


def main() -> int:
    with TemporaryDirectory() as home:
        for name in [name for name in os.environ if name.startswith("SHORTLIST_")]:
            del os.environ[name]
        os.environ |= {"SHORTLIST_HOME": home, "SHORTLIST_SERVICE_PROXY": "unset://"}
        with Database.open() as database, Workers(1) as engine:
            prepare_demo(database, engine, None)
            with database.write() as db:
                token = credentials.issue(db, "api", find_user(db, ADMIN.email), "Fuzzing")
        with running() as (said, _):
            command = [Path(COMMAND).with_name("st"), "run", f"{said['url']}/openapi.json"]
            options = ["--checks", CHECKS, "--exclude-path-regex", LEFT_OUT, "--max-time", "300"]
            header = ["--header", f"Authorization: Bearer {token}"]
            return subprocess.call([*command, *options, *header, *sys.argv[1:]], cwd=home)


if __name__ == "__main__":
    sys.exit(main())
