"""Which model to ask, where, with which key and within which limits. It imports no SDK."""

import os
import re
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, field_validator

from shortlist.errors import UserError
from shortlist.settings import Connections


@dataclass(frozen=True)
class Provider:
    label: str
    key_variable: str | None
    url: str | None
    needs_key: bool = True
    takes_url: bool = False  # Whether a page may set it. SHORTLIST_LLM_URL always may.


PROVIDERS = {
    "anthropic": Provider("Anthropic", "ANTHROPIC_API_KEY", "https://api.anthropic.com"),
    "openai": Provider("OpenAI", "OPENAI_API_KEY", "https://api.openai.com/v1"),
    "openrouter": Provider("OpenRouter", "OPENROUTER_API_KEY", "https://openrouter.ai/api/v1"),
    "nvidia": Provider(
        "NVIDIA NIM", "NVIDIA_API_KEY", "https://integrate.api.nvidia.com/v1", takes_url=True
    ),
    "groq": Provider("Groq", "GROQ_API_KEY", "https://api.groq.com/openai/v1"),
    "gemini": Provider("Gemini", "GEMINI_API_KEY", "https://generativelanguage.googleapis.com"),
    "ollama": Provider(
        "Ollama", None, "http://localhost:11434/v1", needs_key=False, takes_url=True
    ),
    "compatible": Provider("OpenAI-compatible", None, None, needs_key=False, takes_url=True),
}
SPELLINGS = {
    "anthropic": "claude",
    "openai": "openaichat",
    "nvidia": "nim nvidianim",
    "gemini": "google googlegla googlegemini",
    "compatible": "openaicompatible custom llamacpp vllm lmstudio",
}


class Connection(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, hide_input_in_errors=True)

    provider: str
    model: str
    url: str | None = None
    key: SecretStr | None = None
    from_page: bool = False

    @field_validator("provider")
    @classmethod
    def _usual_spelling(cls, given: str) -> str:
        word = re.sub(r"[\W_]", "", given.lower())
        spelt = (name for name in PROVIDERS if word in [name, *SPELLINGS.get(name, "").split()])
        return next(spelt, given)

    @property
    def name(self) -> str:
        return f"{self.provider}:{self.model}"

    @property
    def endpoint(self) -> str:
        return (self.url or PROVIDERS[self.provider].url or "").rstrip("/")

    @property
    def is_hosted(self) -> bool:
        """Whether requests go to the provider's own service."""
        provider = PROVIDERS[self.provider]
        return provider.needs_key and self.endpoint == provider.url

    def secret(self) -> str:
        """The key to send, if any. One from the usual variable goes to its own service alone."""
        if self.key and (given := self.key.get_secret_value().strip()):
            return given
        variable = PROVIDERS[self.provider].key_variable
        if not variable or not self.is_hosted:
            return ""
        other = os.environ.get("GOOGLE_API_KEY", "") if self.provider == "gemini" else ""
        return (os.environ.get(variable) or other).strip()

    def check(self) -> None:
        """Raises a `UserError` for what is missing or wrong. It uses no network."""
        if self.provider not in PROVIDERS:
            raise UserError(f"That provider is not known. Choose one of {', '.join(PROVIDERS)}.")
        if not re.fullmatch(r"[^\s?#]{1,200}", self.model) or ".." in self.model:
            raise UserError("Give the model's name as its provider spells it, with no spaces.")
        if self.provider == "openrouter" and "/" not in self.model:
            raise UserError("OpenRouter names a model as vendor/model. Add the vendor.")
        self._check_url()
        self._check_key()
        if not all(map(find_spec, ("anthropic", "openai"))):
            raise UserError(
                "Install the models extra: in Shortlist's folder, run pip install '.[models]'"
            )

    def _check_url(self) -> None:
        provider = PROVIDERS[self.provider]
        subject = "The URL" if self.from_page else "SHORTLIST_LLM_URL"
        if self.from_page and not provider.takes_url and not self.is_hosted:
            raise UserError(f"{provider.label} has a fixed address. Leave the URL empty.")
        if not self.endpoint:
            raise UserError(f"{subject} is needed. Set it to one like https://llm.example.com/v1.")
        try:
            url = HttpUrl(self.endpoint)
        except ValueError:
            url = None
        plain = re.fullmatch(r"(?i)https?://[^\s/?#\\][^\s?#\\]*", self.endpoint)
        if not (url and plain and self.endpoint.isprintable()) or url.username or url.password:
            raise UserError(
                f"{subject} must look like https://llm.example.com/v1, with no password or query."
            )

    def _check_key(self) -> None:
        provider, key = PROVIDERS[self.provider], self.secret()
        if not re.fullmatch(r"[!-~]*", key):
            raise UserError("The key holds a space or an unusual character. Copy it again.")
        if key or not provider.needs_key or (provider.takes_url and not self.is_hosted):
            return
        if not self.is_hosted:
            raise UserError(
                f"Set SHORTLIST_LLM_KEY. {provider.key_variable} is sent only to "
                f"{provider.label}'s own address, and SHORTLIST_LLM_URL names another."
            )
        remedy = "Enter one" if self.from_page else "Set SHORTLIST_LLM_KEY"
        raise UserError(f"{provider.label} needs a key. {remedy}, or set {provider.key_variable}.")


def from_environment() -> Connection | None:
    """The operator's choice, if there is one. `check` says whether it is complete."""
    settings = Connections()
    if not settings.llm or not settings.llm.strip():
        return None
    provider, _, model = settings.llm.partition(":")
    chosen = Connection(provider=provider, model=model, url=settings.llm_url, key=settings.llm_key)
    if chosen.provider not in PROVIDERS or not chosen.model:
        raise UserError(
            "SHORTLIST_LLM must be provider:model, such as ollama:llama3.2. "
            f"The providers are {', '.join(PROVIDERS)}."
        )
    return chosen


def _limit(name: str, least: int, most: int) -> Any:
    def default() -> int:
        digits = re.sub(r"[,_\s]", "", getattr(Connections(), f"llm_{name}"))
        if not digits.isdecimal() or not least <= int(digits) <= most:
            raise UserError(
                f"SHORTLIST_LLM_{name.upper()} must be a whole number from {least:,} to {most:,}."
            )
        return int(digits)

    return Field(default_factory=default, ge=least, le=most)


class Limits(BaseModel):
    requests_per_minute: int = _limit("requests_per_minute", 1, 100_000)
    tokens_per_run: int = _limit("tokens_per_run", 1_000, 100_000_000)
    timeout_seconds: int = _limit("timeout_seconds", 1, 600)
