"""Settings, read from SHORTLIST_* environment variables."""

from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import AfterValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

Folder = Annotated[Path, AfterValidator(Path.expanduser)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SHORTLIST_", env_ignore_empty=True)

    home: Folder = Field(default_factory=lambda: platformdirs.user_data_path("shortlist"))
    model_dir: Folder | None = None
    database_url: SecretStr | None = None
