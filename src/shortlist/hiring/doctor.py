"""Checks the set-up, and says what to do about each fault."""

import importlib.util
import shutil
import sqlite3
import tempfile
from collections.abc import Callable

from pydantic import BaseModel
from sqlalchemy import text

from shortlist.connectors.mail import accounts, imap, smtp
from shortlist.errors import UserError
from shortlist.hiring.pipeline.status import status
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.settings import Connections, Settings
from shortlist.store import schema, vault
from shortlist.store.database import Database
from shortlist.text import multilingual_files
from shortlist.text.model_files import missing_model_files, model_folder
from shortlist.voice.setup import unavailable

LEAST_FREE = 200 * 10**6


class Finding(BaseModel):
    name: str
    passed: bool
    detail: str


class Diagnosis(BaseModel):
    checks: list[Finding]


def diagnose() -> Diagnosis:
    checks = {"home": _home, "database": _database, "work": _work, "model": _model}
    checks |= {"vocabulary": _vocabulary, "ocr": _ocr, "voice": _voice, "web": _web}
    checks |= {"mail": _mail, "mailbox": _mailbox}
    return Diagnosis(checks=[_run(name, check) for name, check in checks.items()])


def _run(name: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding(name=name, passed=True, detail=check())
    except (UserError, OSError) as error:
        return Finding(name=name, passed=False, detail=str(error))


def _home() -> str:
    home = Settings().home
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
    except OSError as error:
        raise UserError(
            f"{home} cannot be written to: {error.strerror}. Set SHORTLIST_HOME to another folder."
        ) from error
    free = shutil.disk_usage(home).free
    if free < LEAST_FREE:
        raise UserError(f"{home} has only {free / 10**6:.0f} MB free. Free some disk space.")
    return f"{home}, with {free / 10**9:.1f} GB free."


def _database() -> str:
    with Database.open() as database, database.read() as db:
        if not database.is_sqlite:
            kind = f"PostgreSQL {db.scalar(text('SHOW server_version'))}"
        elif db.scalar(text("PRAGMA quick_check")) == "ok":
            kind = f"SQLite {sqlite3.sqlite_version}"
        else:
            raise UserError(f"{database.place} is damaged. Move it aside, and restore a backup.")
        return f"{kind} at {database.place}, in format {schema.VERSIONS[-1]}."


def _work() -> str:
    with Database.open() as database, database.read() as db:
        found = status(db)
    if found.overdue:
        raise UserError(
            f"Steps that have waited over a day: {found.overdue}. Run `shortlist work`."
        )
    queued, failed = (sum(getattr(job, n) for job in found.jobs) for n in ("queued", "attention"))
    return f"Workers running: {found.workers}. Queued: {queued:,}. Needing attention: {failed:,}."


def _model() -> str:
    if missing_model_files():
        return "Not downloaded yet. The first screening fetches it (90 MB)."
    return f"In {model_folder()}. {_multilingual_model()}"


def _multilingual_model() -> str:
    if multilingual_files.is_present():
        return f"The multilingual model is in {multilingual_files.folder()}."
    if Settings().model_dir:
        lack = "Without the multilingual model, other languages are ranked by their words alone."
        return f"{lack} {multilingual_files.how_to_add()}"
    return (
        "The first text that is not in English fetches the multilingual model (480 MB). "
        f"If that fails: {multilingual_files.how_to_add()}"
    )


def _vocabulary() -> str:
    return f"Version {load_vocabulary().version}."


def _web() -> str:
    vault.check_key()
    return f"The secret key is sound. Public URL: {Settings().public_origin() or 'not set'}."


def _ocr() -> str:
    if importlib.util.find_spec("rapidocr"):
        return "Installed."
    return "Not installed, so scans cannot be read. The `ocr` extra adds it."


def _voice() -> str:
    reason = unavailable(Settings().public_origin())
    return reason or f"Spoken answers are transcribed by the model {Connections().voice_model}."


def _mail() -> str:
    if not (account := accounts.smtp_account()):
        return "SHORTLIST_SMTP_URL is not set, so mail stays in the outbox."
    sender, rate = accounts.sender()[1], accounts.mails_per_minute(account)
    smtp.Line(account, sender.rpartition("@")[2]).close()
    said = f"{account.host} answers. Mail goes from {sender}"
    said += f", at most {rate:,} a minute." if rate else ", with no limit on the rate."
    return said + " Mail with a link waits for SHORTLIST_PUBLIC_URL." * (not Settings().public_url)


def _mailbox() -> str:
    if not (account := accounts.imap_account()):
        return "SHORTLIST_IMAP_URL is not set, so no replies or bounces are read."
    with imap.opened(account):
        return f"{account.folder} at {account.host} can be read."
