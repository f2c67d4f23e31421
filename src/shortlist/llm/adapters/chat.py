"""OpenAI's Chat Completions, which six of the providers speak."""

import httpx2
from openai import AsyncOpenAI
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.models.openrouter import OpenRouterModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider
from pydantic_ai.providers.openrouter import OpenRouterProvider

from shortlist.llm.connection import Connection


def headers(key: str) -> dict[str, str]:
    return {"authorization": f"Bearer {key}"} if key else {}


def build(connection: Connection, http: httpx2.AsyncClient) -> Model:
    sdk = AsyncOpenAI(
        api_key="unused", base_url=connection.endpoint, http_client=http, max_retries=0
    )
    name = connection.provider
    if name == "openai":
        return OpenAIChatModel(connection.model, provider=OpenAIProvider(openai_client=sdk))
    if name == "openrouter":
        return OpenRouterModel(connection.model, provider=OpenRouterProvider(openai_client=sdk))
    profile = OpenAIModelProfile(
        # Groq takes a schema for a few models only, and NIM's deployments differ in how.
        supports_json_schema_output=name in ("ollama", "compatible"),
        supports_json_object_output=name == "groq",
        openai_chat_supports_max_completion_tokens=False,
    )
    provider = OpenAICompatibleProvider(name, openai_client=sdk, profile=profile)
    return OpenAIChatModel(connection.model, provider=provider)
