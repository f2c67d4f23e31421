"""The Gemini API."""

import httpx2
from google.genai.client import Client, DebugConfig
from google.genai.types import HttpOptions
from pydantic_ai.models import Model
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.providers.google import GoogleProvider

from shortlist.llm.connection import Connection


def headers(key: str) -> dict[str, str]:
    return {"x-goog-api-key": key}


def build(connection: Connection, http: httpx2.AsyncClient) -> Model:
    options = HttpOptions(
        base_url=connection.endpoint.removesuffix("/v1beta"),
        api_version="v1beta",
        httpx_async_client=http,
    )
    # Whatever is left out here, the SDK takes from the environment.
    sdk = Client(
        vertexai=False,
        api_key="unused",
        http_options=options,
        debug_config=DebugConfig(client_mode=None),
    )
    return GoogleModel(connection.model, provider=GoogleProvider(client=sdk))
