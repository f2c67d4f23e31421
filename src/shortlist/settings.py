"""Settings, read from SHORTLIST_* environment variables."""

from pathlib import Path

import platformdirs
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SHORTLIST_", env_ignore_empty=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("shortlist"))
    model_dir: Path | None = None
