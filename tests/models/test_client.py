from typing import Literal

import pytest
from pydantic import BaseModel, Field

from shortlist import tracing
from shortlist.llm.client import Client
from shortlist.llm.connection import Connection, Limits
from shortlist.llm.errors import BadReplyError


class Claim(BaseModel):
    quote: str = Field(max_length=60)


class Reading(BaseModel):
    job: Literal["nurse", "pilot", "baker"]
    claims: list[Claim] = Field(min_length=1, max_length=2)


@pytest.fixture
def client(llama):
    return Client(Connection(provider="compatible", model="smollm2", url=llama), Limits())


def test_a_real_server_gives_a_valid_answer_and_its_usage(client):
    with tracing.span("run") as run:
        reading = client.ask("read", "Name the job.", "I am a nurse on a night ward.", Reading)

    assert reading.claims
    assert [(call.error, call.attributes) for call in run.children] == [(None, {})]
    assert client.spent == run.totals.input_tokens + run.totals.output_tokens > 0
    assert client.test() > 0


def test_text_beyond_the_context_fails_only_that_prompt(client):
    with pytest.raises(BadReplyError, match="too long for this model"):
        client.ask("read", "Name the job.", "nurse " * 10_000, Reading)
