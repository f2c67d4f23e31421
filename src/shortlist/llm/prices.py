"""What a call cost, by the price list that comes with genai-prices."""

from urllib.parse import urlsplit

from genai_prices import calc_price
from pydantic_ai.usage import RequestUsage

from shortlist.llm.connection import Connection

LISTED_AS = {
    "anthropic": "anthropic",
    "openai": "openai",
    "openrouter": "openrouter",
    "groq": "groq",
    "gemini": "google",
}


def cost(connection: Connection, usage: RequestUsage) -> float | None:
    """US dollars, or None if the price is not known."""
    if connection.provider == "ollama":
        here = urlsplit(connection.endpoint).hostname in ("localhost", "127.0.0.1", "::1")
        return 0 if here and not connection.model.endswith("cloud") else None
    if connection.provider not in LISTED_AS:
        return None
    try:
        price = calc_price(usage, connection.model, provider_id=LISTED_AS[connection.provider])
    except (LookupError, ValueError):
        return None
    return float(price.total_price)
