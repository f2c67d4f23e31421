from pydantic import BaseModel, Field, field_validator

from shortlist.llm.client import Client
from shortlist.llm.connection import Limits


class Claim(BaseModel):
    quote: str = Field(max_length=80)


class Opinion(BaseModel):
    fit: int = Field(ge=1, le=5)
    claims: list[Claim] = Field(max_length=3)
    note: str | None = None

    @field_validator("fit")
    @classmethod
    def takes_a_side(cls, fit):
        if fit == 3:
            raise ValueError("take a side")
        return fit


GOOD = {"fit": 4, "claims": [{"quote": "Ran the ward"}]}
PROMPT = "Ran the ward at night in Zürich."
DIALECTS = ["compatible", "anthropic", "gemini"]


def client(double, provider="compatible", *, spent=0, stop=None, **limits):
    return Client(double.connection(provider), Limits(**limits), spent=spent, stop=stop)


def ask(client, prompt=PROMPT):
    return client.ask("opinion", "Judge this CV.", prompt, Opinion)
