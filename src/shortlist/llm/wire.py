"""One HTTP request to a provider, with no retries. It is slow to import."""

import asyncio
from importlib import import_module

import httpx2
from pydantic_ai.direct import model_request
from pydantic_ai.exceptions import ModelAPIError
from pydantic_ai.messages import ModelMessage, ModelRequest, ModelResponse, TextPart
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.usage import RequestUsage

from shortlist.llm import faults, prices
from shortlist.llm.connection import Connection
from shortlist.llm.messages import Question, Reply, estimate_tokens, schema_name
from shortlist.network import PublicTransport

ADAPTERS = {"anthropic": "claude", "gemini": "gemini"}
# The SDKs add other headers from the environment, such as OPENAI_ORG_ID and its custom ones.
KEPT_HEADERS = {"accept", "content-length", "content-type", "anthropic-beta", "anthropic-version"}


class Wire:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        name = ADAPTERS.get(connection.provider, "chat")
        self._adapter = import_module(f"shortlist.llm.adapters.{name}")
        self.enforce_schema = True  # Where the model is thought to allow it.
        self.sent_schema = False

    async def send(self, question: Question, *, max_tokens: int, seconds: float) -> Reply:
        sent = redirected = False

        async def sign(request: httpx2.Request) -> None:
            nonlocal sent
            sent = True
            request.headers = self._headers(request)

        async def notice(response: httpx2.Response) -> None:
            nonlocal redirected
            redirected = response.is_redirect

        guarded = self.connection.from_page and not self.connection.is_hosted
        async with httpx2.AsyncClient(
            transport=PublicTransport() if guarded else None,
            timeout=seconds,
            follow_redirects=False,  # A redirect would take the key with it.
            event_hooks={"request": [sign], "response": [notice]},
        ) as http:
            model = self._adapter.build(self.connection, http)
            try:
                # The client's own time-out starts anew with each byte.
                async with asyncio.timeout(seconds):
                    response = await model_request(
                        model,
                        _messages(question),
                        model_settings={"max_tokens": max_tokens},
                        model_request_parameters=self._parameters(model, question),
                        instrument=False,
                    )
            except Exception as error:
                # An SDK can fail in any way on a strange reply. Before one, it is a bug of ours.
                if not sent and not isinstance(error, ModelAPIError | TimeoutError):
                    raise
                raise faults.explain(error, self.connection, redirected=redirected) from None
        return self._reply(question, response)

    def _headers(self, request: httpx2.Request) -> httpx2.Headers:
        own = {"host": request.url.netloc.decode("ascii"), "user-agent": "Shortlist"}
        kept = {name: value for name, value in request.headers.items() if name in KEPT_HEADERS}
        return httpx2.Headers(own | kept | self._adapter.headers(self.connection.secret()))

    def _parameters(self, model: Model, question: Question) -> ModelRequestParameters:
        supported = model.profile.get("supports_json_schema_output", False)
        self.sent_schema = self.enforce_schema and supported
        schema = question.output.model_json_schema()
        return ModelRequestParameters(
            output_mode="native" if self.sent_schema else "prompted",
            output_object=OutputObjectDefinition(schema, name=schema_name(question.output)),
            prompted_output_template=False,
        )

    def _reply(self, question: Question, response: ModelResponse) -> Reply:
        text, usage = response.text or "", response.usage
        estimated = usage.input_tokens <= 0 or usage.output_tokens < bool(text)
        if estimated:
            written = estimate_tokens(text + (response.thinking or ""))
            usage = RequestUsage(input_tokens=question.tokens, output_tokens=written)
        return Reply(
            text=text,
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            estimated=estimated,
            cost=prices.cost(self.connection, usage),
            cut_short=response.finish_reason == "length",
            refused=response.finish_reason == "content_filter",
        )


def _messages(question: Question) -> list[ModelMessage]:
    def user(text: str) -> ModelRequest:
        sendable = text.encode(errors="replace").decode()
        return ModelRequest.user_text_prompt(sendable, instructions=question.system)

    if not question.correction:
        return [user(question.prompt)]
    reply, faults = question.correction
    return [user(question.prompt), ModelResponse([TextPart(reply)]), user(faults)]
