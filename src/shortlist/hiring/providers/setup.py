"""The providers that an admin has set up, and the one that is chosen."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, SecretStr, StringConstraints
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring import preferences
from shortlist.hiring.actors import Actor
from shortlist.hiring.checking import Line
from shortlist.llm.connection import PROVIDERS, Connection, Limits, from_environment
from shortlist.store import vault

NONE, ENVIRONMENT = "none", "environment"
_NAME = "models"
_Optional = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]


class NewProvider(BaseModel):
    model_config = ConfigDict(extra="forbid")

    model: Line
    url: _Optional = ""
    key: _Optional = Field(default="", description="Empty keeps the stored one, for the same URL.")


class _Saved(BaseModel):
    model: str
    url: str | None
    sealed_key: str | None

    def connection(self, provider: str) -> Connection:
        key = SecretStr(vault.unseal(self.sealed_key)) if self.sealed_key else None
        return Connection(
            provider=provider, model=self.model, url=self.url, key=key, from_page=True
        )


class _Setup(BaseModel):
    chosen: str = ENVIRONMENT  # Which may name no model.
    saved: dict[str, _Saved] = {}
    limits: Limits | None = None  # None leaves them to the environment.


class Choice(BaseModel):
    name: str  # A provider's, or "environment".
    label: str
    model: str
    url: str | None
    has_key: bool


class Models(BaseModel):
    chosen: str
    choices: list[Choice]
    limits: Limits
    fault: str | None  # In the environment's settings.


def models(db: Session, *, to: Actor) -> Models:
    to.require("administer")
    setup, fault = _load(db), None
    choices = [
        Choice(
            name=name,
            label=PROVIDERS[name].label,
            model=saved.model,
            url=saved.url,
            has_key=bool(saved.sealed_key),
        )
        for name, saved in setup.saved.items()
    ]
    try:
        if given := from_environment():
            label = f"{PROVIDERS[given.provider].label}, from the environment"
            choices.insert(
                0, Choice(name=ENVIRONMENT, label=label, model=given.model, url=None, has_key=False)
            )
    except UserError as error:
        fault = str(error)
    chosen = setup.chosen if setup.chosen in [choice.name for choice in choices] else NONE
    return Models(chosen=chosen, choices=choices, limits=limits(db), fault=fault)


def connection(db: Session, name: str | None = None) -> Connection | None:
    """By default, the chosen one."""
    setup = _load(db)
    name = name or setup.chosen
    if name == ENVIRONMENT:
        return from_environment()
    return setup.saved[name].connection(name) if name in setup.saved else None


def model_name(db: Session) -> str | None:
    """For a page to show. A faulty setting is reported by whatever uses the model."""
    try:
        chosen = connection(db)
    except UserError:
        return None
    return chosen.name if chosen else None


def limits(db: Session) -> Limits:
    return _load(db).limits or Limits()


def save_provider(db: Session, provider: str, new: NewProvider, *, by: Actor) -> None:
    """It turns nothing on, so that the connection can be tested first."""
    by.require("administer")
    if provider not in PROVIDERS:
        raise UserError(f"Choose one of these providers: {', '.join(PROVIDERS)}.")
    if new.url and not PROVIDERS[provider].takes_url:
        raise UserError(f"{PROVIDERS[provider].label} has its own address. Leave the URL empty.")
    setup = _load(db)
    old, url = setup.saved.get(provider), new.url or None
    if old and old.sealed_key and old.url != url and not new.key:
        raise UserError("A stored key is never sent to a new URL. Type the key again.")
    sealed = vault.seal(new.key) if new.key else old.sealed_key if old else None
    setup.saved[provider] = _Saved(model=new.model, url=url, sealed_key=sealed)
    setup.saved[provider].connection(provider).check()
    preferences.store(db, _NAME, setup, by=by)


def remove_provider(db: Session, provider: str, *, by: Actor) -> None:
    setup = _load(db)
    setup.saved.pop(provider, None)
    setup.chosen = NONE if setup.chosen == provider else setup.chosen
    preferences.store(db, _NAME, setup, by=by)


def choose(db: Session, name: str, *, by: Actor) -> None:
    by.require("administer")
    if name != NONE:
        configured(db, name).check()
    preferences.store(db, _NAME, _load(db).model_copy(update={"chosen": name}), by=by)


def configured(db: Session, name: str) -> Connection:
    if found := name and connection(db, name):
        return found
    raise UserError("That provider is not set up. Add it in Settings, under Models.")


def set_limits(db: Session, new: Limits, *, by: Actor) -> None:
    preferences.store(db, _NAME, _load(db).model_copy(update={"limits": new}), by=by)


def _load(db: Session) -> _Setup:
    return preferences.load(db, _NAME, _Setup)
