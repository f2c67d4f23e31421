"""Settings, read from SHORTLIST_* environment variables."""

from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import AfterValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from shortlist.errors import UserError

Folder = Annotated[Path, AfterValidator(Path.expanduser)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SHORTLIST_", env_ignore_empty=True)

    home: Folder = Field(default_factory=lambda: platformdirs.user_data_path("shortlist"))
    model_dir: Folder | None = None
    workspace: Folder = Path("job-search")
    database_url: SecretStr | None = None
    public_url: str | None = None
    secret_key: SecretStr | None = None

    def public_origin(self) -> str | None:
        """`public_url` as a browser spells it in an Origin header."""
        if self.public_url is None:
            return None
        try:
            url = HttpUrl(self.public_url.strip())
        except ValidationError:
            url = None
        if url is None or url.path != "/" or url.query or url.fragment or url.username:
            raise UserError(
                "SHORTLIST_PUBLIC_URL must look like https://hiring.example.com, with no path."
            )
        return str(url).rstrip("/")


class Connections(BaseSettings):
    """Those for outside services. They would slow `Settings`, which is loaded for each CV."""

    model_config = Settings.model_config

    private_hosts: str = ""
    llm: str | None = None
    llm_url: str | None = None
    llm_key: SecretStr | None = None
    # `llm.connection.Limits` checks these three, so a slip stops only the work that needs a model.
    llm_requests_per_minute: str = "60"
    llm_tokens_per_run: str = "300000"
    llm_timeout_seconds: str = "120"
    smtp_url: SecretStr | None = None
    mail_from: str | None = None
    mail_oauth: SecretStr | None = None
    mail_per_minute: str | None = None
    mail_track_opens: str = ""
    imap_url: SecretStr | None = None
    mcp_servers: SecretStr | None = None
    service_proxy: str | None = None
    voice_model: str = "base"
    otlp_url: str | None = None
    otlp_headers: SecretStr | None = None

    @property
    def tracks_opens(self) -> bool:
        return self.mail_track_opens.strip().lower() in ("1", "true", "yes", "on")
