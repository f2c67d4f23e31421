"""Anthropic's Messages API."""

import httpx2
from anthropic import AsyncAnthropic
from pydantic_ai.models import Model
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.providers.anthropic import AnthropicProvider

from shortlist.llm.connection import Connection


def headers(key: str) -> dict[str, str]:
    return {"x-api-key": key}


def build(connection: Connection, http: httpx2.AsyncClient) -> Model:
    sdk = AsyncAnthropic(
        api_key="unused",
        base_url=connection.endpoint.removesuffix("/v1"),
        http_client=http,
        max_retries=0,
        open_telemetry=False,
    )
    return AnthropicModel(connection.model, provider=AnthropicProvider(anthropic_client=sdk))
